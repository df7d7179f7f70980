package dev.wordlearn.cli;

import static dev.wordlearn.internal.files.TextTable.number;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.Table;
import dev.wordlearn.cli.internal.Subcommand;
import dev.wordlearn.cli.internal.Writes;
import dev.wordlearn.internal.files.OutputFile;
import dev.wordlearn.internal.files.Result;
import dev.wordlearn.internal.files.TextTable;
import dev.wordlearn.lab.Design;
import dev.wordlearn.lab.Experiment;
import dev.wordlearn.lab.Model;
import dev.wordlearn.lab.Predictions;
import dev.wordlearn.lab.SimulatedPeople;
import dev.wordlearn.lab.internal.designs.Findings;
import dev.wordlearn.reports.FindingsReport;
import dev.wordlearn.simulation.Grid;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Trains a learner on an experiment's trials, and predicts its accuracy on each test item.",
            "With no files it draws Yu and Smith's (2007) 2x2, 3x3 and 4x4 designs. --rule A+B is a mixture.",
            "--rule and each parameter take lists and ranges, as in sweep."
        },
        footer = "%nExamples:%n  wordlearn experiment --rule pbv%n"
                + "  wordlearn experiment --design all --rule fas,word-comp,pbv --report findings.html%n"
                + "  wordlearn experiment --trials trials.csv --tests tests.csv --rule might --set memory=12 \\%n"
                + "      --participants 30 --responses responses.csv")
final class ExperimentCommand extends Subcommand {
    @Mixin
    DesignOptions files;

    @Option(
            names = "--design",
            order = 6,
            paramLabel = "NAME",
            completionCandidates = Designs.class,
            description = "In place of files, designs that ship: ${COMPLETION-CANDIDATES}, or all.")
    @Nullable
    String designs;

    @Option(
            names = "--out",
            order = 10,
            paramLabel = "FILE",
            description =
                    "CSV with each item's predicted accuracy. With --people, each response's probability, or the simulated table.")
    @Writes
    @Nullable
    Path predictionsFile;

    @Option(
            names = "--responses",
            order = 11,
            paramLabel = "FILE",
            description = "CSV with each simulated participant's choices.")
    @Writes
    @Nullable
    Path responsesFile;

    @Option(
            names = "--report",
            order = 12,
            paramLabel = "FILE",
            description = "With --design, a page of learners against findings.")
    @Writes
    @Nullable
    Path report;

    @Option(
            names = "--vary",
            order = 13,
            split = ",",
            paramLabel = "NAME",
            description =
                    "A parameter to draw for each simulated person of --people. NAME=LEAST:MOST[:log] gives the range.")
    List<String> varied = new ArrayList<>();

    @Mixin
    LabOptions lab;

    @Override
    protected Result compute(Progress progress) {
        List<Model> models = lab.models(lab.values(this::warn), files.from, Grid::valuesOf);
        lab.refuseInert(designs == null ? models : Findings.tested(designs, models));
        if ((designs != null || models.size() > 1) && (responsesFile != null || isAsked("responses"))) {
            throw new InputException(
                    "--responses takes one learner with one value for each parameter, and no --design");
        }
        if (!varied.isEmpty() && (files.people == null || models.size() > 1)) {
            throw new InputException(
                    "--vary takes --people FILE, and one learner with one value for each other parameter");
        }
        if (designs != null) {
            return findings(designs, models, progress);
        }
        if (report != null) {
            throw new InputException("--report draws the learners against the findings, so it needs --design");
        }
        Design design = files.isGiven() ? files.read(models, this::warn) : Design.yuAndSmith(lab.seed);
        return models.size() > 1 ? several(design, models, progress) : one(design, models.get(0), progress);
    }

    private Result one(Design design, Model model, Progress progress) {
        Experiment experiment = new Experiment(design, model, lab.run());
        Map<String, Object> facts = files.facts();
        facts.putAll(experiment.facts());
        if (!varied.isEmpty()) {
            facts.put("vary", varied);
        }
        Result result = new Result(facts);
        boolean unanswered = design.isOfPeople() && design.responseCount() == 0;
        boolean responds = unanswered || responsesFile != null || isAsked("responses");
        if (design.isOfPeople() && responds) {
            SimulatedPeople people = experiment.simulate(progress, varied.toArray(String[]::new));
            result.table("responses", people.table(), responsesFile);
            if (unanswered) {
                describe(experiment, warned(experiment, people.predictions()), true, result);
                return result.table("predictions", people.predictions().table())
                        .files(
                                predictionsFile == null
                                        ? List.of()
                                        : List.of(OutputFile.table(predictionsFile, facts, people.table())))
                        .totals(people.predictions().summary());
            }
        } else if (!varied.isEmpty()) {
            throw new InputException(
                    "--vary is for simulated people, and this table has its own responses; add --responses FILE");
        } else if (responds) {
            result.table("responses", experiment.respond(progress).table(), responsesFile);
        }
        Predictions predictions = warned(experiment, experiment.predict(progress));
        describe(experiment, predictions, false, result);
        return result.table("predictions", predictions.table(), predictionsFile).totals(predictions.summary());
    }

    private Predictions warned(Experiment experiment, Predictions predictions) {
        if (predictions.diverged() > 0) {
            warn(experiment.model().name() + " diverges under these parameters, so " + predictions.diverged()
                    + " of the " + experiment.design().itemCount() + " items have no prediction");
        }
        return predictions;
    }

    private Result several(Design design, List<Model> models, Progress progress) {
        List<String> measures = List.of("mean_predicted", "weighted_sse", "r", "log_likelihood")
                .subList(0, design.hasHumanData() || design.responseCount() > 0 ? 4 : 1);
        TextTable text = new TextTable(
                Stream.concat(Stream.of("learner"), measures.stream()).toList(), false);
        List<Map<String, @Nullable Object>> summaries = new ArrayList<>();
        List<Table> tables = new ArrayList<>();
        for (Model model : models) {
            Experiment experiment = new Experiment(design, model, lab.run());
            Predictions predictions = warned(experiment, experiment.predict(Progress.NONE));
            Map<String, @Nullable Object> summary = new LinkedHashMap<>(model.facts());
            summary.putAll(predictions.summary());
            summaries.add(summary);
            tables.add(predictions.table());
            text.add(Stream.concat(
                            Stream.of(model.toString()),
                            measures.stream()
                                    .map(name ->
                                            number(summary.get(name) instanceof Double value ? value : Double.NaN, 3)))
                    .toArray(String[]::new));
            progress.advanced(tables.size(), models.size());
        }
        Table stacked = new Table(
                Stream.concat(Stream.of("rule", "set"), tables.get(0).columns().stream())
                        .toList(),
                () -> IntStream.range(0, models.size())
                        .boxed()
                        .flatMap(i -> tables.get(i)
                                .rows()
                                .get()
                                .map(row -> Stream.<@Nullable Object>concat(
                                                Stream.of(
                                                        models.get(i).name(),
                                                        models.get(i).set()),
                                                row.stream())
                                        .toList())));
        Map<String, Object> facts = files.facts();
        facts.putAll(lab.run().facts(design.fingerprint()));
        facts.put("learners", models.stream().map(Model::facts).toList());
        return new Result(facts)
                .lines(text.lines())
                .table("predictions", stacked, predictionsFile)
                .totals(Map.of("learners", summaries));
    }

    private Result findings(String names, List<Model> models, Progress progress) {
        if (files.isGiven()) {
            throw new InputException("--design takes the place of a design's files; give one or the other");
        }
        FindingsReport findings = new FindingsReport(Findings.run(names, models, lab.run(), progress));
        Map<String, Object> facts = files.facts();
        facts.remove("trials");
        facts.put("design", names);
        facts.put("participants", lab.participants);
        facts.put("seed", lab.seed);
        facts.put("learners", models.stream().map(Model::facts).toList());
        return new Result(facts)
                .lines(findings.lines())
                .table("predictions", Table.of(findings.rows()), predictionsFile)
                .totals(Map.of("findings", findings.rows()))
                .files(report == null ? List.of() : List.of(findings.page(report, facts)));
    }

    private void describe(Experiment experiment, Predictions predictions, boolean simulated, Result result) {
        Design design = predictions.design();
        result.line(experiment.model().name()
                + (files.isGiven()
                        ? " on " + (design.isOfPeople() ? files.people : files.trials)
                        : " on designs drawn after Yu and Smith (2007)")
                + (files.from == null ? "" : ", starting from " + files.from)
                + (simulated ? ", simulating " + design.conditions().size() + " people" : "")
                + (experiment.model().isStochastic() && !design.isOfPeople()
                        ? ", mean of " + lab.participants + " participants"
                        : ""));
        TextTable table = new TextTable(
                List.of("condition", "items", "chance", "predicted", simulated ? "simulated" : "human")
                        .subList(0, design.hasHumanData() ? 5 : 4),
                false);
        for (Predictions.Mean mean : predictions.means()) {
            table.add(
                    mean.condition(),
                    String.valueOf(mean.items()),
                    number(mean.chance(), 3),
                    number(mean.predicted(), 3),
                    number(mean.human(), 3));
        }
        result.lines(table.lines());
        if (design.hasHumanData() && !design.isOfPeople()) {
            result.line("Weighted SSE " + number(predictions.weightedSse(), 4) + ", r " + number(predictions.r(), 3)
                    + (Double.isNaN(design.noiseFloor()) ? "" : ", noise floor " + number(design.noiseFloor(), 4)));
        }
        if (design.responseCount() > 0) {
            result.line(String.format(
                    "Log likelihood %s over %,d responses%s",
                    number(predictions.logLikelihood(), 2),
                    design.responseCount(),
                    Double.isInfinite(predictions.logLikelihood())
                            ? ": the learner rules some out; set a lapse above 0"
                            : ""));
        }
    }

    static final class Designs implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Findings.names().iterator();
        }
    }
}
