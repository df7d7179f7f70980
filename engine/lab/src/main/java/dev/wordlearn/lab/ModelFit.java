package dev.wordlearn.lab;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a fit found for one model. Immutable and thread-safe.
 *
 * @param model the model as it was given
 * @param overall the fit to every condition
 * @param folds a fit for each fold; empty without cross-validation
 * @param predictions with folds, each from the fit that did not see its condition; otherwise the overall fit's
 */
public record ModelFit(Model model, FoldFit overall, List<FoldFit> folds, Predictions predictions) {
    /** Returns the overall fit and then the folds'. */
    public List<FoldFit> fits() {
        return Stream.concat(Stream.of(overall), folds.stream()).toList();
    }

    /** Returns the values that were set and not fitted, as {@code name=value} between spaces. */
    public String fixed() {
        return FoldFit.assignments(model.given());
    }
}
