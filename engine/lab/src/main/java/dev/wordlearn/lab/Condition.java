package dev.wordlearn.lab;

import dev.wordlearn.InputException;
import java.util.List;

/**
 * What one group of participants sees: training trials in order, and then test items. Immutable and thread-safe.
 *
 * @param name what results call the condition
 * @param trials the training
 * @param items the test
 * @param subjects how many people were tested, which weights the condition in a fit; NaN if unknown
 */
public record Condition(String name, List<Trial> trials, List<Item> items, double subjects) {
    /** Refuses a condition with no trials or no items. */
    public Condition {
        trials = List.copyOf(trials);
        items = List.copyOf(items);
        if (trials.isEmpty() || items.isEmpty()) {
            throw new InputException("condition '" + name + "' has no " + (trials.isEmpty() ? "trials" : "test items"));
        }
        if (items.stream().map(Item::name).distinct().count() < items.size()) {
            throw new InputException("two items of condition '" + name + "' have the same name");
        }
        if (subjects <= 0 || Double.isInfinite(subjects)) {
            throw new InputException("condition '" + name + "' needs a number of subjects above 0");
        }
    }

    /** Tells whether any item has a human accuracy. */
    public boolean hasHumanData() {
        return items.stream().anyMatch(item -> !Double.isNaN(item.humanAccuracy()));
    }
}
