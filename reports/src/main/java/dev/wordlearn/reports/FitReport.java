package dev.wordlearn.reports;

import dev.wordlearn.internal.files.OutputFile;
import dev.wordlearn.internal.files.Outputs;
import dev.wordlearn.lab.Design;
import dev.wordlearn.lab.FitResults;
import dev.wordlearn.lab.FoldFit;
import dev.wordlearn.lab.ModelFit;
import dev.wordlearn.lab.ModelRecovery;
import dev.wordlearn.lab.Objective;
import dev.wordlearn.lab.RankedBy;
import dev.wordlearn.lab.Standing;
import dev.wordlearn.reports.internal.Page;
import dev.wordlearn.simulation.development.Estimate;
import dev.wordlearn.simulation.development.Losses;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.correlation.PearsonsCorrelation;

/**
 * A fit as CSV files and a page that works offline: the learners ranked, each against people, their parameters, and
 * what simulated studies recover. Thread-safe.
 */
public final class FitReport {
    /** With more groups than this, the page gives the spread of their values. */
    private static final int MOST_GROUPS = 12;

    private FitReport() {}

    record Ranked(
            String rank,
            String rule,
            String loss,
            String interval,
            String behind,
            String gap,
            boolean close,
            String r,
            String bic) {}

    record Fitted(String rule, String fixed, List<Value> values) {}

    record Value(String group, String parameter, String value, String interval) {}

    /** The shares of a generator's studies that each learner won. */
    record Wins(String generator, List<Share> shares) {}

    record Share(String text, double shade, boolean own) {}

    record Refitted(String parameter, String truth, String median, String range, String r) {}

    /** Returns the files that {@link #write} replaces in a folder, besides each CSV's {@code .meta.json}. */
    public static List<Path> files(Path folder) {
        return Stream.of("fits.csv", "predictions.csv", "ranking.csv", "parameters.csv", "recovery.csv", "report.html")
                .map(folder::resolve)
                .toList();
    }

    /** Returns where the page goes in a folder. */
    public static Path page(Path folder) {
        return folder.resolve("report.html");
    }

    /**
     * Writes the {@link #files} together. It replaces none that wordlearn did not write.
     *
     * @param sources what else to record, such as the names of the input files
     */
    public static void write(FitResults results, Path folder, Map<String, ?> sources) {
        new Outputs(false).writesInto(folder, files(folder)).write(outputs(results, folder, sources));
    }

    /** Returns those files, for a command to write. */
    public static List<OutputFile> outputs(FitResults results, Path folder, Map<String, ?> sources) {
        Map<String, Object> facts = new LinkedHashMap<>(sources);
        facts.putAll(results.facts());
        List<OutputFile> outputs = new ArrayList<>();
        results.tables().forEach((name, table) -> {
            Path file = folder.resolve(name + ".csv");
            // An earlier fit's recovery must not pass for this one's.
            if (!name.equals("recovery") || !results.recovery().isEmpty() || Files.exists(file)) {
                outputs.add(OutputFile.table(file, facts, table));
            }
        });
        FitFigures figures = FitFigures.of(results);
        outputs.add(new Page("Learners fitted to people")
                .body(FitReport.class, "fit.mustache", model(results, figures))
                .data(figures)
                .script(FitReport.class, "charts.js")
                .script(FitReport.class, "fit.js")
                .provenance(facts)
                .at(page(folder)));
        return outputs;
    }

    private static Map<String, Object> model(FitResults results, FitFigures figures) {
        Design design = results.design();
        List<Ranked> ranking = results.ranking().stream().map(FitReport::ranked).toList();
        boolean bySse = results.objective() == Objective.SSE;
        Map<String, Object> model = new LinkedHashMap<>();
        model.put("learners", Numbers.count(ranking.size(), "learner"));
        model.put("items", Numbers.count(design.itemCount(), design.isOfPeople() ? "response" : "item"));
        String unit = design.isOfPeople() ? "participant" : "condition";
        model.put("people", design.isOfPeople());
        model.put("unit", unit);
        model.put("conditions", Numbers.count(design.conditions().size(), unit));
        model.put("scored", design.hasHumanData());
        int groups = results.fits().get(0).groups().size();
        model.put("groups", groups > 1 ? Numbers.count(groups, "group") : "");
        model.put("spread", groups > MOST_GROUPS);
        int studies = results.recovery().stream()
                .mapToInt(ModelRecovery::dataset)
                .max()
                .orElse(0);
        model.put("recovery", studies == 0 ? "" : Numbers.count(studies, "simulation"));
        model.put(
                "wins",
                results.ranking().stream()
                        .map(generator -> wins(results, generator.fit().model().name()))
                        .toList());
        model.put(
                "recovered",
                figures.recovered().stream().map(FitReport::refitted).toList());
        model.put(
                "folds",
                results.folds()
                        .map(folds -> Numbers.count(folds.names().size(), "fold"))
                        .orElse(""));
        model.put("measure", bySse ? "weighted SSE" : "negative log likelihood per response");
        model.put("bySse", bySse);
        model.put("floor", bySse && !Double.isNaN(design.noiseFloor()) ? Numbers.score(design.noiseFloor()) : "");
        Standing first = results.ranking().get(0);
        boolean byBic = results.rankedBy() == RankedBy.BIC;
        boolean oneGroup = byBic || results.rankedBy() == RankedBy.NOTHING;
        model.put(
                "best", first.rank() == 1 && Double.isFinite(first.loss().value()) ? ranking.subList(0, 1) : List.of());
        model.put("byBic", byBic);
        model.put("oneGroup", oneGroup);
        model.put("gaps", ranking.size() > 1 && !oneGroup);
        model.put("chance", Numbers.score(results.baselines().chance()));
        model.put("mean", Numbers.score(results.baselines().mean()));
        model.put("cautions", results.cautions());
        model.put("several", ranking.size() > 1);
        model.put("intervals", first.loss().hasInterval());
        model.put("fewest", Losses.FEWEST);
        model.put("ranking", ranking);
        model.put("warnings", results.warnings());
        model.put(
                "fits",
                results.ranking().stream()
                        .map(standing -> fitted(standing.fit()))
                        .toList());
        return model;
    }

    private static Ranked ranked(Standing standing) {
        boolean best = standing.rank() == 1;
        Estimate behind = standing.behind();
        return new Ranked(
                standing.rank() == 0 ? "" : String.valueOf(standing.rank()),
                standing.fit().model().name(),
                Numbers.score(standing.loss().value()),
                range(standing.loss()),
                best ? "" : Numbers.score(behind.value()),
                best ? "" : range(behind),
                !best && behind.low() <= 0,
                Numbers.fixed(standing.fit().predictions().r(), 2),
                Numbers.fixed(standing.bic(), 1));
    }

    /** A gap may be negative, where a dash between the ends would read as a sign. */
    private static String range(Estimate interval) {
        return interval.hasInterval()
                ? Numbers.score(interval.low()) + " to " + Numbers.score(interval.high())
                : Numbers.MISSING;
    }

    private static Fitted fitted(ModelFit fit) {
        List<FoldFit> groups = fit.groups();
        List<Value> values = new ArrayList<>();
        for (String name : fit.overall().parameters().keySet()) {
            List<Estimate> estimates = groups.stream()
                    .map(group -> Objects.requireNonNull(group.parameters().get(name)))
                    .toList();
            if (groups.size() > MOST_GROUPS) {
                Estimate spread =
                        spread(estimates.stream().mapToDouble(Estimate::value).toArray());
                values.add(new Value("median", name, digits(spread.value()), ends(spread)));
                continue;
            }
            for (int at = 0; at < groups.size(); at++) {
                values.add(new Value(
                        groups.get(at).group(), name, digits(estimates.get(at).value()), ends(estimates.get(at))));
            }
        }
        return new Fitted(fit.model().name(), fit.fixed(), values);
    }

    private static Wins wins(FitResults results, String generator) {
        return new Wins(
                generator,
                results.ranking().stream()
                        .map(standing -> standing.fit().model().name())
                        .map(rule -> {
                            double share = results.shareWon(generator, rule);
                            return new Share(Math.round(100 * share) + "%", 0.45 * share, rule.equals(generator));
                        })
                        .toList());
    }

    private static Refitted refitted(FitFigures.Recovered one) {
        Estimate truth = spread(one.truth());
        Estimate fitted = spread(one.fitted());
        // A correlation needs more than the two true values of two groups.
        boolean varies = DoubleStream.of(one.truth()).distinct().count() > 2;
        return new Refitted(
                one.parameter(),
                truth.low() < truth.high() ? ends(truth) : digits(truth.value()),
                digits(fitted.value()),
                ends(fitted),
                Numbers.fixed(
                        varies ? new PearsonsCorrelation().correlation(one.truth(), one.fitted()) : Double.NaN, 2));
    }

    /** Returns the median and the middle 80%. */
    private static Estimate spread(double[] values) {
        return new Estimate(
                StatUtils.percentile(values, 50), StatUtils.percentile(values, 10), StatUtils.percentile(values, 90));
    }

    private static String ends(Estimate estimate) {
        return estimate.hasInterval() ? digits(estimate.low()) + " to " + digits(estimate.high()) : Numbers.MISSING;
    }

    private static String digits(double value) {
        return Numbers.significant(value, 3);
    }
}
