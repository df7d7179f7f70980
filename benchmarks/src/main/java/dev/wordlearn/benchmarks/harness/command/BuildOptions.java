package dev.wordlearn.benchmarks.harness.command;

import static java.util.stream.Collectors.joining;

import dev.wordlearn.benchmarks.Rules;
import dev.wordlearn.benchmarks.harness.host.Build;
import dev.wordlearn.benchmarks.harness.host.Revisions;
import dev.wordlearn.benchmarks.harness.jmh.Catalog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Turns the names that a user gives into builds, each with the plugins of {@code --plugin}. */
final class BuildOptions {
    static final String HELP = "A revision, a checkout, an unpacked distribution, a benchmarks jar or a plugin's jar.";

    @Option(names = "--plugin", paramLabel = "JAR", description = "Adds the benchmarks of its rules. May be repeated.")
    List<Path> plugins = new ArrayList<>();

    /** Returns this build's cases, with those of the plugins' rules. */
    Catalog catalog() throws IOException {
        return Catalog.own(Rules.addedBy(plugins));
    }

    List<String> jvmArgs() {
        return Rules.flags(plugins);
    }

    /** No name means the work tree. A plugin's jar means the work tree with that plugin. */
    Build build(@Nullable String name, Consumer<String> progress) {
        Build build;
        if (name == null) {
            build = Build.at("the work tree", Build.own());
        } else if (name.toLowerCase(Locale.ROOT).endsWith(".jar")) {
            Path jar = Path.of(name);
            build = Build.holdsBenchmarks(jar)
                    ? Build.at(name, jar)
                    : Build.at(name, Build.own()).withPlugins(List.of(jar));
        } else if (Build.isAt(Path.of(name))) {
            build = Build.at(name, Path.of(name));
        } else {
            build = new Revisions(Build.ownCheckout(), Revisions.defaultCache(), progress).resolve(name);
        }
        return build.withPlugins(plugins);
    }

    /** Selects the rules that plugins add, and the given default where there are none. */
    static String pluginsOr(String fallback, String benchmarks, List<String> pluginRules) {
        return pluginRules.isEmpty()
                ? fallback
                : benchmarks + ".*rule=("
                        + pluginRules.stream().map(Pattern::quote).collect(joining("|")) + ")( |$)";
    }
}
