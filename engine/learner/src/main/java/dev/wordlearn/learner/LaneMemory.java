package dev.wordlearn.learner;

import java.util.Arrays;
import java.util.List;

/**
 * The numbers of several learners, interleaved so that one vector holds the same value for each of them.
 *
 * <p>Everything lives in one array. G1 puts a large array at the start of a region, so after six doubles of padding
 * each 512-bit vector is one cache line and not the halves of two.
 */
final class LaneMemory {
    private static final int PADDING = 6;
    private static final int MOST_WORDS = Limits.WORDS_PER_UTTERANCE + 1;
    private static final int CELLS_CLEARED_AHEAD = 64;

    final double[] pool;
    final int lanes;

    // Where each part starts in the pool.
    final int beta = PADDING;
    final int epsilon;
    final int smoothing;
    final int nextLambda;
    final int novelty;
    final int sums;
    final int strengths;
    final int words;
    final int cells;

    private int cellsCleared;

    LaneMemory(CorpusIndex index, int lanes) {
        this.lanes = lanes;
        epsilon = beta + lanes;
        smoothing = epsilon + lanes;
        nextLambda = smoothing + lanes;
        novelty = nextLambda + lanes;
        sums = novelty + MOST_WORDS * lanes;
        strengths = sums + index.mostStrengths() * lanes;
        words = strengths + index.mostStrengths() * lanes;
        cells = words + index.golds.size() * Weights.FIELDS * lanes;
        pool = new double[(int) (bytes(index, lanes) / Double.BYTES)];
    }

    static long bytes(CorpusIndex index, int lanes) {
        long vectors = 4
                + MOST_WORDS
                + 2L * index.mostStrengths()
                + (long) index.golds.size() * Weights.FIELDS
                + index.cellEnd;
        return (PADDING + vectors * lanes) * Double.BYTES;
    }

    Weights lane(int lane) {
        return new Weights(pool, pool, lanes, cells + lane, words + lane);
    }

    /** Starts a new learner in each lane. Spare lanes repeat the last settings. */
    void start(List<Settings> batch, CorpusIndex index) {
        cellsCleared = 0;
        Arrays.fill(pool, novelty, sums, 1);
        for (int lane = 0; lane < lanes; lane++) {
            Settings settings = batch.get(Math.min(lane, batch.size() - 1));
            pool[beta + lane] = settings.beta();
            pool[epsilon + lane] = settings.epsilon();
            pool[smoothing + lane] = settings.alpha() * settings.epsilon();
            pool[nextLambda + lane] = settings.lambda();
            Weights weights = lane(lane);
            for (int word = 0; word < index.golds.size(); word++) {
                weights.start(word, index.golds.get(word) != null, settings);
            }
        }
    }

    /** Clears cells just before their first use, so that they are in cache for it. */
    void clearUpTo(int cellEnd) {
        if (cellEnd > cellsCleared) {
            int from = cells + cellsCleared * lanes;
            cellsCleared = Math.min(cellEnd + CELLS_CLEARED_AHEAD, (pool.length - cells) / lanes);
            Arrays.fill(pool, from, cells + cellsCleared * lanes, 0);
        }
    }
}
