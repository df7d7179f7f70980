package dev.wordlearn.benchmarks.harness.command;

import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.harness.host.Yardstick;
import dev.wordlearn.benchmarks.harness.jmh.Alternation;
import dev.wordlearn.benchmarks.harness.jmh.Catalog;
import dev.wordlearn.benchmarks.harness.jmh.Input;
import dev.wordlearn.benchmarks.harness.jmh.Side;
import dev.wordlearn.benchmarks.harness.jmh.Timing;
import dev.wordlearn.benchmarks.harness.report.Table;
import dev.wordlearn.benchmarks.harness.report.Text;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.Replay;
import dev.wordlearn.learner.Rule;
import dev.wordlearn.learner.Settings;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "ratios",
        description = "Alternates JMH forks with the C yardstick on one core, and prints each path's speed against it."
                + " Exits 1 unless both reach the same score.",
        footer = "%nExample:%n  wordlearn bench ratios --corpus mothers.txt --lexicon gold.all")
final class RatiosCommand extends Action {
    private static final double SCORE_TOLERANCE = 1e-9;

    /** A column of the result, and the label of its case with the rule left open. */
    private enum Path {
        REPLAY("WholeRunBenchmark.replay .*rule=%s"),
        PAIR_BY_PAIR("WholeRunBenchmark.pairByPair .*rule=%s"),
        LANES("WholeRunBenchmark.lanes learners=64 .*rule=%s"),
        SINGLE("WholeRunBenchmark.lanesSingle .*rule=%s"),
        CURVE("WholeRunBenchmark.replayWithCurve .*rule=%s"),
        PREPARE("PreparationBenchmark.prepare .*rule=%s");

        final String label;

        Path(String label) {
            this.label = label;
        }
    }

    @Option(names = "--rule", split = ",", paramLabel = "RULE", description = "Default: the paper's four.")
    List<String> rules = Yardstick.RULES;

    @Option(names = "--forks", paramLabel = "N", description = "Fresh JVMs for each figure. Default: 3.")
    int forks = 3;

    @Mixin
    InputOptions inputOptions;

    private final Table scores = new Table("Rule", "The yardstick's mean score", "wordlearn's");
    private final Table speeds =
            new Table("Rule", "Yardstick", "Replay", "Pair by pair", "Lanes", "In single precision");
    private final Table costs =
            new Table("Rule", "Recording a curve, in replays", "Preparing and a first run, in replays", "In time");

    @Override
    public Integer call() throws IOException {
        requireAtLeast(1, forks, "--forks");
        rules.forEach(RatiosCommand::requireKnown);
        Catalog catalog = Catalog.own(List.of());
        try (Input input = inputOptions.open(List.of());
                Alternation alternation = new Alternation()) {
            Yardstick yardstick = input.yardstick();
            for (String rule : rules) {
                requireSameScore(rule, yardstick, input);
            }
            for (String rule : rules) {
                List<Side> sides = Arrays.stream(Path.values())
                        .map(path -> input.side(catalog, catalog.named(path.label.replace("%s", rule)), List.of()))
                        .toList();
                List<Round> rounds = new ArrayList<>();
                for (int fork = 1; fork <= forks; fork++) {
                    progress(rule + ", fork " + fork + " of " + forks);
                    DoubleArrayList nativePace = new DoubleArrayList();
                    List<Timing> timings = alternation.round(
                            sides,
                            () -> nativePace.add(1 / yardstick.pairsPerSecond(rule, Alternation.TURN_MILLIS, false)));
                    timings.forEach(this::flagTrend);
                    rounds.add(new Round(timings, nativePace.toDoubleArray()));
                }
                add(rule, rounds);
            }
            out().println(input.caption() + "\n");
        }
        out().println("Speed against the yardstick: the median fork, then the least and the greatest.\n");
        out().println(speeds + "\n\n" + costs + "\n\n" + scores);
        return 0;
    }

    static void requireKnown(String rule) {
        if (!Yardstick.RULES.contains(rule)) {
            throw new InputException(
                    "the yardstick has no rule '" + rule + "', only " + String.join(", ", Yardstick.RULES));
        }
    }

    /** A ratio of speeds means nothing unless both programs did the same work. */
    private void requireSameScore(String rule, Yardstick yardstick, Input input) throws IOException {
        double theirs = yardstick.run(rule, 1, false).meanScore();
        Settings settings = Settings.defaults().withRule(Rule.named(rule));
        double ours = new Replay(PreparedCorpus.of(input.workload().corpus()))
                .run(settings)
                .scores()
                .meanScore();
        if (!(Math.abs(ours - theirs) <= SCORE_TOLERANCE)) {
            throw new IOException(
                    "under %s the yardstick's mean score is %.12f and wordlearn's is %.12f, so their speeds cannot be compared"
                            .formatted(rule, theirs, ours));
        }
        scores.add(rule, "%.12f".formatted(theirs), "%.12f".formatted(ours));
    }

    private void add(String rule, List<Round> rounds) {
        double nativePace = Timing.median(rounds.stream()
                .mapToDouble(round -> Timing.median(round.nativePace()))
                .toArray());
        speeds.add(
                rule,
                Text.rate(1 / nativePace, "pairs"),
                againstC(Path.REPLAY, rounds),
                againstC(Path.PAIR_BY_PAIR, rounds),
                againstC(Path.LANES, rounds),
                againstC(Path.SINGLE, rounds));
        double preparing = Timing.median(rounds.stream()
                .mapToDouble(round -> round.timing(Path.PREPARE).typicalSeconds())
                .toArray());
        costs.add(rule, inReplays(Path.CURVE, rounds), inReplays(Path.PREPARE, rounds), Text.duration(preparing));
    }

    private static String againstC(Path path, List<Round> rounds) {
        return Text.spread(
                rounds.stream().mapToDouble(round -> Alternation.ratio(round.nativePace(), round.pace(path))));
    }

    private static String inReplays(Path path, List<Round> rounds) {
        return Text.spread(
                rounds.stream().mapToDouble(round -> Alternation.ratio(round.pace(path), round.pace(Path.REPLAY))));
    }

    /** A fork of each path. A pace is the seconds that a pair took, turn by turn. */
    private record Round(List<Timing> timings, double[] nativePace) {
        @SuppressWarnings("EnumOrdinal") // The sides are made from Path.values().
        Timing timing(Path path) {
            return timings.get(path.ordinal());
        }

        double[] pace(Path path) {
            double pairs = timing(path).subject().pairsPerOperation();
            return Arrays.stream(timing(path).seconds()[0])
                    .map(seconds -> seconds / pairs)
                    .toArray();
        }
    }
}
