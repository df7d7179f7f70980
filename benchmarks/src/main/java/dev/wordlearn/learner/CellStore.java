package dev.wordlearn.learner;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.Arrays;

/** The learner's own store, which is not public, opened to the benchmarks from inside its package. Not thread-safe. */
public final class CellStore {
    private final CellIndex index = new CellIndex();
    private double[] associations = new double[1];
    private final CellIndex.Wanted wanted = new CellIndex.Wanted();
    private int[] cells = {};

    /** Looks a word's cells up a scene at a time, as the planner does. */
    public void add(int word, int[] features, double gain) {
        if (features.length > cells.length) {
            cells = new int[features.length];
            wanted.reserve(features.length);
            Arrays.setAll(wanted.places, place -> place);
        }
        System.arraycopy(features, 0, wanted.features, 0, features.length);
        wanted.count = features.length;
        index.number(word, wanted, cells, 0);
        associations = DoubleArrays.grow(associations, index.end());
        for (int i = 0; i < features.length; i++) {
            associations[cells[i]] += gain;
        }
    }

    public int size() {
        return index.end() - 1;
    }
}
