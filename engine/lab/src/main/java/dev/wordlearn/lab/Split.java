package dev.wordlearn.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The conditions that one search sees and those that it does not, by their places in the design. */
record Split(String fold, int[] seen, int[] heldOut) {
    /** Returns the split that holds nothing out, and then one for each fold. */
    static List<Split> of(Design design, @Nullable Folds folds) {
        int count = design.conditions().size();
        List<Split> splits = new ArrayList<>();
        splits.add(new Split(Folds.ALL, IntStream.range(0, count).toArray(), new int[0]));
        if (folds != null) {
            List<String> foldOf = design.conditions().stream()
                    .map(condition -> String.valueOf(folds.byCondition().get(condition.name())))
                    .toList();
            for (String fold : folds.names()) {
                splits.add(new Split(
                        fold,
                        IntStream.range(0, count)
                                .filter(c -> !foldOf.get(c).equals(fold))
                                .toArray(),
                        IntStream.range(0, count)
                                .filter(c -> foldOf.get(c).equals(fold))
                                .toArray()));
            }
        }
        return splits;
    }
}
