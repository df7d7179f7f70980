package dev.wordlearn.embeddings.internal.word2vec;

import static dev.wordlearn.embeddings.internal.FloatKernels.ORIGIN;
import static dev.wordlearn.embeddings.internal.FloatKernels.WIDTH;

import dev.wordlearn.InputException;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Word2vec's two matrices and each thread's scratch rows, in one array so that all are aligned to cache lines. Rows
 * are padded with zeros, which training leaves at zero. Threads update it without locks.
 */
public final class Weights {
    private static final int SCRATCH_ROWS = 4;

    final float[] rows;
    final int stride;
    private final int words;
    private final int dimensions;

    public Weights(int words, int dimensions, int threads, long seed) {
        this.words = words;
        this.dimensions = dimensions;
        stride = (dimensions + WIDTH - 1) / WIDTH * WIDTH;
        long length = ORIGIN + (2L * words + (long) SCRATCH_ROWS * threads) * stride;
        if (length > Integer.MAX_VALUE - WIDTH) {
            throw new InputException(words + " words of " + dimensions
                    + " dimensions pass the limit of 8 GB of weights; raise the minimum count or lower the dimensions");
        }
        rows = new float[(int) length];
        SplittableRandom random = new SplittableRandom(seed);
        for (int word = 0; word < words; word++) {
            for (int d = 0; d < dimensions; d++) {
                rows[input(word) + d] = (float) ((2 * random.nextDouble() - 1) / dimensions);
            }
        }
    }

    int input(int word) {
        return ORIGIN + word * stride;
    }

    int output(int word) {
        return input(words + word);
    }

    /** A thread has three scratch rows. A fourth is left empty, to keep its neighbour's prefetches away. */
    int scratch(int worker, int row) {
        return input(2 * words + SCRATCH_ROWS * worker + row);
    }

    public float[][] inputVectors() {
        float[][] vectors = new float[words][];
        Arrays.setAll(vectors, word -> Arrays.copyOfRange(rows, input(word), input(word) + dimensions));
        return vectors;
    }
}
