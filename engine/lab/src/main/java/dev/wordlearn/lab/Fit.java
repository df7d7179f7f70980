package dev.wordlearn.lab;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.internal.Workers;
import dev.wordlearn.internal.rivals.Chance;
import dev.wordlearn.lab.internal.run.Address;
import dev.wordlearn.lab.internal.run.Setting;
import dev.wordlearn.lab.internal.search.Dimension;
import dev.wordlearn.lab.internal.search.Freedom;
import dev.wordlearn.lab.internal.search.Split;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A search for the settings under which models come nearest to people. The learners of a mixture are each fitted
 * alone. Interrupting the thread that runs it ends it with a {@link java.util.concurrent.CancellationException}. Each
 * {@code with} method returns a changed copy. Immutable and thread-safe.
 *
 * <pre>{@code
 * FitResults results = Fit.of(design, Model.of("fas"), Model.of("fas+might")).run(Progress.NONE);
 * }</pre>
 */
public final class Fit {
    private static final int MOST_EFFORT = 100;
    private static final int MOST_RECOVERIES = 10_000;

    /** All that can be chosen. A fit's own is never changed. */
    private static final class Choices implements Cloneable {
        List<Freedom> free = List.of();
        Objective objective = Objective.SSE;
        RunOptions options = RunOptions.defaults();
        int effort = 1;
        String by = "";
        int recoveries;

        /** The folds that were given; or else how many to deal, which is 0 for none. */
        @Nullable
        Folds folds;

        int foldCount = 5;

        @Override
        public Choices clone() {
            try {
                return (Choices) super.clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    private final Design design;
    private final List<Model> models;
    private final Choices chosen;

    private Fit(Design design, List<Model> models, Choices chosen) {
        this.design = design;
        this.models = models;
        this.chosen = chosen;
    }

    /**
     * Fits each model's usual parameters, but those that were set, and cross-validates in five folds. The objective is the
     * likelihood for a people table, and otherwise the weighted SSE.
     */
    public static Fit of(Design design, Model... models) {
        return of(design, List.of(models));
    }

    /** The same, for a list. No two models may have one name. */
    public static Fit of(Design design, List<Model> models) {
        if (models.isEmpty() || models.stream().map(Model::name).distinct().count() < models.size()) {
            throw new InputException("name each rule to fit once");
        }
        return new Fit(design, List.copyOf(models), new Choices()).withObjective(design.usualObjective());
    }

    /**
     * Chooses the free parameters, each as {@code NAME} or {@code RULE.NAME}. They replace the usual ones of the learners
     * that have them, or join those if written as {@code +NAME}. {@code NAME=LEAST:MOST} and {@code NAME=LEAST:MOST:log}
     * give the range too.
     */
    public Fit withFree(String... parameters) {
        List<Freedom> requests = Arrays.stream(parameters).map(Freedom::parse).toList();
        requests.forEach(request -> request.address().actingOwners(Model.learnersOf(models)));
        return with(next -> next.free = requests);
    }

    /** Predicts each of these folds from a fit to the others, and ranks the models by those predictions. */
    public Fit withFolds(Folds folds) {
        return with(next -> next.folds = Folds.of(design, folds.byCondition()));
    }

    /**
     * Deals so many folds from the options' seed, as {@link Folds#drawn} does. One group of conditions leaves nothing to
     * hold out, and then the models are ranked by {@link RankedBy#BIC} or by {@link RankedBy#NOTHING}.
     */
    public Fit withFolds(int count) {
        return withFoldCount(Folds.checked(count));
    }

    /** Holds nothing out, and ranks the models on the conditions that they were fitted to. */
    public Fit withoutFolds() {
        return withFoldCount(0);
    }

    /** Sets the objective. Under the likelihood, {@code lapse} is among every learner's usual parameters. */
    public Fit withObjective(Objective objective) {
        return with(next -> next.objective = objective);
    }

    /**
     * Fits each participant alone, or each group that another column of a people table names, or each condition of any
     * other design. A group of one leaves nothing to hold out.
     */
    public Fit by(String column) {
        return with(next -> next.by = column);
    }

    /** Simulates so many studies from each fitted model, and fits every model to each of them as to the real one. */
    public Fit withRecovery(int studies) {
        if (studies < 0 || studies > MOST_RECOVERIES) {
            throw new InputException("recovery takes up to " + MOST_RECOVERIES + " studies, not " + studies);
        }
        return with(next -> next.recoveries = studies);
    }

    /** Multiplies the points surveyed and the descents made, and so the time, by a number from 1 to 100. */
    public Fit withEffort(int factor) {
        if (factor < 1 || factor > MOST_EFFORT) {
            throw new InputException("effort must be from 1 to " + MOST_EFFORT + ", not " + factor);
        }
        return with(next -> next.effort = factor);
    }

    /** Sets the participants, seed and threads. */
    public Fit withOptions(RunOptions options) {
        return with(next -> next.options = options);
    }

    /**
     * Searches.
     *
     * @throws InputException before any search, if the design lacks the human data or a parameter cannot be freed or
     *     cannot act
     */
    public FitResults run(Progress progress) {
        return run(progress, stage -> {});
    }

    /** Searches, and says in a line which learner it has come to. */
    public FitResults run(Progress progress, Consumer<String> stages) {
        Model.testParameters().forEach(ofTest -> refuseIfInert(ofTest.name()));
        Objective objective = chosen.objective;
        RunOptions options = chosen.options;
        Map<String, int[]> groups = design.groupsBy(chosen.by);
        Folds folds = chosen.folds != null || chosen.foldCount == 0
                ? chosen.folds
                : Folds.drawn(design, objective.groups(design), groups, chosen.foldCount, options.seed())
                        .orElse(null);
        List<List<Split>> splits = Folds.splits(design, groups, folds);
        splits.forEach(own -> own.forEach(this::checkData));
        RankedBy rankedBy = rankedBy(folds);
        if (chosen.recoveries > 0) {
            Simulation.check(design);
        }
        Fitting fitting = new Fitting(models, this::dimensions, objective, options, splits, chosen.effort);
        long work = fitting.work() * (1 + (long) chosen.recoveries * models.size());
        try (Workers workers = new Workers(options.threads(), progress, work)) {
            List<ModelFit> fits = fitting.fit(design, workers, stages);
            List<ModelRecovery> refits = new ArrayList<>();
            for (ModelFit generator : fits) {
                for (int study = 1; study <= chosen.recoveries; study++) {
                    stages.accept("Refitting study " + study + " of " + chosen.recoveries + " from "
                            + generator.model().name());
                    Design simulated = simulate(generator, study, workers);
                    refits.addAll(ModelRecovery.of(
                            generator,
                            study,
                            Standing.of(simulated, objective, fitting.fit(simulated, workers, stage -> {}), rankedBy)));
                }
            }
            return new FitResults(design, objective, folds, splits, rankedBy, fits, refits, facts(folds));
        }
    }

    private Design simulate(ModelFit generator, int study, Workers workers) {
        Model[] byCondition = new Model[design.conditions().size()];
        generator
                .groups()
                .forEach(group -> IntStream.of(group.seen()).forEach(place -> byCondition[place] = group.model()));
        long seed = Chance.seed(
                Chance.seed(chosen.options.seed(), generator.model().name().hashCode()), study);
        return Simulation.run(design, place -> byCondition[place], chosen.options.withSeed(seed), workers, 0)
                .design();
    }

    private Fit withFoldCount(int count) {
        return with(next -> {
            next.folds = null;
            next.foldCount = count;
        });
    }

    private Fit with(Consumer<Choices> change) {
        Choices next = chosen.clone();
        change.accept(next);
        return new Fit(design, models, next);
    }

    private void refuseIfInert(String name) {
        List<Setting> given = Model.learnersOf(models).stream()
                .filter(learner -> learner.isGiven(name))
                .toList();
        if (!given.isEmpty()) {
            new Address("", name).actingOwners(given);
        }
    }

    private RankedBy rankedBy(@Nullable Folds folds) {
        if (folds != null) {
            return RankedBy.HELD_OUT_LOSS;
        } else if (chosen.foldCount == 0) {
            return RankedBy.IN_SAMPLE_LOSS;
        }
        return chosen.objective == Objective.LIKELIHOOD ? RankedBy.BIC : RankedBy.NOTHING;
    }

    private void checkData(Split split) {
        if (chosen.objective.weight(design, split.seen()) == 0) {
            boolean bySse = chosen.objective == Objective.SSE;
            String needed = design.isOfPeople()
                    ? "a chosen object" + (bySse ? " and a correct_object, which the SSE needs" : "")
                    : bySse ? "human_accuracy or response_counts" : "response_counts, which a likelihood needs";
            throw new InputException("there is nothing to fit to: no " + (design.isOfPeople() ? "row" : "test item")
                    + (split.group().isEmpty() ? "" : " of " + chosen.by + " '" + split.group() + "'")
                    + (split.heldOut().length == 0 ? "" : " outside fold " + split.fold()) + " has " + needed);
        }
    }

    private List<Dimension> dimensions(Setting learner) {
        return Freedom.dimensions(learner, chosen.free, chosen.objective == Objective.LIKELIHOOD);
    }

    private Map<String, Object> facts(@Nullable Folds folds) {
        Map<String, Object> facts = chosen.options.facts(design.fingerprint());
        facts.put("objective", chosen.objective.name().toLowerCase(Locale.ROOT));
        facts.put("effort", chosen.effort);
        if (!chosen.by.isEmpty()) {
            facts.put("by", chosen.by);
        }
        if (chosen.recoveries > 0) {
            facts.put("recovery", chosen.recoveries);
        }
        if (folds != null) {
            Map<String, List<String>> members = new LinkedHashMap<>();
            folds.names().forEach(fold -> members.put(fold, new ArrayList<>()));
            folds.byCondition()
                    .forEach((name, fold) ->
                            Objects.requireNonNull(members.get(fold)).add(name));
            facts.put("folds", members);
        }
        Map<String, Object> rules = new LinkedHashMap<>();
        models.forEach(model -> rules.put(model.name(), facts(model)));
        facts.put("rules", rules);
        return facts;
    }

    private Map<String, Object> facts(Model model) {
        Map<String, String> ranges = new LinkedHashMap<>();
        for (Setting learner : model.learners()) {
            dimensions(learner).forEach(one -> ranges.put(model.nameOf(learner, one.parameter()), one.rangeText()));
        }
        Map<String, Object> fixed = model.values();
        fixed.keySet().removeAll(ranges.keySet());
        Map<String, Object> facts = model.origins();
        facts.put("free", FoldFit.assignments(ranges));
        facts.put("fixed", FoldFit.assignments(fixed));
        return facts;
    }
}
