package dev.wordlearn.benchmarks.harness.gate;

import dev.wordlearn.benchmarks.harness.jmh.Alternation;
import dev.wordlearn.benchmarks.harness.jmh.Catalog;
import dev.wordlearn.benchmarks.harness.jmh.Input;
import dev.wordlearn.benchmarks.harness.jmh.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A limit that one build is held to: on a case's time, or on its time over another's. Immutable.
 *
 * @param subject a regular expression for the whole name of a case
 * @param baseline the same for the case that it is divided by
 * @param most the limit: a ratio where there is a baseline, and otherwise seconds
 */
public record Target(String name, String subject, Optional<String> baseline, double most) {
    private static final double DECAY = 1.15;
    private static final double ABOUT_TEN = 13;
    private static final double TIMES_THE_PEER = 200;

    public static List<Target> all() {
        List<Target> targets = new ArrayList<>();
        for (String path : List.of("alone decay=%s .*", "inLanes decay=%s .*")) {
            for (String decay : List.of("0.001", "0.3")) {
                String name = "decay of " + decay + (path.startsWith("alone") ? ", alone" : ", in lanes");
                String cases = "DecayBenchmark." + path;
                targets.add(ratio(name, cases.formatted(decay), cases.formatted("0"), DECAY));
            }
        }
        String growth = "GrowthBenchmark.pairByPair decay=%s pairs=%d vocabulary=2000";
        for (String decay : List.of("0", "0.01")) {
            String name = "growth for ten times the pairs, at a decay of " + decay;
            targets.add(ratio(name, growth.formatted(decay, 30_000), growth.formatted(decay, 3_000), ABOUT_TEN));
        }
        // The seconds that XSLmodels, in R, takes over the same pass.
        targets.add(lab("fas", 0.28));
        targets.add(lab("bayes-decay", 0.32));
        targets.add(lab("kachergis", 0.48));
        targets.add(lab("yurovsky-frank", 0.53));
        targets.add(lab("pbv", 37));
        targets.add(lab("pursuit", 95));
        targets.add(lab("kachergis-sampling", 104));
        return targets;
    }

    private static Target lab(String learner, double peerSeconds) {
        String subject = "LabBenchmark.pass learner=" + learner;
        return new Target("lab: a pass of " + learner, subject, Optional.empty(), peerSeconds / TIMES_THE_PEER);
    }

    private static Target ratio(String name, String subject, String baseline, double most) {
        return new Target(name, subject, Optional.of(baseline), most);
    }

    /** Returns the ratio, or the seconds, from one fresh fork of each case, which the caller gets to see. */
    public double measure(Alternation alternation, Catalog catalog, Input input, Consumer<Timing> eachFork) {
        List<Timing> timings = alternation.round(Stream.concat(Stream.of(subject), baseline.stream())
                .map(label -> input.side(catalog, catalog.named(label), List.of()))
                .toList());
        timings.forEach(eachFork);
        return baseline.isPresent()
                ? Alternation.ratio(timings.get(0).seconds()[0], timings.get(1).seconds()[0])
                : timings.get(0).typicalSeconds();
    }
}
