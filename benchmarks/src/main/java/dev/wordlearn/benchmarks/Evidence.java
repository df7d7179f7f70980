package dev.wordlearn.benchmarks;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Seeded input for an alignment kernel: more different pairs of one shape than a branch predictor can learn. */
final class Evidence {
    /** Some processors learn 30,000 branches by heart. */
    private static final int VALUES = 1 << 18;

    final int words;
    final int targets;
    private final int pairs;
    private final double[] values;
    private final double[] strengths;
    private int next;

    Evidence(int words, int targets, boolean sorted) {
        this.words = words;
        this.targets = targets;
        pairs = Math.max(2, VALUES / (words * targets));
        values = new SplittableRandom(1)
                .doubles((long) pairs * words * targets, 1e-6, 1)
                .toArray();
        if (sorted) {
            Arrays.sort(values);
        }
        strengths = new double[(words + 1) * targets];
    }

    /** Kernels work in place, so each call gets a fresh copy. No-comp does nothing else, and so times the copy. */
    double[] next() {
        next = (next + 1) % pairs;
        System.arraycopy(values, next * words * targets, strengths, 0, words * targets);
        return strengths;
    }
}
