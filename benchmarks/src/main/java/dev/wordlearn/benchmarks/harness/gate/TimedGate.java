package dev.wordlearn.benchmarks.harness.gate;

import dev.wordlearn.benchmarks.harness.host.Build;
import dev.wordlearn.benchmarks.harness.host.Usage;
import dev.wordlearn.benchmarks.harness.jmh.Alternation;
import dev.wordlearn.benchmarks.harness.jmh.BenchInput;
import dev.wordlearn.benchmarks.harness.jmh.Case;
import dev.wordlearn.benchmarks.harness.jmh.Catalog;
import dev.wordlearn.benchmarks.harness.jmh.Side;
import dev.wordlearn.benchmarks.harness.jmh.Timing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Times two builds in turns: their JMH cases, and whole commands with their peak memory. Not thread-safe. */
public final class TimedGate {
    /** Short commands, in which start-up, reading and preparing weigh most. Each takes the input's options. */
    private static final List<List<String>> COMMANDS = List.of(
            List.of("learn"),
            List.of("paper", "--orders", "2"),
            List.of("sweep", "--lambda", "1e-7:1e-1:128:log", "--out", "sweep.csv"));

    private final Build base;
    private final Build head;
    private final BenchInput input;
    private final SequentialTest test;
    private final Consumer<String> progress;

    public TimedGate(Build base, Build head, BenchInput input, SequentialTest test, Consumer<String> progress) {
        this.base = base;
        this.head = head;
        this.input = input;
        this.test = test;
        this.progress = progress;
    }

    /** Measures what the first pattern selects, and lists what the second selects and only one side has. */
    public Comparison compare(Pattern measured, Pattern listed, List<String> pluginRules) throws IOException {
        Catalog before = Catalog.of(base.benchmarksClassPath(), pluginRules);
        Catalog after = Catalog.of(head.benchmarksClassPath(), pluginRules);
        List<List<String>> commands = COMMANDS.stream()
                .filter(each -> measured.matcher(label(each)).find())
                .toList();
        if (before.matching(measured).isEmpty() && after.matching(measured).isEmpty() && commands.isEmpty()) {
            throw Catalog.noMatch(measured);
        }
        List<Finding> findings = new ArrayList<>();
        try (Alternation alternation = new Alternation()) {
            for (Case each : after.matching(measured)) {
                if (before.cases().contains(each)) {
                    note(
                            paired(
                                    alternation,
                                    input.side(before, each, base.jvmArgs()),
                                    input.side(after, each, head.jvmArgs())),
                            findings);
                }
            }
        }
        List<String> warnings = new ArrayList<>();
        if (!commands.isEmpty()) {
            Optional<Path> first = base.launcher();
            Optional<Path> second = head.launcher();
            if (first.isPresent() && second.isPresent()) {
                commands.forEach(
                        command -> whole(command, first.get(), second.get()).forEach(each -> note(each, findings)));
            } else {
                warnings.add("a jar has no launcher, so whole commands were not compared; name a revision or a folder");
            }
        }
        return new Comparison(
                "The time of an operation, in forks that take turns, and the time and peak memory of whole commands.",
                test.threshold(),
                findings,
                Comparison.missing(after.labels(listed), before.labels(listed)),
                Comparison.missing(before.labels(listed), after.labels(listed)),
                warnings);
    }

    private void note(Finding finding, List<Finding> findings) {
        findings.add(finding);
        progress.accept(finding.benchmark() + ": " + finding.verdict().word() + ", " + finding.remark());
    }

    /** Runs fresh pairs of forks until the test has its answer. */
    private Finding paired(Alternation alternation, Side first, Side second) {
        List<Timing> before = new ArrayList<>();
        List<Timing> after = new ArrayList<>();
        SequentialTest.Outcome outcome = test.run(() -> {
            List<Timing> round = Uncheck.get(() -> alternation.round(List.of(first, second)));
            before.add(round.get(0));
            after.add(round.get(1));
            return Alternation.ratio(round.get(1).seconds()[0], round.get(0).seconds()[0]);
        });
        return Timings.finding(second.subject().label(), Alternation.merge(before), Alternation.merge(after), outcome);
    }

    /** Judges time and memory on the same pairs of processes, and runs another when either test asks. */
    private List<Finding> whole(List<String> command, Path first, Path second) {
        List<String> arguments =
                Stream.concat(command.stream(), input.commandLine().stream()).toList();
        List<Usage> before = new ArrayList<>();
        List<Usage> after = new ArrayList<>();
        Runnable anotherPair = () -> {
            boolean baseLeads = before.size() % 2 == 0;
            (baseLeads ? before : after).add(usage(baseLeads ? first : second, arguments));
            (baseLeads ? after : before).add(usage(baseLeads ? second : first, arguments));
        };
        // Untimed: it fills the file cache, and whatever a launcher keeps for next time.
        usage(first, arguments);
        boolean hasMemory = !Double.isNaN(usage(second, arguments).peakBytes());
        List<Finding> findings = new ArrayList<>();
        findings.add(judge(label(command) + " time", Finding.Unit.SECONDS, Usage::seconds, before, after, anotherPair));
        if (hasMemory) {
            findings.add(judge(
                    label(command) + " memory", Finding.Unit.BYTES, Usage::peakBytes, before, after, anotherPair));
        }
        return findings;
    }

    private Finding judge(
            String name,
            Finding.Unit unit,
            ToDoubleFunction<Usage> cost,
            List<Usage> before,
            List<Usage> after,
            Runnable anotherPair) {
        AtomicInteger taken = new AtomicInteger();
        SequentialTest.Outcome outcome = test.run(() -> {
            int pair = taken.getAndIncrement();
            if (pair == before.size()) {
                anotherPair.run();
            }
            return cost.applyAsDouble(after.get(pair)) / cost.applyAsDouble(before.get(pair));
        });
        Function<List<Usage>, Finding.Cost> typical = side -> new Finding.Cost(
                Timing.median(side.stream().limit(taken.get()).mapToDouble(cost).toArray()),
                taken.get(),
                OptionalDouble.empty());
        return new Finding(
                name,
                unit,
                typical.apply(before),
                typical.apply(after),
                outcome.ratio(),
                outcome.threshold(),
                outcome.verdict(),
                false,
                outcome.reason());
    }

    private static Usage usage(Path launcher, List<String> arguments) {
        return Uncheck.get(() -> Usage.of(launcher, arguments));
    }

    private static String label(List<String> command) {
        return "wordlearn " + command.get(0);
    }
}
