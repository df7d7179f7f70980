package dev.wordlearn.learner;

import dev.wordlearn.InputException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A sequence of pairs held as numbers, about 40 bytes a pair, with the gold meanings of its words. Immutable and
 * thread-safe.
 */
public final class Corpus {
    final Encoder encoder;

    /** Pair i is its word count, its words and its referents, from {@code starts[i]} to {@code starts[i + 1]}. */
    private final int[] code;

    private final int[] starts;
    private final BitSet flat;
    private final long skippedPairs;
    private final Lexicon lexicon;

    private Corpus(Builder builder, Lexicon gold) {
        encoder = builder.encoder;
        code = builder.code.toIntArray();
        starts = builder.starts.toIntArray();
        flat = builder.flat;
        skippedPairs = builder.skippedPairs;
        Map<String, Meaning> meanings = new HashMap<>();
        for (int word = 1; word < encoder.words.size(); word++) {
            String spelling = encoder.words.get(word);
            gold.meaning(spelling).ifPresent(meaning -> meanings.put(spelling, meaning));
        }
        lexicon = Lexicon.of(meanings);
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
     * Makes a corpus of an experiment's trials, with no gold meanings. A trial with no words or no referents is kept.
     * The further words and referents, such as those met only in a test, are numbered after the trials' own.
     */
    public static Corpus ofTrials(List<Pair> trials, List<String> moreWords, List<Referent> moreReferents) {
        Builder builder = builder();
        trials.forEach(builder::append);
        moreWords.forEach(builder.encoder.words::add);
        moreReferents.forEach(builder.encoder::encode);
        return builder.build(Lexicon.EMPTY);
    }

    /** Returns the numbers of a pair's distinct words, in the order said. */
    public int[] wordsOf(int pair) {
        int at = starts[Objects.checkIndex(pair, size())];
        return Arrays.stream(code, at + 1, at + 1 + code[at])
                .map(word -> word - 1)
                .toArray();
    }

    /** Returns the numbers of a pair's distinct referents, in the order listed. */
    public int[] referentsOf(int pair) {
        int at = starts[Objects.checkIndex(pair, size())];
        return Arrays.copyOfRange(code, at + 1 + code[at], starts[pair + 1]);
    }

    /** Returns a word by its number. Words are numbered from 0, in order of first appearance. */
    public String word(int number) {
        return encoder.words.get(Objects.checkIndex(number, wordCount()) + 1);
    }

    /** Returns a referent by its number. Referents are numbered from 0, in order of first appearance. */
    public Referent referent(int number) {
        return encoder.referents.get(Objects.checkIndex(number, referentCount()));
    }

    /** Returns a word's number, or -1 if the corpus lacks it. */
    public int indexOf(String word) {
        return Math.max(encoder.words.find(word) - 1, -1);
    }

    /** Returns a referent's number, or -1 if the corpus lacks it. */
    public int indexOf(Referent referent) {
        return encoder.referents.find(referent);
    }

    /** Returns the number of distinct referents. */
    public int referentCount() {
        return encoder.referents.size();
    }

    /** Returns the number of pairs, which may be 0. */
    public int size() {
        return starts.length - 1;
    }

    /** Returns a pair, counted from 0, with each word and each referent once. */
    public Pair pair(int index) {
        int at = starts[Objects.checkIndex(index, size())];
        List<String> words = new ArrayList<>();
        List<Referent> scene = new ArrayList<>();
        for (int i = at + 1; i < starts[index + 1]; i++) {
            if (i <= at + code[at]) {
                words.add(encoder.words.get(code[i]));
            } else {
                scene.add(encoder.referents.get(code[i]));
            }
        }
        return new Pair(words, scene, flat.get(index));
    }

    /** Returns how many pairs were left out for having no words or no referents. */
    public long skippedPairs() {
        return skippedPairs;
    }

    /** Returns the number of distinct words. */
    public int wordCount() {
        return encoder.words.size() - 1;
    }

    /** Returns the number of distinct features in the scenes. */
    public int featureCount() {
        return encoder.features.size();
    }

    /** Tells whether any scene is a flat set of features. */
    public boolean hasFlatScenes() {
        return !flat.isEmpty();
    }

    /** Returns the gold meanings of the corpus's own words. */
    public Lexicon lexicon() {
        return lexicon;
    }

    /** Returns a SHA-256 hash, in hexadecimal, of the pairs and the gold meanings. No file's layout affects it. */
    public String fingerprint() {
        Digest digest = new Digest();
        digest.add(starts);
        digest.add(code);
        digest.add(flat.stream().toArray());
        for (int referent = 0; referent < encoder.referents.size(); referent++) {
            digest.add(encoder.referents.get(referent).features());
        }
        for (int word = 1; word < encoder.words.size(); word++) {
            digest.add(List.of(encoder.words.get(word)));
            lexicon.meaning(encoder.words.get(word)).ifPresentOrElse(digest::add, () -> digest.add(List.of()));
        }
        return HexFormat.of().formatHex(digest.sha.digest());
    }

    void read(int index, EncodedPair into) {
        int at = starts[index];
        int referents = at + 1 + code[at];
        into.clear();
        for (int i = at + 1; i < referents; i++) {
            into.addWord(code[i]);
        }
        for (int i = referents; i < starts[index + 1]; i++) {
            into.addReferent(code[i]);
        }
    }

    /** Collects pairs for one corpus. Not thread-safe. */
    public static final class Builder {
        private static final int MOST_NUMBERS = 2_000_000_000;

        private final Encoder encoder = new Encoder();
        private final EncodedPair encoded = new EncodedPair();
        private final IntArrayList code = new IntArrayList();
        private final IntArrayList starts = IntArrayList.of(0);
        private final BitSet flat = new BitSet();
        private long skippedPairs;
        private boolean built;

        private Builder() {}

        /** Appends a pair. One with no words or no referents is skipped and counted. */
        public Builder add(Pair pair) {
            if (built) {
                throw new IllegalStateException("this builder has made its corpus; start another");
            }
            if (pair.isEmpty()) {
                skippedPairs++;
                return this;
            }
            return append(pair);
        }

        private Builder append(Pair pair) {
            if (code.size() > MOST_NUMBERS) {
                throw new InputException("a corpus holds at most 2 billion words and referents; learn it in parts");
            }
            encoder.encode(pair, encoded);
            flat.set(size(), pair.flat());
            code.add(encoded.wordCount);
            code.addElements(code.size(), encoded.words, 0, encoded.wordCount);
            code.addElements(code.size(), encoded.referents, 0, encoded.referentCount);
            starts.add(code.size());
            return this;
        }

        /** Returns the number of pairs kept so far. */
        public int size() {
            return starts.size() - 1;
        }

        /** Makes the corpus, and takes its words' meanings from the lexicon. No pair can be added afterwards. */
        public Corpus build(Lexicon lexicon) {
            built = true;
            return new Corpus(this, lexicon);
        }
    }

    /** Hashes each part with its length, so that no two inputs run together. */
    private static final class Digest {
        private final MessageDigest sha;
        private final ByteBuffer buffer = ByteBuffer.allocate(1 << 12);

        Digest() {
            try {
                sha = MessageDigest.getInstance("SHA-256");
            } catch (NoSuchAlgorithmException e) {
                throw new IllegalStateException(e);
            }
        }

        void add(int[] numbers) {
            add(numbers.length);
            for (int from = 0; from < numbers.length; from += buffer.capacity() / Integer.BYTES) {
                int count = Math.min(buffer.capacity() / Integer.BYTES, numbers.length - from);
                buffer.asIntBuffer().put(numbers, from, count);
                sha.update(buffer.array(), 0, count * Integer.BYTES);
            }
        }

        void add(List<String> names) {
            add(names.size());
            for (String name : names) {
                byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
                add(bytes.length);
                sha.update(bytes);
            }
        }

        void add(Meaning meaning) {
            add(meaning.referent().features());
            for (int i = 0; i < meaning.referent().features().size(); i++) {
                add(Double.doubleToLongBits(meaning.weight(i)));
            }
        }

        void add(long number) {
            sha.update(buffer.putLong(0, number).array(), 0, Long.BYTES);
        }
    }
}
