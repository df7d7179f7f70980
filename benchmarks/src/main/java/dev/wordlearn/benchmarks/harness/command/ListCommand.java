package dev.wordlearn.benchmarks.harness.command;

import dev.wordlearn.benchmarks.Rules;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "list",
        description = "Names every benchmark at each setting of its parameters.",
        footer = "%nExample:%n  wordlearn bench list lanes")
final class ListCommand extends Action {
    @Parameters(paramLabel = "PATTERN", arity = "0..1", description = PATTERN_HELP)
    String pattern = "";

    @Option(names = "--count", description = "Name what 'count' and 'compare --count' can count instead.")
    boolean count;

    @Mixin
    BuildOptions builds;

    @Override
    public Integer call() throws IOException {
        if (count) {
            CountCommand.tasks(pattern, Rules.addedBy(builds.plugins)).forEach(task -> out().println(task.label()));
        } else {
            builds.catalog().select(pattern(pattern)).forEach(each -> out().println(each.label()));
        }
        return 0;
    }
}
