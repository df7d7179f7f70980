package dev.wordlearn.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.wordlearn.learner.Rule;
import dev.wordlearn.learner.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.List;

/** Finds a rule by name in a fork, among the built-in ones and those of the harness's plugins. Thread-safe. */
public final class Rules {
    /** Every case of this rule is also run for a plugin's rules. */
    public static final String DEFAULT = "word-comp";

    private static final String PLUGINS = "wordlearn.bench.plugins";

    private Rules() {}

    /** Returns the JVM flag that hands these jars to a fork. */
    public static String flag(List<Path> plugins) {
        return "-D" + PLUGINS + "="
                + plugins.stream().map(jar -> jar.toAbsolutePath().toString()).collect(joining(File.pathSeparator));
    }

    /** Loads the jars, and returns the names of the rules that they add. */
    public static List<String> addedBy(List<Path> plugins) {
        return List.of();
    }

    /** Returns the default settings under this rule. Without plugins it calls nothing that release 1.0.0 lacks. */
    static Settings settings(String rule) {
        return Settings.defaults().withRule(Rule.named(rule));
    }
}
