package dev.wordlearn.benchmarks.harness.command;

import dev.wordlearn.benchmarks.harness.host.Build;
import dev.wordlearn.benchmarks.harness.host.Usage;
import dev.wordlearn.benchmarks.harness.host.Yardstick;
import dev.wordlearn.benchmarks.harness.jmh.Input;
import dev.wordlearn.benchmarks.harness.jmh.Timing;
import dev.wordlearn.benchmarks.harness.report.Table;
import dev.wordlearn.benchmarks.harness.report.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "sweeps",
        description =
                "Times whole 'wordlearn sweep' processes, net of a one-run sweep, between runs of the C yardstick.",
        footer = "%nExample:%n  wordlearn bench sweeps --corpus mothers.txt --lexicon gold.all")
final class SweepsCommand extends Action {
    private static final int YARDSTICK_MILLIS = 400;

    @Option(names = "--rule", paramLabel = "RULE", description = "Default: word-comp.")
    String rule = "word-comp";

    @Option(names = "--orders", paramLabel = "N", description = "Shuffled orders. Default: 1000.")
    int orders = 1_000;

    @Option(names = "--lambdas", paramLabel = "N", description = "Values of lambda in the grid. Default: 4096.")
    int lambdas = 4_096;

    @Option(names = "--rounds", paramLabel = "N", description = "How often to measure each figure. Default: 3.")
    int rounds = 3;

    @Mixin
    InputOptions inputOptions;

    private record Work(String name, int runs, boolean shuffled, List<String> options, List<Sample> samples) {}

    /** Times are net of start-up. Speeds are in pairs a second, over all learners. */
    private record Sample(double startUp, double oneThread, double twoThreads, double speed, double nativeSpeed) {}

    @Override
    public Integer call() throws IOException {
        RatiosCommand.requireKnown(rule);
        requireAtLeast(2, orders, "--orders");
        requireAtLeast(2, lambdas, "--lambdas");
        requireAtLeast(1, rounds, "--rounds");
        List<Work> works = List.of(
                new Work(orders + " orders", orders, true, List.of("--orders", "" + orders), new ArrayList<>()),
                new Work(
                        lambdas + " values of lambda",
                        lambdas,
                        false,
                        List.of("--lambda", "1e-7:1e-1:" + lambdas + ":log"),
                        new ArrayList<>()));
        try (Input input = inputOptions.open(List.of())) {
            Yardstick yardstick = input.yardstick();
            // Untimed: it fills the file cache, and lets the launcher rebuild if it must.
            sweep(input, List.of(), 1);
            for (int round = 1; round <= rounds; round++) {
                for (Work work : works) {
                    progress(work.name() + ", round " + round + " of " + rounds);
                    work.samples().add(sample(work, input, yardstick));
                }
            }
            out().println(input.caption() + "\n");
        }
        out().println(rule + ": the median round, then the least and the greatest.\n\n" + table(works));
        return 0;
    }

    private Sample sample(Work work, Input input, Yardstick yardstick) throws IOException {
        double startUp = sweep(input, List.of(), 1);
        double before = yardstick.pairsPerSecond(rule, YARDSTICK_MILLIS, work.shuffled());
        double oneThread = sweep(input, work.options(), 1) - startUp;
        double after = yardstick.pairsPerSecond(rule, YARDSTICK_MILLIS, work.shuffled());
        double twoThreads = sweep(input, work.options(), 2) - startUp;
        if (Math.min(oneThread, twoThreads) < startUp / 2) {
            warn("the sweep is too short to be told from start-up; raise --orders and --lambdas");
        }
        // The one-run sweep that was taken off held a run.
        double speed = (work.runs() - 1.0) * input.pairs() / oneThread;
        return new Sample(startUp, oneThread, twoThreads, speed, (before + after) / 2);
    }

    private double sweep(Input input, List<String> options, int threads) throws IOException {
        List<String> arguments =
                new ArrayList<>(List.of("sweep", "--rule", rule, "--threads", "" + threads, "--out", "sweep.csv"));
        arguments.addAll(input.commandLine());
        arguments.addAll(options);
        return Usage.of(Build.ownCheckout().resolve("wordlearn"), arguments, "").seconds();
    }

    private static Table table(List<Work> works) {
        Table table = new Table("Work", "Start-up", "One thread", "Speed", "Yardstick", "Against it", "Two threads");
        for (Work work : works) {
            List<Sample> all = work.samples();
            table.add(
                    work.name(),
                    Text.duration(Timing.median(
                            all.stream().mapToDouble(Sample::startUp).toArray())),
                    Text.duration(Timing.median(
                            all.stream().mapToDouble(Sample::oneThread).toArray())),
                    Text.rate(
                            Timing.median(
                                    all.stream().mapToDouble(Sample::speed).toArray()),
                            "pairs"),
                    Text.rate(
                            Timing.median(all.stream()
                                    .mapToDouble(Sample::nativeSpeed)
                                    .toArray()),
                            "pairs"),
                    Text.spread(all.stream().mapToDouble(each -> each.speed() / each.nativeSpeed())),
                    Text.spread(all.stream().mapToDouble(each -> each.oneThread() / each.twoThreads())));
        }
        return table;
    }
}
