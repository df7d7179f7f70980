package dev.wordlearn.benchmarks.harness.command;

import static java.util.stream.Collectors.joining;

import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.harness.gate.Target;
import dev.wordlearn.benchmarks.harness.jmh.Alternation;
import dev.wordlearn.benchmarks.harness.jmh.Catalog;
import dev.wordlearn.benchmarks.harness.jmh.Input;
import dev.wordlearn.benchmarks.harness.jmh.Timing;
import dev.wordlearn.benchmarks.harness.report.Table;
import dev.wordlearn.benchmarks.harness.report.Text;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "targets",
        description =
                "Holds this build to its own limits, such as what decay may cost and how time may grow. Exits 1 on a miss.",
        footer = "%nExample:%n  wordlearn bench targets decay --corpus mothers.txt --lexicon gold.all")
final class TargetsCommand extends Action {
    @Parameters(paramLabel = "PATTERN", arity = "0..1", description = "Looked for in the targets' names. Default: all.")
    String pattern = "";

    @Option(names = "--forks", paramLabel = "N", description = "Fresh JVMs for each figure. Default: 3.")
    int forks = 3;

    @Mixin
    InputOptions inputOptions;

    @Override
    public Integer call() throws IOException {
        requireAtLeast(1, forks, "--forks");
        Pattern wanted = pattern(pattern);
        List<Target> targets = Target.all().stream()
                .filter(each -> wanted.matcher(each.name()).find())
                .toList();
        if (targets.isEmpty()) {
            throw new InputException("no target matches '" + pattern + "'; they are "
                    + Target.all().stream().map(Target::name).collect(joining("; ")));
        }
        Catalog catalog = Catalog.own(List.of());
        Table table = new Table("Target", "The median fork, the least and the greatest", "At most", "Verdict");
        boolean missed = false;
        try (Input input = inputOptions.open(List.of());
                Alternation alternation = new Alternation()) {
            for (Target target : targets) {
                progress(target.name());
                double[] figures = DoubleStream.generate(
                                () -> target.measure(alternation, catalog, input, this::flagTrend))
                        .limit(forks)
                        .toArray();
                DoubleFunction<String> words = target.baseline().isPresent() ? Text::ratio : Text::duration;
                boolean met = Timing.median(figures) <= target.most();
                missed |= !met;
                table.add(
                        target.name(),
                        Text.spread(Arrays.stream(figures), words),
                        words.apply(target.most()),
                        met ? "met" : "MISSED");
            }
            out().println(input.caption() + "\n\n" + table);
        }
        return missed ? 1 : 0;
    }
}
