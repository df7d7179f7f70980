package dev.wordlearn.corpora.internal.scenes;

import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Meaning;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Referent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes an utterance's scene from its words' gold meanings, and counts the words. Each is looked up once. Thread-safe
 * once it is only queried.
 */
public final class SceneMaker {
    private final Lexicon lexicon;
    private final boolean builtIn;
    private final Weighting weighting;
    private final @Nullable Lexicon fallback;
    private final Map<String, Word> looked = new HashMap<>();
    private final Map<String, Word> foreign = new HashMap<>();
    private long tokensBeyondName;

    private static final class Word {
        final Optional<Meaning> meaning;
        final @Nullable Referent referent;
        final boolean beyondName;
        long count;

        Word(Optional<Meaning> meaning, Optional<Referent> referent) {
            this.meaning = meaning;
            this.referent = referent.orElse(null);
            this.beyondName =
                    referent.filter(found -> found.features().size() > 1).isPresent();
        }
    }

    /**
     * Starts with no words.
     *
     * @param builtIn whether the lexicon is the built-in one, which is for English alone
     * @param fallback gives an English word that the lexicon lacks a referent, but no gold meaning. In another language
     *     that is the word's name
     */
    public SceneMaker(Lexicon lexicon, boolean builtIn, Weighting weighting, @Nullable Lexicon fallback) {
        this.lexicon = lexicon;
        this.builtIn = builtIn;
        this.weighting = weighting;
        this.fallback = fallback;
    }

    /** Returns the utterance with its scene, or null if one of its words has no referent. */
    public @Nullable Pair pair(List<String> words, boolean english) {
        Referent[] scene = new Referent[words.size()];
        boolean whole = true;
        for (int i = 0; i < scene.length; i++) {
            Referent referent = count(words.get(i), english).referent;
            if (referent == null) {
                whole = false;
            } else {
                scene[i] = referent;
            }
        }
        return whole ? Pair.of(words, List.of(scene)) : null;
    }

    /** Returns what an English word puts into a scene, if anything. */
    public Optional<Referent> referent(String word) {
        return Optional.ofNullable(count(word, true).referent);
    }

    /** Counts a word of an utterance that has its own scene, and returns its meaning. */
    public Optional<Meaning> meaning(String word, boolean english) {
        return count(word, english).meaning;
    }

    /** Returns the gold meanings. A spelling that was heard in English and in another language has the English one. */
    public Lexicon lexicon() {
        return !builtIn
                ? lexicon
                : word -> {
                    Word known = looked.getOrDefault(word, foreign.get(word));
                    return known == null ? lexicon.meaning(word) : known.meaning;
                };
    }

    /** Returns the gold meanings for a listener who heard no English. */
    public Lexicon foreignLexicon() {
        return builtIn ? SceneMaker::ownName : lexicon();
    }

    /** Returns how many tokens so far had more than one feature, which are those that the built-in lexicon knows. */
    public long tokensBeyondName() {
        return tokensBeyondName;
    }

    /** Returns the distinct words. */
    public Set<String> words() {
        Set<String> words = new HashSet<>(looked.keySet());
        words.addAll(foreign.keySet());
        return words;
    }

    /** Returns the count of each word that has no meaning, or to which the built-in lexicon gives only its name. */
    public Map<String, Long> unknownWords() {
        Map<String, Long> unknown = new HashMap<>();
        for (Map<String, Word> words : List.of(looked, foreign)) {
            words.forEach((spelling, word) -> {
                if (word.meaning.isEmpty() || (builtIn && !word.beyondName)) {
                    unknown.merge(spelling, word.count, Long::sum);
                }
            });
        }
        return unknown;
    }

    private Word count(String spelling, boolean english) {
        Map<String, Word> words = english ? looked : foreign;
        Word word = words.get(spelling);
        if (word == null) {
            Optional<Meaning> gold = english || !builtIn ? lexicon.meaning(spelling) : ownName(spelling);
            Optional<Meaning> seen = gold;
            if (gold.isEmpty() && fallback != null) {
                seen = english ? fallback.meaning(spelling) : ownName(spelling);
            }
            word = new Word(gold, seen.map(weighting::of));
            words.put(spelling, word);
        }
        word.count++;
        tokensBeyondName += word.beyondName ? 1 : 0;
        return word;
    }

    /** Returns the meaning whose only feature is the word itself. */
    public static Optional<Meaning> ownName(String word) {
        return Optional.of(Meaning.of(Referent.of(Tokens.ownName(word))));
    }
}
