package dev.wordlearn.cli.internal;

import dev.wordlearn.learner.AlignmentRule;
import dev.wordlearn.learner.Plugins;
import dev.wordlearn.learner.Settings;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The rule and its parameters. Not thread-safe. */
public final class ModelOptions extends ParameterOptions {
    @Option(
            names = "--rule",
            order = 100,
            paramLabel = "NAME",
            completionCandidates = Rules.class,
            description = "${COMPLETION-CANDIDATES}, or a plugin's. The first is the default.")
    @Nullable
    String rule;

    @Override
    public Map<String, String> given() {
        Map<String, String> given = super.given();
        if (rule != null) {
            given.put(RULE, rule);
        }
        return given;
    }

    /** The rules' names, the default first. */
    static final class Rules implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.concat(Stream.of(Settings.defaults().rule()), Plugins.rules().stream())
                    .map(AlignmentRule::label)
                    .distinct()
                    .iterator();
        }
    }
}
