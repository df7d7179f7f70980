package dev.wordlearn.learner;

import static dev.wordlearn.learner.SimdRules.LAMBDA;
import static dev.wordlearn.learner.SimdRules.LANES;
import static dev.wordlearn.learner.SimdRules.SCALE;
import static dev.wordlearn.learner.SimdRules.SPECIES;
import static dev.wordlearn.learner.SimdRules.SQUARES;
import static dev.wordlearn.learner.SimdRules.TOTAL;
import static dev.wordlearn.learner.SimdRules.WORD;
import static jdk.incubator.vector.DoubleVector.fromArray;

import jdk.incubator.vector.DoubleVector;

/** {@link FasStep} with a learner in each lane, a word at a time. It rounds exactly as FasStep does. */
final class SimdFasStep {
    private SimdFasStep() {}

    static void sum(Plan plan, LaneMemory memory) {
        for (int w = 0; w < plan.wordCount; w++) {
            sum(plan, memory, w);
        }
    }

    static void add(Plan plan, LaneMemory memory) {
        for (int w = 0; w < plan.wordCount; w++) {
            add(plan, memory, w);
        }
    }

    private static void sum(Plan plan, LaneMemory memory, int w) {
        int[] code = plan.code;
        double[] pool = memory.pool;
        int cells = memory.cells;
        int sums = memory.sums;
        int row = plan.cells + w * plan.featureCount;
        DoubleVector scale = fromArray(SPECIES, pool, memory.words + plan.word(w) * WORD + SCALE);
        for (int x = 0, features = plan.featureCount; x < features; x++) {
            fromArray(SPECIES, pool, cells + code[row + x] * LANES)
                    .mul(scale)
                    .add(fromArray(SPECIES, pool, sums + x * LANES))
                    .intoArray(pool, sums + x * LANES);
        }
    }

    static void share(Plan plan, LaneMemory memory, boolean authors) {
        double[] pool = memory.pool;
        int sums = memory.sums;
        int shares = memory.strengths;
        DoubleVector smoothing = fromArray(SPECIES, pool, memory.smoothing);
        for (int w = 0; w < plan.wordCount; w++) {
            int word = memory.words + plan.word(w) * WORD;
            smoothing =
                    smoothing.add(fromArray(SPECIES, pool, word + LAMBDA).mul(fromArray(SPECIES, pool, word + SCALE)));
        }
        for (int x = 0, features = plan.featureCount; x < features; x++) {
            DoubleVector.broadcast(SPECIES, authors ? Step.size(plan.code[plan.owners + x]) : 1.0)
                    .div(fromArray(SPECIES, pool, sums + x * LANES).add(smoothing))
                    .intoArray(pool, shares + x * LANES);
            DoubleVector.zero(SPECIES).intoArray(pool, sums + x * LANES);
        }
    }

    private static void add(Plan plan, LaneMemory memory, int w) {
        int[] code = plan.code;
        double[] pool = memory.pool;
        int cells = memory.cells;
        int shares = memory.strengths;
        int row = plan.cells + w * plan.featureCount;
        int word = memory.words + plan.word(w) * WORD;
        DoubleVector novelty = fromArray(SPECIES, pool, memory.novelty + w * LANES);
        DoubleVector scale = fromArray(SPECIES, pool, word + SCALE);
        DoubleVector slope = scale.mul(novelty);
        DoubleVector intercept = fromArray(SPECIES, pool, word + LAMBDA)
                .mul(scale)
                .add(fromArray(SPECIES, pool, memory.epsilon))
                .mul(novelty);
        DoubleVector total = DoubleVector.zero(SPECIES);
        DoubleVector squares = DoubleVector.zero(SPECIES);
        for (int x = 0, features = plan.featureCount; x < features; x++) {
            int cell = cells + code[row + x] * LANES;
            DoubleVector before = fromArray(SPECIES, pool, cell);
            DoubleVector gain = before.mul(slope).add(intercept).mul(fromArray(SPECIES, pool, shares + x * LANES));
            DoubleVector after = before.add(gain);
            after.intoArray(pool, cell);
            DoubleVector.zero(SPECIES).intoArray(pool, cells);
            total = total.add(gain);
            squares = squares.add(gain.mul(before.add(after)));
        }
        total.add(fromArray(SPECIES, pool, word + TOTAL)).intoArray(pool, word + TOTAL);
        squares.add(fromArray(SPECIES, pool, word + SQUARES)).intoArray(pool, word + SQUARES);
    }
}
