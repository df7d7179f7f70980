package dev.wordlearn.learner;

import dev.wordlearn.learner.internal.encoding.EncodedCorpus;
import dev.wordlearn.learner.internal.encoding.EncodedPair;
import dev.wordlearn.learner.internal.encoding.Encoder;
import dev.wordlearn.learner.internal.encoding.Fingerprint;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sequence of pairs held as numbers, about 40 bytes a pair, with the gold meanings of its words. Words and referents
 * are numbered from 0, in order of first appearance. Immutable and thread-safe.
 */
public final class Corpus {
    final EncodedCorpus encoded;

    private final Encoder encoder;
    private final int[] origins;
    private final long skippedPairs;
    private final int referentCountOfPairs;
    private final Lexicon lexicon;
    private final double medianCosine;
    private volatile @Nullable String fingerprint;

    Corpus(EncodedCorpus encoded, int[] origins, long skippedPairs, int furtherReferents, Lexicon gold) {
        this.encoded = encoded;
        this.origins = origins;
        this.skippedPairs = skippedPairs;
        encoder = encoded.encoder;
        referentCountOfPairs = referentCount() - furtherReferents;
        Map<String, Meaning> meanings = new HashMap<>();
        for (int number = 0; number < wordCount(); number++) {
            String spelling = word(number);
            gold.meaning(spelling).ifPresent(meaning -> meanings.put(spelling, meaning));
        }
        lexicon = Lexicon.of(meanings);
        medianCosine = gold.medianCosine();
    }

    /** Takes over pairs that nothing else will change. */
    static Corpus of(EncodedCorpus pairs) {
        return new Corpus(pairs, new int[0], 0, 0, Lexicon.EMPTY);
    }

    /** Starts an empty corpus. */
    public static Builder builder() {
        return new Builder();
    }

    /** Makes a corpus of these pairs, to be scored against this lexicon. */
    public static Corpus of(Iterable<Pair> pairs, Lexicon lexicon) {
        Builder builder = builder();
        pairs.forEach(builder::add);
        return builder.build(lexicon);
    }

    /**
     * Makes a corpus of an experiment's trials, with no gold meanings. A trial with no words is kept. The further words
     * and referents, such as those met only in a test, are numbered after the trials' own.
     */
    public static Corpus ofTrials(List<Pair> trials, List<String> moreWords, List<Referent> moreReferents) {
        return ofTrials(new EncodedCorpus(), trials, moreWords, moreReferents);
    }

    /** Takes over some pairs, and puts the trials after them. */
    static Corpus ofTrials(
            EncodedCorpus pairs, List<Pair> trials, List<String> moreWords, List<Referent> moreReferents) {
        EncodedPair buffer = new EncodedPair();
        trials.forEach(trial -> pairs.add(trial.words(), Machinery.vectors(trial.scene()), trial.flat(), buffer));
        moreWords.forEach(pairs.encoder.words::add);
        int shown = pairs.encoder.referents.size();
        Machinery.vectors(moreReferents).forEach(pairs.encoder::encode);
        return new Corpus(pairs, new int[0], 0, pairs.encoder.referents.size() - shown, Lexicon.EMPTY);
    }

    /** Returns the number of pairs, which may be 0. */
    public int size() {
        return encoded.size();
    }

    /** Returns a pair, counted from 0, with each word and each referent once. */
    public Pair pair(int index) {
        return new Pair(
                Arrays.stream(wordsOf(index)).mapToObj(this::word).toList(),
                Arrays.stream(referentsOf(index)).mapToObj(this::referent).toList(),
                encoded.isFlat(index));
    }

    /** Returns the number that a pair was added with, to say where it came from, or 0 if it had none. */
    public int origin(int pair) {
        return Objects.checkIndex(pair, size()) < origins.length ? origins[pair] : 0;
    }

    /** Returns the numbers of a pair's distinct words, in the order said. */
    public int[] wordsOf(int pair) {
        int[] words = encoded.words(Objects.checkIndex(pair, size()));
        Arrays.setAll(words, place -> words[place] - 1);
        return words;
    }

    /** Returns the numbers of a pair's distinct referents, in the order listed. */
    public int[] referentsOf(int pair) {
        return encoded.referents(Objects.checkIndex(pair, size()));
    }

    /** Writes {@link #wordsOf(int)} into an array that has room, as one of {@link #wordCount()} has, and returns how many. */
    public int wordsOf(int pair, int[] into) {
        return encoded.words(pair, into);
    }

    /** Writes {@link #referentsOf(int)} into an array that has room, and returns how many. */
    public int referentsOf(int pair, int[] into) {
        return encoded.referents(pair, into);
    }

    /** Returns a word by its number. */
    public String word(int number) {
        return encoder.words.get(Objects.checkIndex(number, wordCount()) + 1);
    }

    /** Returns a referent by its number. */
    public Referent referent(int number) {
        return new Referent(encoder.referents.get(Objects.checkIndex(number, referentCount())));
    }

    /** Returns a word's number, or -1 if the corpus lacks it. */
    public int indexOf(String word) {
        return Math.max(encoder.words.find(word) - 1, -1);
    }

    /** Returns a referent's number, or -1 if the corpus lacks it. */
    public int indexOf(Referent referent) {
        return encoder.referents.find(referent.vector);
    }

    /** Returns how many pairs were left out for having no words. */
    public long skippedPairs() {
        return skippedPairs;
    }

    /** Returns the number of distinct words. */
    public int wordCount() {
        return encoder.words.size() - 1;
    }

    /** Returns the number of distinct referents. */
    public int referentCount() {
        return encoder.referents.size();
    }

    /** Returns how many referents the pairs hold. They are numbered before the further ones of {@link #ofTrials}. */
    public int referentCountOfPairs() {
        return referentCountOfPairs;
    }

    /** Returns the number of distinct features in the scenes. */
    public int featureCount() {
        return encoder.features.size();
    }

    /** Tells whether any scene is a flat set of features. */
    public boolean hasFlatScenes() {
        return encoded.hasFlatScenes();
    }

    /** Returns the gold meanings of the corpus's own words. */
    public Lexicon lexicon() {
        return lexicon;
    }

    /** Returns the {@link Lexicon#medianCosine} of the whole lexicon that those meanings came from. */
    public double medianCosine() {
        return medianCosine;
    }

    /** Returns a SHA-256 hash, in hexadecimal, of the pairs and the gold meanings. No file's layout affects it. */
    public String fingerprint() {
        String known = fingerprint;
        if (known == null) {
            known = Fingerprint.of(encoded, Machinery.golds(lexicon));
            fingerprint = known;
        }
        return known;
    }

    /** Collects pairs for one corpus. Not thread-safe. */
    public static final class Builder {
        private final EncodedCorpus encoded = new EncodedCorpus();
        private final EncodedPair buffer = new EncodedPair();
        private final IntArrayList origins = new IntArrayList();
        private long skippedPairs;
        private boolean built;

        private Builder() {}

        /** Appends a pair. One with no words is skipped and counted. */
        public Builder add(Pair pair) {
            return add(pair, 0);
        }

        /** Appends a pair, with a number that says where it came from. */
        public Builder add(Pair pair, int origin) {
            if (built) {
                throw new IllegalStateException("this builder has made its corpus; start another");
            }
            if (pair.words().isEmpty()) {
                skippedPairs++;
            } else {
                append(pair, origin);
            }
            return this;
        }

        /** Returns the number of pairs kept so far. */
        public int size() {
            return encoded.size();
        }

        /** Makes the corpus, and takes its words' meanings from the lexicon. No pair can be added afterwards. */
        public Corpus build(Lexicon lexicon) {
            built = true;
            encoded.trim();
            return new Corpus(encoded, origins.toIntArray(), skippedPairs, 0, lexicon);
        }

        Encoder encoder() {
            return encoded.encoder;
        }

        /** Appends a pair that is in this corpus's numbers. */
        void add(EncodedPair pair, int origin) {
            noteOrigin(origin);
            encoded.add(pair);
        }

        private void append(Pair pair, int origin) {
            noteOrigin(origin);
            encoded.add(pair.words(), Machinery.vectors(pair.scene()), pair.flat(), buffer);
        }

        private void noteOrigin(int origin) {
            if (origin != 0) {
                while (origins.size() < size()) {
                    origins.add(0);
                }
                origins.add(origin);
            }
        }
    }
}
