package dev.wordlearn.benchmarks.harness.gate;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.harness.host.Count;
import dev.wordlearn.benchmarks.harness.jmh.JmhFile;
import dev.wordlearn.internal.files.Json;
import dev.wordlearn.internal.files.OutputFile;
import dev.wordlearn.simulation.development.Estimate;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;

/**
 * One build's counts, which can be kept in a file. Immutable.
 *
 * @param conditions what else a count depends on: the counter, the processor, the JDK and the input
 * @param counts by the label of the task; one that the build could not run is left out
 */
public record CountSet(Map<String, String> conditions, int pairs, Map<String, Count> counts) {
    /** The smallest object takes 16 bytes, so this finds one for every other pair. */
    private static final double NEW_BYTES_PER_PAIR = 8;

    /** The changes in misses and in mispredictions that matter. docs/performance.md has the noise that they clear. */
    private static final double MISSES_THRESHOLD = 0.25;

    private static final double MISPREDICTIONS_THRESHOLD = 0.10;

    /** A miss or a misprediction costs some 20 instructions, so one in this many instructions is 1% of a run. */
    private static final double INSTRUCTIONS_PER_EVENT = 2_000;

    public static CountSet read(Path file) {
        JsonNode tree = JmhFile.parse(file);
        try {
            return Objects.requireNonNull(Json.mapper()
                    .reader(
                            DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                            DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                    .treeToValue(tree.isObject() ? tree : Json.mapper().createObjectNode(), CountSet.class));
        } catch (JsonProcessingException e) {
            throw InputException.in(
                    file, "holds no counts of instructions, misses and branches; write them with 'bench count --out'");
        }
    }

    public OutputFile at(Path file, Map<String, ?> facts) {
        return OutputFile.text(file, facts, out -> out.write(Json.pretty(this)));
    }

    public CountSet matching(Pattern pattern) {
        Map<String, Count> kept = new LinkedHashMap<>(counts);
        kept.keySet().removeIf(label -> !pattern.matcher(label).find());
        return new CountSet(conditions, pairs, kept);
    }

    /** Refuses conditions under which the same code would count differently. */
    public void requireComparable(Map<String, String> others) {
        conditions.forEach((name, value) -> {
            if (!value.equals(others.get(name))) {
                throw new InputException("the two sides' counts differ in their " + name + " (" + value + " against "
                        + others.get(name) + "), so they cannot be compared; count both again");
            }
        });
    }

    /** Judges these counts against those of a base. */
    public Comparison against(CountSet base, double threshold) {
        base.requireComparable(conditions);
        List<Finding> findings = new ArrayList<>();
        counts.forEach((label, after) -> {
            Count before = base.counts.get(label);
            if (before != null) {
                for (Count.Event event : Count.Event.values()) {
                    findings.add(finding(label, event, before, after, threshold));
                }
            }
        });
        return new Comparison(
                String.format(
                        Locale.ROOT,
                        "Counts in a run of %,d pairs, with a simulated cache and branch predictor, which have thresholds of their own. A count"
                                + " does not see slow instructions, start-up or threads; the timed comparison does.",
                        pairs),
                threshold,
                findings,
                Comparison.missing(counts.keySet(), base.counts.keySet()),
                Comparison.missing(base.counts.keySet(), counts.keySet()),
                List.of());
    }

    /** The interval spans the ratios of the counted runs, taken in step, so a count that has not settled decides nothing. */
    private Finding finding(String label, Count.Event event, Count before, Count after, double ofInstructions) {
        Count.Occurrences base = before.of(event);
        Count.Occurrences head = after.of(event);

        // A rare event must grow by more than its usual threshold before it costs anything.
        double costly = Math.ceil(100
                        * before.of(Count.Event.INSTRUCTIONS).last()
                        / INSTRUCTIONS_PER_EVENT
                        / Math.max(1, base.last()))
                / 100;
        double threshold = switch (event) {
            case INSTRUCTIONS -> ofInstructions;
            case MISSES -> Math.max(MISSES_THRESHOLD, costly);
            case MISPREDICTIONS -> Math.max(MISPREDICTIONS_THRESHOLD, costly);
        };
        double[] ratios = IntStream.range(0, head.runs().size())
                .mapToDouble(run -> Math.max(1.0, (double) head.runs().get(run))
                        / Math.max(1, base.runs().get(run)))
                .toArray();
        Estimate ratio = new Estimate(ratios[ratios.length - 1], StatUtils.min(ratios), StatUtils.max(ratios));
        Verdict verdict = Verdict.of(ratio, threshold);
        String place = switch (verdict) {
            case SLOWER -> largestChange(base, head, 1);
            case FASTER -> largestChange(base, head, -1);
            default -> "";
        };
        boolean isMain = event == Count.Event.INSTRUCTIONS;
        BiFunction<Count, Count.Occurrences, Finding.Cost> cost = (count, own) -> new Finding.Cost(
                (double) own.last(), 1, isMain ? OptionalDouble.of((double) count.bytes()) : OptionalDouble.empty());
        return new Finding(
                isMain ? label : label + ": " + event.words,
                Finding.Unit.valueOf(event.name()),
                cost.apply(before, base),
                cost.apply(after, head),
                ratio,
                threshold,
                verdict,
                isMain
                        && after.bytes() - before.bytes()
                                >= Math.max(NEW_BYTES_PER_PAIR * pairs, Timings.ALLOCATION_NOISE * before.bytes()),
                Verdict.reason(ratio, threshold) + place);
    }

    /** Names the compiled method that gained most or, with a sign of -1, lost most. */
    private static String largestChange(Count.Occurrences base, Count.Occurrences head, int sign) {
        Map<String, Long> changes = new TreeMap<>(head.methods());
        base.methods().forEach((method, count) -> changes.merge(method, -count, Long::sum));
        return changes.entrySet().stream()
                .max(Comparator.comparingLong(change -> sign * change.getValue()))
                .map(change -> String.format(
                        Locale.ROOT, ", with %+,d in %s", change.getValue(), Comparison.quote(change.getKey())))
                .orElse("");
    }
}
