package dev.wordlearn.cli;

import static dev.wordlearn.internal.files.TextTable.number;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.cli.internal.Subcommand;
import dev.wordlearn.cli.internal.TerminalProgress;
import dev.wordlearn.cli.internal.Writes;
import dev.wordlearn.internal.files.OutputKind;
import dev.wordlearn.internal.files.Outputs;
import dev.wordlearn.internal.files.Result;
import dev.wordlearn.internal.files.TextTable;
import dev.wordlearn.lab.Design;
import dev.wordlearn.lab.Fit;
import dev.wordlearn.lab.FitResults;
import dev.wordlearn.lab.Folds;
import dev.wordlearn.lab.Model;
import dev.wordlearn.lab.ModelFit;
import dev.wordlearn.lab.Objective;
import dev.wordlearn.lab.RankedBy;
import dev.wordlearn.lab.Standing;
import dev.wordlearn.reports.FitReport;
import dev.wordlearn.simulation.development.Estimate;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Fits learners to people's choices in an experiment, and ranks them.",
            "--rule takes a list, A,B,...; A+B is a mixture. A parameter that is set is not fitted."
        },
        footer = "%nExamples:%n  wordlearn fit --people people.csv --rule pbv,pursuit,fas --by participant --out fits%n"
                + "  wordlearn fit --trials trials.csv --tests tests.csv --rule fas,might,fas+might \\%n"
                + "      --set fas.alpha=10 --set fas.epsilon=0.001 --out fits")
final class FitCommand extends Subcommand {
    @Mixin
    DesignOptions files;

    @Option(
            names = "--out",
            order = 10,
            paramLabel = "DIR",
            description = "For report.html, and CSVs of the ranking, parameters, fits and predictions. Required.")
    @Writes(OutputKind.FOLDER)
    @Nullable
    Path folder;

    @Option(
            names = "--folds",
            order = 11,
            paramLabel = "FILE|N|none",
            description =
                    "The folds to hold out: a CSV of condition or participant, and fold; or a number to draw; or none, to rank in sample."
                            + " Default: 5.")
    @Nullable
    String folds;

    @Option(
            names = "--free",
            order = 12,
            split = ",",
            paramLabel = "NAME",
            description = "What to fit, as NAME or RULE.NAME, in place of the usual parameters; +NAME adds to them."
                    + " NAME=LEAST:MOST[:log] gives the range.")
    List<String> free = new ArrayList<>();

    @Option(
            names = "--objective",
            order = 13,
            paramLabel = "NAME",
            description = "sse or likelihood. Default: likelihood for --people, and otherwise sse.")
    @Nullable
    Objective objective;

    @Option(
            names = "--by",
            order = 15,
            paramLabel = "COLUMN",
            description = "Fit each participant alone, or each group that another column names.")
    String by = "";

    @Option(
            names = "--recovery",
            order = 16,
            paramLabel = "N",
            description = "Simulate N studies from each fitted learner, and refit every learner to each.")
    int recovery;

    @Option(names = "--effort", order = 14, paramLabel = "N", description = "Search N times as widely. Default: 1.")
    int effort = 1;

    @Mixin
    LabOptions lab;

    @Override
    protected void nameFiles(Outputs named) {
        if (folds != null && !isCount(folds) && !isNone(folds)) {
            named.reads(Path.of(folds));
        }
        if (folder != null) {
            named.writesInto(folder, FitReport.files(folder));
        }
    }

    @Override
    protected Result compute(Progress progress) {
        if (folder == null && !isHanded()) {
            throw new InputException("give --out DIR, a folder for the results");
        }
        List<Model> models = lab.models(lab.values(this::warn), files.from);
        lab.refuseInert(models);
        Design design = files.read(models, this::warn);
        Fit fit = Fit.of(design, models)
                .withFree(free.toArray(String[]::new))
                .by(by)
                .withRecovery(recovery)
                .withEffort(effort)
                .withOptions(lab.run());
        fit = objective == null ? fit : fit.withObjective(objective);
        if (folds != null && isNone(folds)) {
            fit = fit.withoutFolds();
        } else if (folds != null) {
            fit = isCount(folds)
                    ? fit.withFolds(Integer.parseInt(folds))
                    : fit.withFolds(Folds.read(design, Path.of(folds), files.encoding, this::warn));
        }
        // On a terminal the bar shows progress, and a line would break it.
        FitResults results = fit.run(progress, TerminalProgress.ON_TERMINAL ? stage -> {} : err()::println);
        results.warnings().forEach(this::warn);
        if (!isPrinted()) {
            // Where the table is printed, they stand under it.
            results.cautions().forEach(this::warn);
        }
        Map<String, Object> facts = files.facts();
        facts.putAll(results.facts());
        Result result = new Result(facts).totals(results.summary());
        results.tables().forEach(result::table);
        describe(results, result);
        return folder == null
                ? result
                : result.files(FitReport.outputs(results, folder, facts)).line("Report: " + FitReport.page(folder));
    }

    private void describe(FitResults results, Result result) {
        boolean bySse = results.objective() == Objective.SSE;
        boolean byBic = results.rankedBy() == RankedBy.BIC;
        result.line((bySse ? "Weighted SSE" : "Negative log likelihood per response")
                + results.folds()
                        .map(dealt -> ", cross-validated in " + dealt.names().size() + " folds")
                        .orElse(", in sample")
                + (byBic ? ", and ranked by BIC since nothing can be held out" : "")
                + "; lower is better."
                + (bySse && !Double.isNaN(results.design().noiseFloor())
                        ? " The noise floor is " + number(results.design().noiseFloor(), 3) + "."
                        : ""));
        TextTable table = new TextTable(
                List.of(
                        "rule",
                        "loss",
                        byBic ? "BIC" : "95% interval",
                        "r",
                        by.isEmpty() ? "fitted to everything" : "k"),
                true);
        for (Standing standing : results.ranking()) {
            ModelFit fit = standing.fit();
            Estimate loss = standing.loss();
            table.add(
                    fit.model().name(),
                    number(loss.value(), 4),
                    byBic ? number(standing.bic(), 1) : interval(loss),
                    number(fit.predictions().r(), 3),
                    by.isEmpty() ? fit.overall().set() : String.valueOf(fit.freeParameters()));
        }
        result.lines(table.lines());
        result.line("Baselines: chance " + number(results.baselines().chance(), 4) + ", people's mean accuracy "
                + number(results.baselines().mean(), 4) + ".");
        results.cautions().forEach(caution -> result.line(caution + "."));
        if (results.folds().isEmpty()) {
            result.line(
                    "Parameters have no intervals: those come from how far the folds' fits differ, and there are no folds.");
        }
        if (!by.isEmpty()) {
            result.line("Each " + by + " was fitted alone, and parameters.csv has the values.");
        }
        for (int at = 0; at < results.ranking().size() && recovery > 0; at++) {
            String rule = results.ranking().get(at).fit().model().name();
            result.line(rule + " came first in " + Math.round(results.shareWon(rule, rule) * recovery) + " of the "
                    + recovery + " studies simulated from it.");
        }
    }

    private static String interval(Estimate loss) {
        return loss.hasInterval() ? number(loss.low(), 3) + " to " + number(loss.high(), 3) : "-";
    }

    private static boolean isNone(String text) {
        return text.equalsIgnoreCase("none");
    }

    private static boolean isCount(String text) {
        return text.matches("-?\\d{1,9}");
    }
}
