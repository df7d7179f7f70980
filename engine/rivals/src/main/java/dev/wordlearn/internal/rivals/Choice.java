package dev.wordlearn.internal.rivals;

import dev.wordlearn.learner.Parameter;
import java.util.Arrays;
import java.util.List;

/**
 * The choice rules and their parameters. Each rule replaces the strengths from {@code from} to {@code to} by
 * probabilities, which are NaN if a strength is NaN or infinitely large. Thread-safe.
 */
public final class Choice {
    public static final Parameter RULE = Parameter.choice(
            "choice", "luce", List.of("luce", "softmax", "recall", "referent"), "How strengths become choices.");
    public static final Parameter EXPONENT = Parameter.number(
                    "choice-exponent", 1, "How sharply luce, softmax and referent favour the strongest object.")
            .above(0)
            .searchedOnLogScale(0.01, 10);
    public static final Parameter EXCLUSIVITY = Parameter.number(
                    "exclusivity", 0, "How strongly a guess under recall avoids other words' objects.")
            .atLeast(0)
            .searched(0, 10);
    public static final Parameter LAPSE = Parameter.number("lapse", 0, "The share of responses made at random.")
            .between(0, 1)
            .searched(0, 1);
    public static final Parameter AVERAGE = Parameter.choice(
            "average",
            "choices",
            List.of("choices", "strengths"),
            "What is averaged over a stochastic learner's participants.");

    public static final List<Parameter> PARAMETERS = List.of(RULE, EXPONENT, EXCLUSIVITY, LAPSE, AVERAGE);

    /** A learner that has it learns the same at any value, and gives each word strengths that sum to it or to 0. */
    public static final Parameter RETRIEVAL = Parameter.number(
                    "retrieval", 0.75, "The chance of retrieving the strongest object, under readout=best.")
            .between(0, 1)
            .searched(0, 1);

    private Choice() {}

    /** Chooses in proportion to a power of the positive strengths. */
    public static void luce(double[] values, int from, int to, double exponent) {
        double total = keepPositive(values, from, to);
        if (exponent != 1 && total > 0) {
            double largest = largest(values, from, to);
            total = 0;
            for (int i = from; i < to; i++) {
                values[i] = values[i] == 0 ? 0 : Math.pow(values[i] / largest, exponent);
                total += values[i];
            }
        }
        normalise(values, from, to, total);
    }

    /** Chooses in proportion to the exponentials of the strengths. */
    public static void softmax(double[] values, int from, int to, double exponent) {
        double largest = largest(values, from, to);
        double total = 0;
        for (int i = from; i < to && largest != Double.NEGATIVE_INFINITY; i++) {
            values[i] = Math.exp(exponent * (values[i] - largest));
            total += values[i];
        }
        normalise(values, from, to, total);
    }

    /**
     * Takes each strength as the chance of recalling its object, and otherwise guesses.
     *
     * @param claims from 0, each object's strength with the other words; overwritten, and unread if exclusivity is 0
     */
    public static void recall(double[] values, int from, int to, double[] claims, double exclusivity) {
        double recalled = keepPositive(values, from, to);
        if (!(recalled < 1)) {
            normalise(values, from, to, recalled);
        } else if (exclusivity == 0) {
            double guess = (1 - recalled) / (to - from);
            for (int i = from; i < to; i++) {
                values[i] += guess;
            }
        } else {
            for (int i = 0; i < to - from; i++) {
                claims[i] = -claims[i];
            }
            softmax(claims, 0, to - from, exclusivity);
            for (int i = from; i < to; i++) {
                values[i] += (1 - recalled) * claims[i - from];
            }
        }
    }

    /** Mixes probabilities with a choice at random. */
    public static void lapse(double[] values, int from, int to, double lapse) {
        double atRandom = lapse / (to - from);
        for (int i = from; i < to; i++) {
            values[i] = (1 - lapse) * values[i] + atRandom;
        }
    }

    private static double keepPositive(double[] values, int from, int to) {
        double total = 0;
        for (int i = from; i < to; i++) {
            values[i] = values[i] < 0 ? 0 : values[i];
            total += values[i];
        }
        return total;
    }

    private static double largest(double[] values, int from, int to) {
        double largest = Double.NEGATIVE_INFINITY;
        for (int i = from; i < to; i++) {
            largest = Math.max(largest, values[i]);
        }
        return largest;
    }

    private static void normalise(double[] values, int from, int to, double total) {
        if (total > 0 && total < Double.POSITIVE_INFINITY) {
            for (int i = from; i < to; i++) {
                values[i] /= total;
            }
        } else {
            Arrays.fill(values, from, to, total == 0 ? 1.0 / (to - from) : Double.NaN);
        }
    }
}
