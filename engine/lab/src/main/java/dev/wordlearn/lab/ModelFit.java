package dev.wordlearn.lab;

import java.util.List;

/**
 * What a fit found for one model. Immutable and thread-safe.
 *
 * @param model the model as it was given
 * @param fits group by group, the fit to all of it and then one for each fold
 * @param predictions with folds, each from the fit that did not see its condition; otherwise the overall fit's
 */
public record ModelFit(Model model, List<FoldFit> fits, Predictions predictions) {
    /** Returns the fit to every condition, or to the first group under {@link Fit#by}. */
    public FoldFit overall() {
        return fits.get(0);
    }

    /** Returns each group's fit to all of it. Without {@link Fit#by} there is one. */
    public List<FoldFit> groups() {
        return fits.stream().filter(fit -> fit.fold().equals(Folds.ALL)).toList();
    }

    /** Returns the fits that held a fold out. */
    public List<FoldFit> folds() {
        return fits.stream().filter(fit -> !fit.fold().equals(Folds.ALL)).toList();
    }

    /** Returns how many parameters were fitted, in all the groups together. */
    public int freeParameters() {
        return groups().size() * overall().parameters().size();
    }

    /** Returns the values that were set, not fitted and of some effect, as {@code name=value} between spaces. */
    public String fixed() {
        return FoldFit.assignments(model.acting());
    }
}
