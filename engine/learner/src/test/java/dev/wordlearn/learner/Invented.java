package dev.wordlearn.learner;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Invented speech: words are numbers with a Zipfian spread, and their referents share features. */
final class Invented {
    static final Lexicon LEXICON = word -> Optional.of(Meaning.of(referent(word)));

    private Invented() {}

    static List<Pair> pairs(long seed, int count, int vocabulary) {
        Random random = new Random(seed);
        return Stream.generate(() -> pair(random, vocabulary)).limit(count).toList();
    }

    static Corpus corpus(long seed, int count, int vocabulary) {
        return Corpus.of(pairs(seed, count, vocabulary), LEXICON);
    }

    static Pair pair(Random random, int vocabulary) {
        List<String> words = random.doubles(1 + random.nextInt(6))
                .mapToObj(u -> "" + (int) StrictMath.pow(vocabulary, u))
                .toList();
        return Pair.of(words, words.stream().map(Invented::referent).toList());
    }

    static Referent referent(String word) {
        int number = Integer.parseInt(word);
        return Referent.of(word, "two" + number % 2, "seven" + number % 7, "tens" + number / 10, "fifty" + number % 50);
    }
}
