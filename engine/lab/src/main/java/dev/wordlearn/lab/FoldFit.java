package dev.wordlearn.lab;

import dev.wordlearn.lab.internal.search.Dimension;
import dev.wordlearn.lab.internal.search.Split;
import dev.wordlearn.simulation.development.Estimate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** A model's best setting for a group's conditions outside one fold, or for all of them. Immutable and thread-safe. */
public final class FoldFit {
    private final Split split;
    private final Model model;
    private final Map<String, Estimate> fitted;
    private final Map<String, String> onBound;
    private final Predictions predictions;

    FoldFit(
            Split split,
            Model model,
            Map<String, Estimate> fitted,
            Map<String, String> onBound,
            Predictions predictions) {
        this.split = split;
        this.model = model;
        this.fitted = Collections.unmodifiableMap(fitted);
        this.onBound = Collections.unmodifiableMap(onBound);
        this.predictions = predictions;
    }

    /** Returns the group that was fitted, which is empty without {@link Fit#by}. */
    public String group() {
        return split.group();
    }

    /** Returns the fold that was held out, or {@link Folds#ALL}. */
    public String fold() {
        return split.fold();
    }

    /** Returns the model with its fitted values, ready for an {@link Experiment}. */
    public Model model() {
        return model;
    }

    /** Returns the fitted values as {@code name=value} between spaces. */
    public String set() {
        return assignments(fitted);
    }

    /** Returns the fitted values. Only a fit to everything has intervals, and only if there were folds. */
    public Map<String, Estimate> parameters() {
        return fitted;
    }

    /** Returns the parameters that ended on a bound, each with the range that was searched. */
    public Map<String, String> onBound() {
        return onBound;
    }

    /** Returns the predictions for every condition, seen or not, each by its own group's setting for this fold. */
    public Predictions predictions() {
        return predictions;
    }

    /** Returns the weighted SSE of the conditions that the search saw. */
    public double weightedSse() {
        return predictions.weightedSse(split.seen());
    }

    /** Returns its row among the fits. The held-out measures are NaN for a fit to everything. */
    Map<String, Object> row(ModelFit fit) {
        Map<String, Object> row = new LinkedHashMap<>();
        row.put("rule", fit.model().name());
        row.put("fold", fold());
        row.put("set", set());
        row.put("weighted_sse", weightedSse());
        row.put("log_likelihood", predictions.logLikelihood(split.seen()));
        row.put("held_out_weighted_sse", predictions.weightedSse(split.heldOut()));
        row.put("held_out_log_likelihood", predictions.logLikelihood(split.heldOut()));
        row.put("fixed", fit.fixed());
        row.put("on_bound", String.join(" ", onBound.keySet()));
        row.put("group", group());
        return row;
    }

    int[] seen() {
        return split.seen();
    }

    static String assignments(Map<String, ?> values) {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + Dimension.text(entry.getValue()))
                .collect(Collectors.joining(" "));
    }
}
