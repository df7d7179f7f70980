package dev.wordlearn.lab.internal.search;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The conditions that an objective can score, with those that have the same responses as one group. A design's orders
 * often each carry its pooled responses, and such copies are one piece of evidence.
 *
 * @param members each group's places in the design. Groups and members go by name, so no file's layout affects them
 */
public record ResponseGroups(List<int[]> members) {
    public double[] map(ToDoubleFunction<int[]> value) {
        return members.stream().mapToDouble(value).toArray();
    }

    /** Sums a value that adds over conditions, with each group's copies averaged so that they count once. */
    public double sumOnce(ToDoubleFunction<int[]> value) {
        return Arrays.stream(map(group -> value.applyAsDouble(group) / group.length))
                .sum();
    }
}
