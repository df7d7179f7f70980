package dev.wordlearn.learner;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/** The kernels of {@link Rule} with a learner in each lane. No vector crosses a call, where it would be boxed. */
final class SimdRules {
    static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    static final int LANES = SPECIES.length();

    // A word's vectors in the pool: their size, and where each lies.
    static final int WORD = Weights.FIELDS * LANES;
    static final int TOTAL = Weights.TOTAL * LANES;
    static final int SQUARES = Weights.SQUARES * LANES;
    static final int LAMBDA = Weights.LAMBDA * LANES;
    static final int SCALE = Weights.SCALE * LANES;

    private SimdRules() {}

    static void align(Rule rule, LaneMemory memory, int words, int targets) {
        int row = targets * LANES;
        int end = memory.strengths + words * row;
        switch (rule) {
            case REF_COMP -> normalise(memory.pool, memory.strengths, end, row, row, LANES);
            case WORD_COMP -> normalise(memory.pool, memory.strengths, memory.strengths + row, LANES, words * row, row);
            default -> {}
        }
    }

    /** Makes each line sum to 1. Lines start {@code gap} apart, and take every {@code stride}th place of a span. */
    private static void normalise(double[] pool, int from, int to, int gap, int span, int stride) {
        DoubleVector one = DoubleVector.broadcast(SPECIES, 1.0);
        for (int line = from; line < to; line += gap) {
            DoubleVector total = DoubleVector.zero(SPECIES);
            for (int at = line; at < line + span; at += stride) {
                total = total.add(DoubleVector.fromArray(SPECIES, pool, at));
            }
            DoubleVector share = one.div(total);
            for (int at = line; at < line + span; at += stride) {
                DoubleVector.fromArray(SPECIES, pool, at).mul(share).intoArray(pool, at);
            }
        }
    }
}
