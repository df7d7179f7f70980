package dev.wordlearn.lab.internal.search;

import dev.wordlearn.internal.rivals.Choice;
import dev.wordlearn.lab.internal.run.Setting;
import dev.wordlearn.learner.Parameter;
import java.util.List;
import java.util.Optional;

/**
 * A free parameter that only mixes a learner's choices with chance, so that it can be solved for and need not be searched.
 *
 * @param isComplement whether it is the share of responses that are not lapses
 */
record Lapse(Dimension dimension, boolean isComplement) {
    static Optional<Lapse> among(List<Dimension> free, Setting learner) {
        // A failure to retrieve is a lapse only where it ends in an even guess, and nothing else lapses.
        boolean guessesEvenly =
                learner.guessesEvenly() && named(free, Choice.EXCLUSIVITY).isEmpty();
        return named(free, Choice.LAPSE)
                .map(lapse -> new Lapse(lapse, false))
                .or(() -> named(free, Choice.RETRIEVAL)
                        .filter(retrieval -> guessesEvenly)
                        .map(retrieval -> new Lapse(retrieval, true)));
    }

    Setting removedFrom(Setting learner) {
        return learner.with(dimension.parameter(), isComplement ? "1" : "0");
    }

    /** Returns the shares of lapses that the parameter's range allows. */
    Parameter.Search shares() {
        Parameter.Search range = dimension.range();
        return isComplement ? new Parameter.Search(1 - range.most(), 1 - range.least(), false) : range;
    }

    double placeOf(double share) {
        return dimension.placeOf(isComplement ? 1 - share : share);
    }

    private static Optional<Dimension> named(List<Dimension> free, Parameter parameter) {
        return free.stream().filter(one -> one.parameter().equals(parameter)).findFirst();
    }
}
