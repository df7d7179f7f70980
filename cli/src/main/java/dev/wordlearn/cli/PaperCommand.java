package dev.wordlearn.cli;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.cli.internal.By;
import dev.wordlearn.cli.internal.InputOptions;
import dev.wordlearn.cli.internal.ModelOptions;
import dev.wordlearn.cli.internal.Subcommand;
import dev.wordlearn.cli.internal.ThreadsOption;
import dev.wordlearn.cli.internal.Writes;
import dev.wordlearn.corpora.Recipe;
import dev.wordlearn.internal.files.OutputFile;
import dev.wordlearn.internal.files.OutputKind;
import dev.wordlearn.internal.files.Outputs;
import dev.wordlearn.internal.files.Result;
import dev.wordlearn.reports.Paper;
import dev.wordlearn.reports.PaperReport;
import dev.wordlearn.simulation.development.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Runs every experiment of the paper, and writes a report with the CSV behind each figure.",
        footer =
                "%nExamples:%n  wordlearn paper%n  wordlearn paper --corpus Manchester.zip --by child --out manchester")
final class PaperCommand extends Subcommand {
    @Option(names = "--out", paramLabel = "DIR", description = "Default: wordlearn-report.")
    @Writes(OutputKind.FOLDER)
    Path folder = Path.of("wordlearn-report");

    @Option(
            names = "--orders",
            paramLabel = "N",
            description = "File order and N-1 shuffles. Default: 20, or 1 with --by child.")
    @Nullable
    Integer orders;

    @Option(names = "--by", paramLabel = "child", description = "A learner for each child, who then give the spread.")
    @Nullable
    By by;

    @Mixin
    ThreadsOption threads;

    @Mixin
    InputOptions input;

    @Mixin
    ModelOptions model = new ModelOptions(false);

    @Override
    protected void nameFiles(Outputs files) {
        files.writesInto(folder, PaperReport.files(folder));
    }

    @Override
    protected Result compute(Progress progress) {
        if (model.given().containsKey("rule")) {
            throw new InputException("paper compares all four rules; --rule is for learn and sweep");
        }
        Map<String, String> values = model.values(input, this::warn);
        input.pairsByDefault(Paper.PAIRS);
        Run run = input.single(values);
        Recipe recipe = input.recipe().under(run.settings());
        Paper paper = Paper.on(recipe.input(this::warn))
                .withSelection(run.selection())
                .withSettings(run.settings())
                .withSeed(input.seed())
                .withThreads(threads.count());
        paper = orders == null ? paper : paper.withOrders(orders, input.seed());
        paper = by == null ? paper : paper.byChild();
        PaperReport report = paper.run(progress);
        report.tally().warnings().forEach(this::warn);
        List<OutputFile> outputs = report.outputs(folder, commandLine(), recipe.facts());
        return new Result(Objects.requireNonNull(outputs.get(0).facts()))
                .files(outputs)
                .line(report.summary())
                .line("Report: " + PaperReport.files(folder).get(0));
    }

    /** The arguments as a POSIX shell would take them. */
    private String commandLine() {
        return spec.commandLine().getParseResult().originalArgs().stream()
                .map(argument ->
                        argument.matches("[\\w./:,=+-]+") ? argument : "'" + argument.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" ", "wordlearn ", ""));
    }
}
