package dev.wordlearn.learner.internal.plan;

import dev.wordlearn.learner.Arithmetic;
import dev.wordlearn.learner.Settings;

/**
 * What decides a corpus's plans. Immutable and thread-safe.
 *
 * @param whole whether plans keep their features, as the authors' arithmetic needs
 * @param everyCell whether any association can be looked up afterwards, and not only those that are scored
 */
public record PlanKind(boolean dummy, boolean whole, boolean everyCell) {
    public static PlanKind of(Settings settings, boolean everyCell) {
        return new PlanKind(settings.dummy(), settings.arithmetic() == Arithmetic.AUTHORS, everyCell);
    }
}
