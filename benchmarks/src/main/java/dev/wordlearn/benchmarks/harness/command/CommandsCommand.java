package dev.wordlearn.benchmarks.harness.command;

import static java.util.stream.Collectors.joining;

import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.harness.gate.SpeedTable;
import dev.wordlearn.benchmarks.harness.host.Build;
import dev.wordlearn.benchmarks.harness.host.Machine;
import dev.wordlearn.benchmarks.harness.host.Usage;
import dev.wordlearn.benchmarks.harness.jmh.Timing;
import dev.wordlearn.benchmarks.harness.report.Table;
import dev.wordlearn.benchmarks.harness.report.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "commands",
        description = "Times whole sweeps, 'paper' and 'learn' in two builds, in turns, with their peak memory.",
        footer = {
            "%nExample:",
            "  wordlearn bench commands main --corpus mothers.txt --lexicon gold.all --only 'grid word-comp|paper'"
        })
final class CommandsCommand extends Action {
    @Parameters(index = "0", paramLabel = "BASE", description = "A revision, a checkout or an unpacked distribution.")
    String base = "";

    @Parameters(index = "1", paramLabel = "HEAD", arity = "0..1", description = "Another. Default: the work tree.")
    @Nullable
    String head;

    @Option(
            names = "--only",
            paramLabel = "PATTERN",
            description = "Looked for in the rows' names: grid RULE, single word-comp, shuffled orders [of four rules],"
                    + " eight values, one learner, pair by pair, paper, learn transcripts, learn no arguments.")
    String only = "";

    @Option(names = "--rounds", paramLabel = "N", description = "How often to run each process. Default: 5.")
    int rounds = 5;

    @Option(
            names = "--values",
            paramLabel = "N",
            description = "Values of lambda in a grid; twice as many in single precision. Default: 4096.")
    int values = 4_096;

    @Option(names = "--orders", paramLabel = "N", description = "Shuffled orders. Default: 300.")
    int orders = 300;

    @Option(
            names = "--transcripts",
            paramLabel = "DIR",
            description = "A folder of CHAT files, for the row 'learn transcripts'.")
    @Nullable
    Path transcripts;

    @Option(
            names = "--targets",
            description = "Hold each row to its target, for a BASE of release 1.0.0. Exits 1 on a miss.")
    boolean targets;

    @Mixin
    InputOptions inputOptions;

    @Override
    public Integer call() throws IOException {
        requireAtLeast(1, rounds, "--rounds");
        requireAtLeast(2, values, "--values");
        requireAtLeast(2, orders, "--orders");
        Pattern pattern = pattern(only);
        List<SpeedTable.Row> all = SpeedTable.rows(
                inputOptions.corpusOptions(), inputOptions.pairs(), Optional.ofNullable(transcripts), values, orders);
        List<SpeedTable.Row> rows =
                all.stream().filter(row -> pattern.matcher(row.name()).find()).toList();
        if (rows.isEmpty()) {
            throw new InputException("no row matches '" + only + "'; the rows are "
                    + all.stream().map(SpeedTable.Row::name).collect(joining(", ")));
        }
        Build before = new BuildOptions().build(base, this::progress);
        Build after = new BuildOptions().build(head, this::progress);
        List<SpeedTable.Result> results =
                new SpeedTable(launcher(before), launcher(after), this::progress).measure(rows, rounds);
        out().printf(
                        "%s against %s. %s. %s. The median of %s, with the least and the greatest; the highest peak.%n%n%s%n",
                        after.name(),
                        before.name(),
                        Machine.description(),
                        Machine.java(),
                        Text.count(rounds, "round"),
                        table(results));
        return targets && !results.stream().allMatch(SpeedTable.Result::meetsTarget) ? 1 : 0;
    }

    private static Path launcher(Build build) throws IOException {
        return build.launcher()
                .orElseThrow(() -> InputException.in(build.name(), "has no launcher; name a revision or a folder"));
    }

    private Table table(List<SpeedTable.Result> results) {
        String[] headings = {"Work", "Base", "Head", "Times as fast", "Base's memory", "Head's memory", "Target"};
        // A table leaves out the cells beyond its headings.
        Table table = new Table(Arrays.copyOf(headings, headings.length - (targets ? 0 : 1)));
        for (SpeedTable.Result result : results) {
            SpeedTable.Row row = result.row();
            String runs = row.base().runs() == row.head().runs() ? "%,d runs" : "%,d runs against %,d";
            String target = Text.ratio(row.speedUp())
                    + (Double.isFinite(row.mostBytes()) ? ", " + Text.megabytes(row.mostBytes()) : "")
                    + (result.meetsTarget() ? ": met" : ": MISSED");
            table.add(
                    row.name()
                            + (row.startUp().isEmpty()
                                    ? ""
                                    : ", "
                                            + runs.formatted(
                                                    row.head().runs(),
                                                    row.base().runs()) + ", net"),
                    time(result.base()),
                    time(result.head()),
                    Text.spread(Arrays.stream(result.speedUps())),
                    peak(result.base()),
                    peak(result.head()),
                    target);
        }
        return table;
    }

    private static String time(List<Usage> rounds) {
        return Text.duration(
                Timing.median(rounds.stream().mapToDouble(Usage::seconds).toArray()));
    }

    private static String peak(List<Usage> rounds) {
        return Text.megabytes(
                rounds.stream().mapToDouble(Usage::peakBytes).max().orElseThrow());
    }
}
