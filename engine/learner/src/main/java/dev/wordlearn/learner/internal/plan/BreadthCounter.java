package dev.wordlearn.learner.internal.plan;

import java.util.BitSet;

/** Follows {@link Breadth} through a run on plans made ahead, whose cells include the future's. Not thread-safe. */
public final class BreadthCounter implements Breadth {
    private final int[] featuresMet;
    private final BitSet met = new BitSet();

    public BreadthCounter(int words) {
        featuresMet = new int[words];
    }

    public void meet(Plan plan) {
        for (int w = 0, at = plan.cells; w < plan.wordCount; w++) {
            int known = 0;
            for (int end = at + plan.featureCount; at < end; at++) {
                known += isMet(plan.code[at]) ? 1 : 0;
                met.set(plan.code[at]);
            }
            featuresMet[plan.word(w)] += plan.featureCount - known;
        }
    }

    @Override
    public int featuresMet(int word) {
        return featuresMet[word];
    }

    @Override
    public boolean isMet(int cell) {
        return cell != CellIndex.UNTOUCHED && met.get(cell);
    }
}
