package dev.wordlearn.lab;

import dev.wordlearn.Table;
import dev.wordlearn.lab.internal.read.Labels;
import dev.wordlearn.lab.internal.search.Split;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a {@link Fit} found, as objects and as tables. Immutable and thread-safe. */
public final class FitResults {
    private final Design design;
    private final Objective objective;
    private final @Nullable Folds folds;
    private final RankedBy rankedBy;
    private final Baselines baselines;
    private final List<ModelFit> fits;
    private final List<Standing> ranking;
    private final List<ModelRecovery> recovery;
    private final Map<String, Object> facts;

    FitResults(
            Design design,
            Objective objective,
            @Nullable Folds folds,
            List<List<Split>> splits,
            RankedBy rankedBy,
            List<ModelFit> fits,
            List<ModelRecovery> recovery,
            Map<String, Object> facts) {
        this.design = design;
        this.objective = objective;
        this.folds = folds;
        this.fits = fits;
        this.recovery = List.copyOf(recovery);
        this.facts = Collections.unmodifiableMap(facts);
        this.rankedBy = rankedBy;
        ranking = Standing.of(design, objective, fits, rankedBy);
        baselines = Baselines.of(design, objective, splits);
    }

    /** Returns the design. */
    public Design design() {
        return design;
    }

    /** Returns what was made small. */
    public Objective objective() {
        return objective;
    }

    /** Returns the folds, if the fit was cross-validated. */
    public Optional<Folds> folds() {
        return Optional.ofNullable(folds);
    }

    /** Returns each model's fit, in the order given. */
    public List<ModelFit> fits() {
        return fits;
    }

    /** Returns the models from best to worst, unless they are {@link #rankedBy} nothing. */
    public List<Standing> ranking() {
        return ranking;
    }

    /** Returns the fits to simulated studies, of which there are none without {@link Fit#withRecovery}. */
    public List<ModelRecovery> recovery() {
        return recovery;
    }

    /** Returns the share of the studies simulated from one model in which another came first, or NaN if there are none. */
    public double shareWon(String generator, String rule) {
        return recovery.stream()
                .filter(refit ->
                        refit.generator().equals(generator) && refit.rule().equals(rule))
                .mapToInt(refit -> refit.won() ? 1 : 0)
                .average()
                .orElse(Double.NaN);
    }

    /** Returns what put the models in order. */
    public RankedBy rankedBy() {
        return rankedBy;
    }

    /** Returns the losses that a learner must beat to be of any use. */
    public Baselines baselines() {
        return baselines;
    }

    /** Tells whether any model beats both baselines, by BIC if that ranks them and otherwise by its loss. */
    public boolean beatsBaselines() {
        if (rankedBy == RankedBy.BIC) {
            double responses = objective.groups(design).sumOnce(group -> objective.weight(design, group));
            return isBelow(
                    ranking.get(0).bic(),
                    Standing.bic(0, responses, -responses * baselines.chance()),
                    Standing.bic(fits.get(0).groups().size(), responses, -responses * baselines.mean()));
        }
        return ranking.stream().anyMatch(one -> isBelow(one.loss().value(), baselines.chance(), baselines.mean()));
    }

    /** Returns a sentence for each thing that must be known before the first model is taken for a good one. */
    public List<String> cautions() {
        List<String> cautions = new ArrayList<>();
        if (rankedBy == RankedBy.NOTHING) {
            cautions.add("There is no ranking: with one condition, or one set of responses, nothing can be held out."
                    + " With response_counts, --objective likelihood ranks by BIC");
        }
        if (!beatsBaselines()) {
            cautions.add("No learner beats the baselines, which are chance and people's mean accuracy");
        }
        return cautions;
    }

    /** Returns all that determines the results, for a record of them. */
    public Map<String, Object> facts() {
        return facts;
    }

    /** Returns a sentence for each model with no finite result, parameter on a bound, and copy across folds. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        for (Standing standing : ranking) {
            if (!Double.isFinite(standing.loss().value())) {
                warnings.add(standing.fit().model().name()
                        + (rankedBy == RankedBy.NOTHING ? " has no loss" : " is ranked last") + ", because "
                        + (standing.fit().predictions().diverged() > 0
                                ? "its strengths diverge in some condition"
                                : "it rules out a response that people made; free or set its lapse"));
            }
        }
        Map<String, List<String>> foldsByBound = new LinkedHashMap<>();
        for (ModelFit fit : fits) {
            for (FoldFit fold : fit.fits()) {
                fold.onBound()
                        .forEach((name, range) -> foldsByBound
                                .computeIfAbsent(
                                        (name.contains(".") ? "" : fit.model().name() + ".") + name
                                                + " ended on a bound of its range, " + range,
                                        key -> new ArrayList<>())
                                .add(fold.group().isEmpty() ? fold.fold() : fold.group()));
            }
        }
        int groups = fits.get(0).groups().size();
        foldsByBound.forEach((bound, all) -> {
            List<String> names = all.stream().distinct().toList();
            if (groups > 1) {
                warnings.add(bound + ", in " + names.size() + " of " + groups + " groups (" + Labels.some(names) + ")");
            } else {
                warnings.add(bound + (folds == null ? "" : " (folds: " + String.join(", ", names) + ")"));
            }
        });
        if (folds != null) {
            folds.copiesApart(design, objective).ifPresent(warnings::add);
        }
        return warnings;
    }

    /** Returns the tables by the names of their files. That of the recovery has rows only if it was asked for. */
    public Map<String, Table> tables() {
        Map<String, Table> tables = new LinkedHashMap<>();
        tables.put("ranking", rankingTable());
        tables.put("parameters", parametersTable());
        tables.put("fits", fitsTable());
        tables.put("predictions", predictionsTable());
        tables.put(
                "recovery",
                new Table(ModelRecovery.COLUMNS, () -> recovery.stream().map(ModelRecovery::row)));
        return tables;
    }

    /** Returns a row for each model, group and free parameter, from the fit to everything. */
    public Table parametersTable() {
        return new Table(
                List.of("rule", "group", "parameter", "value", "low", "high"),
                () -> fits.stream()
                        .flatMap(fit -> fit.groups().stream()
                                .flatMap(group -> group.parameters().entrySet().stream()
                                        .map(one -> List.of(
                                                fit.model().name(),
                                                group.group(),
                                                one.getKey(),
                                                one.getValue().value(),
                                                one.getValue().low(),
                                                one.getValue().high())))));
    }

    /** Returns a row for each model, group and fold. */
    public Table fitsTable() {
        return Table.of(fits.stream()
                .flatMap(fit -> fit.fits().stream().map(fold -> fold.row(fit)))
                .toList());
    }

    /** Returns a row for each model and item. With folds, each comes from the fit that did not see its condition. */
    public Table predictionsTable() {
        return new Table(
                Stream.of(List.of("rule"), Predictions.columns(design), List.of("fold"))
                        .flatMap(List::stream)
                        .toList(),
                () -> fits.stream().flatMap(fit -> design.places().map(place -> row(fit, place))));
    }

    /** Returns a row for each model, best first. */
    public Table rankingTable() {
        return Table.of(ranking.stream().map(this::row).toList());
    }

    /** Returns the ranking as JSON would hold it, with null for what is not finite. */
    public Map<String, @Nullable Object> summary() {
        Map<String, @Nullable Object> summary = new LinkedHashMap<>();
        summary.put("cross_validated", folds != null);
        summary.put("ranked_by", rankedBy.name().toLowerCase(Locale.ROOT));
        summary.put(
                "baselines",
                Predictions.finite(new TreeMap<>(Map.of("chance", baselines.chance(), "mean", baselines.mean()))));
        summary.put("beats_baselines", beatsBaselines());
        summary.put("noise_floor", design.noiseFloor());
        summary.put(
                "ranking",
                ranking.stream().map(this::row).map(Predictions::finite).toList());
        return Predictions.finite(summary);
    }

    /** A learner that only guesses ties with chance, whichever way the sums round. */
    private static boolean isBelow(double value, double chance, double mean) {
        return value < Math.min(chance, mean) * (1 - 1e-9);
    }

    private List<? extends @Nullable Object> row(ModelFit fit, Design.Place place) {
        List<@Nullable Object> row = new ArrayList<>();
        row.add(fit.model().name());
        row.addAll(fit.predictions().row(place));
        row.add(
                folds == null
                        ? Folds.ALL
                        : folds.byCondition()
                                .get(design.conditions().get(place.condition()).name()));
        return row;
    }

    private Map<String, @Nullable Object> row(Standing standing) {
        ModelFit fit = standing.fit();
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        row.put("rank", rankedBy == RankedBy.NOTHING ? null : standing.rank());
        row.put("rule", fit.model().name());
        row.putAll(standing.loss().columns("loss"));
        row.putAll(standing.behind().columns("behind"));
        row.put("weighted_sse", fit.predictions().weightedSse());
        row.put("r", fit.predictions().r());
        row.put("log_likelihood", fit.predictions().logLikelihood());
        row.put("in_sample_weighted_sse", fit.overall().weightedSse());
        row.put("set", fit.groups().size() == 1 ? fit.overall().set() : "");
        row.put("k", fit.freeParameters());
        row.put("aic", standing.aic());
        row.put("bic", standing.bic());
        row.put("chance_loss", baselines.chance());
        row.put("mean_loss", baselines.mean());
        return row;
    }
}
