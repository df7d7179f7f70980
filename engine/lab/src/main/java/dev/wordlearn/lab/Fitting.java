package dev.wordlearn.lab;

import dev.wordlearn.internal.Workers;
import dev.wordlearn.lab.internal.run.Setting;
import dev.wordlearn.lab.internal.search.Dimension;
import dev.wordlearn.lab.internal.search.LearnerSearch;
import dev.wordlearn.lab.internal.search.LearnerSearch.Best;
import dev.wordlearn.lab.internal.search.Sample;
import dev.wordlearn.lab.internal.search.Split;
import dev.wordlearn.simulation.development.Estimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs the searches of a {@link Fit}, and puts what they find together. Thread-safe. */
final class Fitting {
    private final List<Model> models;
    private final Function<Setting, List<Dimension>> dimensions;
    private final Objective objective;
    private final RunOptions options;

    /** Group by group. */
    private final List<List<Split>> splits;

    /** A learner that stands in several models is fitted once. */
    private final Map<List<Object>, LearnerSearch> searches = new LinkedHashMap<>();

    Fitting(
            List<Model> models,
            Function<Setting, List<Dimension>> dimensions,
            Objective objective,
            RunOptions options,
            List<List<Split>> splits,
            int effort) {
        this.models = models;
        this.dimensions = dimensions;
        this.objective = objective;
        this.options = options;
        this.splits = splits;
        Model.learnersOf(models)
                .forEach(learner -> searches.computeIfAbsent(
                        identity(learner), key -> new LearnerSearch(learner, dimensions.apply(learner), effort)));
    }

    long work() {
        return searches.values().stream()
                .flatMapToLong(search -> splits.stream().mapToLong(own -> search.work(own.size())))
                .sum();
    }

    /** Fits the design that the splits were made for, or a simulation of it. */
    List<ModelFit> fit(Design design, Workers workers, Consumer<String> stages) {
        Sample target = new Sample(
                design.sittings(),
                design.evidence(objective),
                options.participants(),
                options.seed(),
                workers.threads() > 1);
        Map<Object, List<List<Best>>> found = new HashMap<>();
        searches.forEach((key, search) -> {
            stages.accept("Fitting " + key.get(0) + " (" + (found.size() + 1) + " of " + searches.size() + "): "
                    + search.describe());
            found.put(
                    key,
                    workers.map(
                            splits.size(),
                            group ->
                                    search.run(target, splits.get(group), objective == Objective.LIKELIHOOD, workers)));
        });
        return models.stream()
                .map(model -> assemble(
                        design,
                        model,
                        model.learners().stream()
                                .map(learner -> Objects.requireNonNull(found.get(identity(learner))))
                                .toList()))
                .toList();
    }

    private static List<Object> identity(Setting learner) {
        return List.of(learner.kind().name(), new Model(List.of(learner)).given());
    }

    /** Takes what was found by learner, then group, then split. */
    private ModelFit assemble(Design design, Model model, List<List<List<Best>>> found) {
        BiFunction<Integer, Integer, List<Best>> parts = (group, split) ->
                found.stream().map(ofLearner -> ofLearner.get(group).get(split)).toList();
        Map<String, double[][]> byFold = new LinkedHashMap<>();
        splits.forEach(own -> own.forEach(split -> byFold.computeIfAbsent(
                split.fold(), fold -> new double[design.conditions().size()][])));
        double[][] heldOut = new double[design.conditions().size()][];
        for (int group = 0; group < splits.size(); group++) {
            int[] members = splits.get(group).get(0).seen();
            for (int at = 0; at < splits.get(group).size(); at++) {
                Split split = splits.get(group).get(at);
                // The fit to everything comes first, and stands in for a fold that the group has no part in.
                Collection<double[][]> filled = at == 0
                        ? byFold.values()
                        : Collections.singleton(Objects.requireNonNull(byFold.get(split.fold())));
                for (int i = 0; i < members.length; i++) {
                    int member = i;
                    double[] choices = Predictions.mean(parts.apply(group, at).stream()
                            .map(part -> part.choices().get(member))
                            .toList());
                    filled.forEach(fold -> fold[members[member]] = choices);
                    if (at == 0 || Arrays.binarySearch(split.heldOut(), members[i]) >= 0) {
                        heldOut[members[i]] = choices;
                    }
                }
            }
        }
        List<FoldFit> fits = new ArrayList<>();
        for (int group = 0; group < splits.size(); group++) {
            List<List<Best>> bySplit = new ArrayList<>();
            for (int at = 0; at < splits.get(group).size(); at++) {
                bySplit.add(parts.apply(group, at));
            }
            for (int at = 0; at < bySplit.size(); at++) {
                Split split = splits.get(group).get(at);
                fits.add(foldFit(
                        model,
                        split,
                        bySplit.get(at),
                        bySplit.subList(1, at == 0 ? bySplit.size() : 1),
                        new Predictions(design, Arrays.asList(Objects.requireNonNull(byFold.get(split.fold()))))));
            }
        }
        return new ModelFit(model, fits, new Predictions(design, List.of(heldOut)));
    }

    /** The fits that each left a fold out give the intervals. */
    private FoldFit foldFit(
            Model model, Split split, List<Best> parts, List<List<Best>> folds, Predictions predictions) {
        Map<String, Estimate> fitted = new LinkedHashMap<>();
        Map<String, String> onBound = new LinkedHashMap<>();
        for (int part = 0; part < parts.size(); part++) {
            Setting learner = model.learners().get(part);
            List<Dimension> own = dimensions.apply(learner);
            for (int i = 0; i < own.size(); i++) {
                Dimension dimension = own.get(i);
                String name = model.nameOf(learner, dimension.parameter());
                double place = parts.get(part).point()[i];
                double[] others = new double[parts.get(part).steady() ? folds.size() : 0];
                for (int fold = 0; fold < others.length; fold++) {
                    others[fold] = folds.get(fold).get(part).point()[i];
                }
                fitted.put(name, dimension.estimate(place, others));
                if (dimension.isOnBound(place)) {
                    onBound.put(name, dimension.rangeText());
                }
            }
        }
        return new FoldFit(split, new Model(parts.stream().map(Best::learner).toList()), fitted, onBound, predictions);
    }
}
