package dev.wordlearn.benchmarks.harness.gate;

import static java.util.stream.Collectors.joining;

import dev.wordlearn.benchmarks.harness.jmh.Case;
import dev.wordlearn.benchmarks.harness.jmh.Timing;
import dev.wordlearn.simulation.development.Estimate;
import dev.wordlearn.simulation.development.Means;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Judges JMH's timings of two sides, whether they come from files or from forks that took turns. Thread-safe. */
public final class Timings {
    /** A generous bound on what JMH itself allocates in an iteration, and spreads over its operations. */
    private static final double HARNESS_BYTES = 64 << 10;

    /** How far the compiler's escape analysis moves the allocation of unchanged code. */
    static final double ALLOCATION_NOISE = 0.02;

    private Timings() {}

    /** Compares results that were measured apart, by one interval over their forks. */
    public static Comparison compare(Map<Case, Timing> baseFile, Map<Case, Timing> headFile, double threshold) {
        Matching matching = new Matching(List.of(baseFile, headFile));
        Map<String, Timing> base = matching.named(baseFile);
        Map<String, Timing> head = matching.named(headFile);
        List<Finding> findings = new ArrayList<>();
        Set<String> warnings = new LinkedHashSet<>(matching.warnings());
        head.forEach((name, after) -> {
            Timing before = base.get(name);
            if (before != null) {
                Estimate ratio = Means.geometricRatio(after.forks(), before.forks());
                findings.add(finding(name, before, after, SequentialTest.Outcome.of(ratio, threshold)));
                warnings.addAll(warnings(before, after));
            }
        });
        return new Comparison(
                "The time of an operation, from JMH's results.",
                threshold,
                findings,
                Comparison.missing(head.keySet(), base.keySet()),
                Comparison.missing(base.keySet(), head.keySet()),
                List.copyOf(warnings));
    }

    /** Withdraws the verdict where either side's iterations still trend. */
    static Finding finding(String name, Timing base, Timing head, SequentialTest.Outcome outcome) {
        String trends = Stream.concat(trend("base", base), trend("head", head)).collect(joining("; "));
        return new Finding(
                name,
                Finding.Unit.SECONDS,
                cost(base),
                cost(head),
                trends.isEmpty()
                        ? outcome.ratio()
                        : Estimate.alone(outcome.ratio().value()),
                outcome.threshold(),
                trends.isEmpty() ? outcome.verdict() : Verdict.INCONCLUSIVE,
                hasNewAllocation(base, head),
                trends.isEmpty() ? outcome.reason() : trends);
    }

    private static Stream<String> trend(String side, Timing timing) {
        return timing.trend().stream()
                .map(trend -> String.format(
                        Locale.ROOT,
                        "%s still trends, by %+.0f%% over its iterations",
                        side,
                        100 * (trend.last() / trend.first() - 1)));
    }

    private static Finding.Cost cost(Timing timing) {
        return new Finding.Cost(timing.typicalSeconds(), timing.seconds().length, timing.typicalBytes());
    }

    /** Tells whether most of head's forks allocate more than any of base's, by more than JMH's own share. */
    private static boolean hasNewAllocation(Timing base, Timing head) {
        if (base.bytes().length == 0 || head.bytes().length == 0) {
            return false;
        }
        double before = Arrays.stream(base.bytes()).max().orElseThrow();
        double after = Timing.median(head.bytes());
        // The harness's share grows with the time of an operation, so a slower run alone must not count.
        double slowdown = Math.max(1, head.typicalSeconds() / base.typicalSeconds());
        if (before < 0.5 && after >= 1 + 2 * before * slowdown) {
            return true;
        }
        double harnessShare = HARNESS_BYTES * Math.min(1, head.typicalSeconds() / head.iterationSeconds());
        return after > before * (1 + ALLOCATION_NOISE) + 1 + harnessShare;
    }

    private static List<String> warnings(Timing base, Timing head) {
        List<String> warnings = new ArrayList<>();
        base.environment().forEach((name, before) -> {
            String after = head.environment().getOrDefault(name, before);
            if (!after.equals(before)) {
                warnings.add(
                        "different " + name + ": " + Comparison.quote(before) + " against " + Comparison.quote(after));
            }
        });
        if (Math.min(base.seconds().length, head.seconds().length) == 1) {
            warnings.add("one fork gives no interval, and so no verdict on time; run at least 3 on each side");
        }
        if (base.typicalBytes().isPresent() != head.typicalBytes().isPresent()) {
            warnings.add("only one side has the GC profiler's figures, so allocation was not compared");
        }
        return warnings;
    }
}
