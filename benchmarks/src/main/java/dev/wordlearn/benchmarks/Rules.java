package dev.wordlearn.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.wordlearn.InputException;
import dev.wordlearn.learner.AlignmentRule;
import dev.wordlearn.learner.Plugins;
import dev.wordlearn.learner.RowRule;
import dev.wordlearn.learner.Rule;
import dev.wordlearn.learner.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Finds a rule by name in a fork, among the published ones and those of the harness's plugins. Thread-safe. */
public final class Rules {
    /** Every case of this rule is also run for a plugin's rules. */
    public static final String DEFAULT = "word-comp";

    private static final String PLUGINS = "wordlearn.bench.plugins";

    private Rules() {}

    /** Returns the JVM flags that hand these jars to a fork. */
    public static List<String> flags(List<Path> plugins) {
        String jars =
                plugins.stream().map(jar -> jar.toAbsolutePath().toString()).collect(joining(File.pathSeparator));
        return plugins.isEmpty() ? List.of() : List.of("-D" + PLUGINS + "=" + jars);
    }

    /** Loads the jars, and returns the names of the rules that they add. */
    public static List<String> addedBy(List<Path> plugins) {
        Plugins.load(plugins);
        List<String> added = Plugins.rules().stream()
                .map(AlignmentRule::label)
                .filter(name -> Plugins.origin(name)
                        .filter(origin -> plugins.contains(origin.jar()))
                        .isPresent())
                .toList();
        if (added.isEmpty() && !plugins.isEmpty()) {
            throw InputException.in(
                    plugins.get(0), "offers no alignment rule, and the benchmarks take no other plugin");
        }
        return added;
    }

    /** Tells whether a published or loaded rule can share a row with other learners. */
    public static boolean runsInLanes(String rule) {
        return Plugins.rule(rule) instanceof RowRule;
    }

    /** Returns the default settings under this rule. Without plugins it calls nothing that release 1.0.0 lacks. */
    static Settings settings(String rule) {
        String jars = System.getProperty(PLUGINS);
        if (jars == null) {
            return Settings.defaults().withRule(Rule.named(rule));
        }
        Plugins.load(
                Arrays.stream(jars.split(File.pathSeparator, -1)).map(Path::of).toList());
        return Settings.defaults().withRule(Plugins.rule(rule));
    }
}
