package dev.wordlearn.benchmarks.harness.gate;

import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.harness.host.Usage;
import dev.wordlearn.benchmarks.harness.host.Yardstick;
import dev.wordlearn.benchmarks.harness.jmh.BenchInput;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.Replay;
import dev.wordlearn.learner.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** Times rows as whole processes, in turns with a base build or the yardstick. Not thread-safe. */
public final class SpeedTable {
    /** The folder of small files that the rows share. */
    public static final String MADE = "made";

    private static final int YARDSTICK_MILLIS = 300;
    private static final double SCORE_TOLERANCE = 1e-9;

    /** How a build is started: by its launcher, and by a Python that has its package. Immutable. */
    public record Entrance(Path launcher, Optional<Path> python) {}

    /** One round of a row. A side that cannot run it has NaN, and so does a row with no yardstick. Immutable. */
    public record Round(Usage base, Usage head, double againstYardstick) {
        public double timesAsFast() {
            return base.seconds() / head.seconds();
        }
    }

    private final Optional<Entrance> base;
    private final Entrance head;
    private final BenchInput input;
    private final Map<String, List<String>> words;
    private final Map<String, Path> paths;
    private final Path made;
    private @Nullable Yardstick yardstick;

    /** Takes the options that name the whole corpus, the paths that rows name, and an empty folder. */
    public SpeedTable(
            Optional<Entrance> base,
            Entrance head,
            BenchInput input,
            List<String> corpus,
            Map<String, Path> paths,
            Path made) {
        this.base = base;
        this.head = head;
        this.input = input;
        this.made = made;
        this.paths = new HashMap<>(paths);
        this.paths.put(MADE, made);
        words = Map.of("INPUT", input.commandLine(), "CORPUS", corpus);
    }

    /** Goes round all the rows several times, and changes which side is first. */
    public Map<SpeedRow, List<Round>> measure(List<SpeedRow> rows, int rounds, Consumer<String> progress)
            throws IOException {
        SpeedRow startUp =
                SpeedRow.all().stream().filter(SpeedRow::isStartUp).findFirst().orElseThrow();
        prepare(rows, startUp);
        Map<SpeedRow, List<Round>> results = new LinkedHashMap<>();
        for (int round = 1; round <= rounds; round++) {
            for (SpeedRow row : rows) {
                progress.accept("round " + round + " of " + rounds + ": " + row.name());
                Usage before = round % 2 == 1 ? ofBase(row, startUp) : null;
                double pace = yardstickPairsPerSecond(row);
                Usage now = net(head, row, startUp);
                pace = (pace + yardstickPairsPerSecond(row)) / 2;
                // The one-run sweep that was taken off held a run.
                double own = (row.runs() - 1.0) * input.pairs() / now.seconds();
                results.computeIfAbsent(row, none -> new ArrayList<>())
                        .add(new Round(before == null ? ofBase(row, startUp) : before, now, own / pace));
            }
        }
        return results;
    }

    /** Makes the small files, and runs each side untimed, which fills the file cache and the launchers' archives. */
    private void prepare(List<SpeedRow> rows, SpeedRow startUp) throws IOException {
        for (String name : List.of("speed.py", "trials.csv", "tests.csv", "gold.csv")) {
            PathUtils.copyFile(Objects.requireNonNull(SpeedRow.class.getResource(name)), made.resolve(name));
        }
        if (rows.stream().anyMatch(row -> row.inputs().contains(MADE))) {
            for (SpeedRow row :
                    SpeedRow.all().stream().filter(SpeedRow::makesFile).toList()) {
                // The later build opens what the earlier one stores.
                run(base.orElse(head), row);
            }
        }
        ofBase(startUp, startUp);
        run(head, startUp);
        for (String rule : rows.stream()
                .flatMap(row -> row.yardstickRule().stream())
                .distinct()
                .toList()) {
            requireSameScore(rule);
        }
    }

    /** A ratio of speeds means nothing unless both programs did the same work. */
    private void requireSameScore(String rule) throws IOException {
        yardstick = yardstick == null ? input.yardstick() : yardstick;
        double theirs = yardstick.run(rule, 1, false).meanScore();
        double ours = new Replay(PreparedCorpus.of(input.workload().corpus()))
                .run(Settings.defaults().with("rule", rule))
                .scores()
                .meanScore();
        if (!(Math.abs(ours - theirs) <= SCORE_TOLERANCE)) {
            throw new IOException(
                    "under %s the yardstick's mean score is %.12f and wordlearn's is %.12f, so their speeds cannot be compared"
                            .formatted(rule, theirs, ours));
        }
    }

    private double yardstickPairsPerSecond(SpeedRow row) throws IOException {
        return yardstick == null || row.yardstickRule().isEmpty()
                ? Double.NaN
                : yardstick.pairsPerSecond(row.yardstickRule().get(), YARDSTICK_MILLIS, row.isShuffled());
    }

    private Usage ofBase(SpeedRow row, SpeedRow startUp) throws IOException {
        try {
            return base.isEmpty() || (row.isFromPython() && base.get().python.isEmpty())
                    ? Usage.NONE
                    : net(base.get(), row, startUp);
        } catch (InputException e) {
            return Usage.NONE; // the row is newer than the base
        }
    }

    private Usage net(Entrance build, SpeedRow row, SpeedRow startUp) throws IOException {
        Usage whole = run(build, row);
        double fixed = row.runs() == 0 ? 0 : run(build, startUp).seconds();
        return new Usage(whole.seconds() > fixed ? whole.seconds() - fixed : Double.NaN, whole.peakBytes());
    }

    private Usage run(Entrance build, SpeedRow row) throws IOException {
        List<String> arguments = new ArrayList<>(
                row.isFromPython() ? List.of(made.resolve("speed.py").toString()) : List.of());
        arguments.addAll(row.arguments(words, paths));
        return Usage.of(row.isFromPython() ? build.python.orElseThrow() : build.launcher, arguments);
    }
}
