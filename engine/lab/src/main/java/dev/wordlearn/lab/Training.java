package dev.wordlearn.lab;

import dev.wordlearn.InputException;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.Referent;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Trials as a corpus, with the number of each word and object. Immutable and thread-safe. */
final class Training {
    /** A learner and its test keep a few tables of every word with every object. */
    static final int MOST_CELLS = 20_000_000;

    private final PreparedCorpus prepared;
    private final Features features;
    private final List<String> objects;

    /** Numbers the trials' words and objects, and then those that only a test may hold. */
    Training(List<Trial> trials, Features features, List<String> testWords, List<String> testObjects) {
        this.features = features;
        Set<String> seen = new LinkedHashSet<>();
        trials.forEach(trial -> seen.addAll(trial.objects()));
        objects = List.copyOf(seen);
        Corpus corpus = Corpus.ofTrials(
                trials.stream()
                        .map(trial -> Pair.of(trial.words(), referents(trial.objects())))
                        .toList(),
                testWords,
                referents(testObjects));
        if ((long) corpus.wordCount() * corpus.referentCount() > MOST_CELLS) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "%,d words and %,d objects make more than the limit of %,d pairs",
                    corpus.wordCount(),
                    corpus.referentCount(),
                    MOST_CELLS));
        }
        prepared = PreparedCorpus.of(corpus);
    }

    PreparedCorpus prepared() {
        return prepared;
    }

    /** Returns the objects of the trials, in the order of their numbers. */
    List<String> objects() {
        return objects;
    }

    int word(String word) {
        return prepared.corpus().indexOf(word);
    }

    int[] objects(List<String> labels) {
        return referents(labels).stream().mapToInt(prepared.corpus()::indexOf).toArray();
    }

    private List<Referent> referents(List<String> labels) {
        return labels.stream().map(features::referent).toList();
    }
}
