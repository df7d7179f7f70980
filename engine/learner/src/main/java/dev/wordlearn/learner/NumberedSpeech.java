package dev.wordlearn.learner;

import dev.wordlearn.Limits;
import dev.wordlearn.learner.internal.encoding.EncodedCorpus;
import dev.wordlearn.learner.internal.encoding.EncodedPair;
import dev.wordlearn.learner.internal.encoding.Encoder;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Pairs as they were read, held as numbers, from which any number of selections make their corpora. Thread-safe once
 * nothing more is added.
 */
public final class NumberedSpeech {
    private final EncodedCorpus pairs = new EncodedCorpus();
    private final EncodedPair buffer = new EncodedPair();
    private final IntArrayList tokens = new IntArrayList();
    private final IntArrayList origins = new IntArrayList();
    private final List<Sieve> counters;

    /** Starts with no pairs, and will follow how many these selections take. */
    public NumberedSpeech(List<Selection> selections) {
        counters = selections.stream().map(NumberedSpeech::counter).toList();
    }

    /** Appends a pair that has words, with a number that says where it came from. */
    public void add(Pair pair, int origin) {
        pairs.add(pair.words(), Machinery.vectors(pair.scene()), pair.flat(), buffer);
        tokens.add(pair.words().size());
        origins.add(origin);
        for (Sieve counter : counters) {
            if (counter.wantsMore()) {
                counter.offer(buffer, pair.words().size(), pair.flat(), origin);
            }
        }
    }

    /** Tells whether any of the first selections has yet to get all its pairs. */
    public boolean isWanted() {
        for (Sieve counter : counters) {
            if (counter.wantsMore()) {
                return true;
            }
        }
        return false;
    }

    /** Returns the number of pairs. */
    public int size() {
        return pairs.size();
    }

    /** Returns the number that the pair at this place was added with. */
    public int origin(int place) {
        return origins.getInt(place);
    }

    /** Applies a selection to the pairs at these places, in their order. */
    public Corpus select(int[] places, Selection selection, Lexicon gold) {
        if (takesAllAsItIs(places, selection)) {
            return new Corpus(pairs, origins.toIntArray(), 0, 0, gold);
        }
        Corpus.Builder corpus = Corpus.builder();
        sift(places, new Sieve(selection, new Renumbering(corpus)));
        return corpus.build(gold);
    }

    /** Returns how many of the places a selection looks at before it has all its pairs. */
    public int reach(int[] places, Selection selection) {
        return sift(places, counter(selection));
    }

    private static Sieve counter(Selection selection) {
        return new Sieve(selection, (pair, flat, origin) -> {});
    }

    private boolean takesAllAsItIs(int[] places, Selection selection) {
        boolean same = places.length == size()
                && size() <= selection.pairs()
                && selection.skip() == 0
                && selection.uncertainty() == 0
                && selection.minDistinct() == 1
                && !selection.isNoisy();
        for (int place = 0; same && place < places.length; place++) {
            int length = tokens.getInt(place);
            same = places[place] == place && length >= selection.minLength() && length <= selection.maxLength();
        }
        return same;
    }

    private int sift(int[] places, Sieve sieve) {
        EncodedPair pair = new EncodedPair();
        int reached = 0;
        while (reached < places.length && sieve.wantsMore()) {
            int place = places[reached++];
            pairs.read(place, pair);
            sieve.offer(pair, tokens.getInt(place), pairs.isFlat(place), origins.getInt(place));
        }
        sieve.closeGroup();
        return reached;
    }

    /** Gives words and referents the numbers of one corpus, and hashes each only the first time. */
    private final class Renumbering implements Sieve.Sink {
        private final Encoder from = pairs.encoder;
        private final Corpus.Builder corpus;

        // Each is 0 until it is met, so a referent's number is held plus 1. No word has the number 0.
        private final int[] words = new int[from.words.size()];
        private final int[] referents = new int[from.referents.size()];

        Renumbering(Corpus.Builder corpus) {
            this.corpus = corpus;
        }

        @Override
        public void take(EncodedPair pair, boolean flat, int origin) {
            if (flat || isPastALimit(pair)) {
                // A pair pools flat features, and names the limit.
                List<String> said = Arrays.stream(pair.words, 0, pair.wordCount)
                        .mapToObj(from.words::get)
                        .toList();
                corpus.add(Sieve.pair(said, pair, from, flat), origin);
                return;
            }
            Encoder to = corpus.encoder();
            for (int i = 0; i < pair.wordCount; i++) {
                int word = pair.words[i];
                if (words[word] == 0) {
                    words[word] = to.words.add(from.words.get(word));
                }
                pair.words[i] = words[word];
            }
            for (int i = 0; i < pair.referentCount; i++) {
                int referent = pair.referents[i];
                if (referents[referent] == 0) {
                    referents[referent] = to.encode(from.referents.get(referent)) + 1;
                }
                pair.referents[i] = referents[referent] - 1;
            }
            corpus.add(pair, origin);
        }

        private boolean isPastALimit(EncodedPair pair) {
            long features = 0;
            for (int i = 0; i < pair.referentCount; i++) {
                features += from.featuresOf[pair.referents[i]].length;
            }
            return pair.referentCount > Limits.REFERENTS_PER_SCENE
                    || features > Limits.FEATURES_PER_SCENE
                    || pair.wordCount * features > Limits.CELLS_PER_PAIR;
        }
    }
}
