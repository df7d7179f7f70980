package dev.wordlearn.lab;

import dev.wordlearn.lab.internal.run.Sitting;
import java.util.function.IntFunction;

/** What a fit makes small: a sum of the conditions' losses, over the sum of their weights. Thread-safe. */
public enum Objective {
    /** The weighted sum of squared errors in accuracy. */
    SSE,

    /** The negative log likelihood of people's responses, per response. */
    LIKELIHOOD;

    /** Asks for no choices in a condition that has no human data. */
    double loss(Design design, int[] conditions, IntFunction<double[]> choices) {
        double sum = 0;
        for (int condition : conditions) {
            Sitting sitting = design.sittings().get(condition);
            if (sitting.subjects() > 0) {
                sum += this == SSE
                        ? sitting.subjects() * sitting.squaredError(choices.apply(condition))
                        : -sitting.logLikelihood(choices.apply(condition));
            }
        }
        return sum;
    }

    double weight(Design design, int... conditions) {
        double sum = 0;
        for (int condition : conditions) {
            Sitting sitting = design.sittings().get(condition);
            sum += this == SSE ? sitting.subjects() : (double) sitting.responses();
        }
        return sum;
    }
}
