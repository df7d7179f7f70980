package dev.wordlearn.learner;

import java.util.HashMap;
import java.util.Map;

/**
 * A corpus whose look-ups are done once, so that any number of runs, under any settings and in any order, can
 * {@linkplain Replay replay} it with none. The index takes about 0.6 kB for each pair of speech, up to a sixteenth of the
 * heap; pairs past that are looked up as they are heard, with the same results. Thread-safe.
 */
public final class PreparedCorpus {
    private static final int MOST_INTS = 1 << 29;

    private final Corpus corpus;
    private final int mostInts;
    private final Map<CorpusIndex.Kind, CorpusIndex> indexes = new HashMap<>();

    PreparedCorpus(Corpus corpus, int mostInts) {
        this.corpus = corpus;
        this.mostInts = mostInts;
    }

    /**
     * Prepares a corpus. The first run builds an index, which takes about as long as learning the corpus pair by pair.
     * Runs share it if they agree in arithmetic, in the dummy word, and in whether the rule aligns features.
     */
    public static PreparedCorpus of(Corpus corpus) {
        long budget = Runtime.getRuntime().maxMemory() / 16 / Integer.BYTES;
        return new PreparedCorpus(corpus, (int) Math.min(budget, MOST_INTS));
    }

    /** Returns the corpus. */
    public Corpus corpus() {
        return corpus;
    }

    synchronized CorpusIndex index(Settings settings) {
        return indexes.computeIfAbsent(CorpusIndex.Kind.of(settings), kind -> new CorpusIndex(corpus, kind, mostInts));
    }
}
