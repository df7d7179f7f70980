package dev.wordlearn.cli.internal;

import dev.wordlearn.simulation.Grid;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Which utterances become pairs, kept as text: one value each for a single run, or lists for a sweep. Not thread-safe. */
public final class FilterOptions {
    private final DeclaredOptions options = new DeclaredOptions(Grid.PAIR_PARAMETERS, 50);

    @Spec
    void declare(CommandSpec mixin) {
        options.addTo(mixin);
    }

    /** Returns the values given, by their names in results. */
    public Map<String, String> values() {
        return options.given();
    }
}
