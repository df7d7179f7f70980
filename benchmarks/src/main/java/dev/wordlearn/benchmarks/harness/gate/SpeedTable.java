package dev.wordlearn.benchmarks.harness.gate;

import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.Rules;
import dev.wordlearn.benchmarks.harness.host.Machine;
import dev.wordlearn.benchmarks.harness.host.Usage;
import dev.wordlearn.benchmarks.harness.jmh.Timing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Whole processes of two builds, taken in turns, on the jobs for which the project has speed targets. Not thread-safe. */
public final class SpeedTable {
    private static final double FOOTPRINT = 500e6;
    private static final String NARROW_VECTORS = "-XX:UseAVX=2";
    private static final List<String> PAPER_RULES = List.of(Rules.DEFAULT, "fas", "no-comp", "ref-comp");

    /**
     * A command. Immutable.
     *
     * @param runs how many learners a sweep runs
     */
    public record Job(List<String> arguments, String jvmFlags, int runs) {}

    /**
     * What each side runs. Immutable.
     *
     * @param startUp a one-run sweep, whose time is taken off both jobs, which are then compared run for run
     * @param speedUp the target for head, if base is release 1.0.0
     * @param mostBytes the target for its peak resident memory
     */
    public record Row(String name, Job base, Job head, Optional<Job> startUp, double speedUp, double mostBytes) {}

    /** A row's rounds, net of start-up where the row has one. Safe to share, since nothing writes to its arrays. */
    public record Result(Row row, List<Usage> base, List<Usage> head) {
        /** Returns head's speed over base's, round by round. */
        public double[] speedUps() {
            double work = row.startUp().isPresent()
                    ? (row.head().runs() - 1.0) / (row.base().runs() - 1.0)
                    : 1;
            return IntStream.range(0, base.size())
                    .mapToDouble(round ->
                            work * base.get(round).seconds() / head.get(round).seconds())
                    .toArray();
        }

        public boolean meetsTarget() {
            return Timing.median(speedUps()) >= row.speedUp()
                    && head.stream().noneMatch(usage -> usage.peakBytes() > row.mostBytes());
        }
    }

    private record Run(Path launcher, Job job) {}

    private final Path base;
    private final Path head;
    private final Consumer<String> progress;

    /** Takes the two launchers. */
    public SpeedTable(Path base, Path head, Consumer<String> progress) {
        this.base = base;
        this.head = head;
        this.progress = progress;
    }

    /**
     * Returns every row.
     *
     * @param corpus the options that name the corpus and its lexicon
     * @param values how many values of λ a grid has; single precision gets twice as many
     */
    public static List<Row> rows(List<String> corpus, int pairs, Optional<Path> transcripts, int values, int orders) {
        List<String> input = with(corpus, "--pairs", "" + pairs);
        List<String> sweep =
                with(List.of("sweep", "--threads", "1", "--out", "sweep.csv"), input.toArray(String[]::new));
        List<Row> rows = new ArrayList<>();
        for (String flags : Machine.hasWideVectors() ? List.of("", NARROW_VECTORS) : List.of("")) {
            for (String rule : PAPER_RULES) {
                // At 256 bits the target is only to be no slower.
                boolean isWide = Machine.hasWideVectors() && flags.isEmpty();
                double target = !isWide ? 1 : rule.equals(Rules.DEFAULT) ? 1.4 : 1.25;
                Job one = new Job(with(sweep, "--rule", rule), flags, 1);
                Job grid = grid(one, values);
                String width = flags.isEmpty() ? "" : " at 256 bits";
                rows.add(new Row(
                        "grid " + rule + width, grid, grid, Optional.of(one), target, Double.POSITIVE_INFINITY));
                if (rule.equals(Rules.DEFAULT)) {
                    Job single = grid(new Job(with(one.arguments(), "--precision", "single"), flags, 1), 2 * values);
                    rows.add(new Row(
                            "single " + rule + width,
                            grid,
                            single,
                            Optional.of(one),
                            isWide ? 2.8 : 1,
                            Double.POSITIVE_INFINITY));
                }
            }
        }
        Job one = new Job(with(sweep, "--rule", Rules.DEFAULT), "", 1);
        Job shuffled = new Job(with(one.arguments(), "--orders", "" + orders), "", orders);
        rows.add(new Row("shuffled orders", shuffled, shuffled, Optional.of(one), 1, Double.POSITIVE_INFINITY));
        Job rules = new Job(
                with(sweep, "--rule", String.join(",", PAPER_RULES), "--orders", "" + orders),
                "",
                PAPER_RULES.size() * orders);
        rows.add(new Row("shuffled orders of four rules", rules, rules, Optional.of(one), 1, Double.POSITIVE_INFINITY));
        rows.add(whole("eight values", grid(one, 8), 1, Double.POSITIVE_INFINITY));
        rows.add(whole("one learner", one, 1, Double.POSITIVE_INFINITY));
        rows.add(whole("pair by pair", command("learn", input), 1, Double.POSITIVE_INFINITY));
        rows.add(whole("paper", command("paper", corpus), 2, FOOTPRINT));
        transcripts.ifPresent(folder -> rows.add(whole(
                "learn transcripts",
                command("learn", List.of("--corpus", folder.toAbsolutePath().toString())),
                2,
                FOOTPRINT)));
        rows.add(whole("learn no arguments", command("learn", List.of()), 2, FOOTPRINT));
        return rows;
    }

    /** Goes round all the rows several times. Rows that need the same process in a round share it. */
    public List<Result> measure(List<Row> rows, int rounds) throws IOException {
        List<Result> results = rows.stream()
                .map(row -> new Result(row, new ArrayList<>(), new ArrayList<>()))
                .toList();
        // Untimed: it fills the file cache, and whatever a launcher keeps for next time.
        Job first = rows.get(0).startUp().orElse(rows.get(0).base());
        for (Path launcher : List.of(base, head)) {
            Usage.of(launcher, first.arguments(), first.jvmFlags());
        }
        for (int round = 1; round <= rounds; round++) {
            Map<Run, Usage> done = new HashMap<>();
            for (Result result : results) {
                Row row = result.row();
                for (boolean isBase : round % 2 == 1 ? List.of(true, false) : List.of(false, true)) {
                    Usage usage = net(isBase ? base : head, isBase ? row.base() : row.head(), row.startUp(), done);
                    (isBase ? result.base() : result.head()).add(usage);
                }
                progress.accept(String.format(
                        Locale.ROOT,
                        "round %d of %d, %s: %.2f times as fast",
                        round,
                        rounds,
                        row.name(),
                        result.speedUps()[round - 1]));
            }
        }
        return results;
    }

    private static Usage net(Path launcher, Job job, Optional<Job> startUp, Map<Run, Usage> done) {
        Function<Job, Usage> once = each -> done.computeIfAbsent(
                new Run(launcher, each),
                run -> Uncheck.get(() -> Usage.of(launcher, each.arguments(), each.jvmFlags())));
        double fixed = startUp.map(once).map(Usage::seconds).orElse(0.0);
        Usage whole = once.apply(job);
        if (whole.seconds() <= fixed) {
            throw new InputException("a sweep of " + job.runs()
                    + " runs is too short to be told from start-up; raise --values and --orders");
        }
        return new Usage(whole.seconds() - fixed, whole.peakBytes());
    }

    private static Row whole(String name, Job job, double speedUp, double mostBytes) {
        return new Row(name, job, job, Optional.empty(), speedUp, mostBytes);
    }

    private static Job grid(Job one, int values) {
        return new Job(with(one.arguments(), "--lambda", "1e-7:1e-1:" + values + ":log"), one.jvmFlags(), values);
    }

    private static Job command(String name, List<String> options) {
        return new Job(with(List.of(name), options.toArray(String[]::new)), "", 1);
    }

    private static List<String> with(List<String> arguments, String... more) {
        return Stream.concat(arguments.stream(), Arrays.stream(more)).toList();
    }
}
