package dev.wordlearn.lab.internal.run;

/**
 * A test item in numbers. Its choice probabilities lie from {@link #from} to {@link #to} in an array that holds its
 * whole condition's. Thread-safe, as nothing writes to its arrays.
 *
 * @param correct the place of the correct object in the display
 * @param humanAccuracy NaN if unknown
 * @param responseCounts people's choices, in the display's order; empty if unknown
 */
public record Question(int word, int[] display, int correct, int from, double humanAccuracy, int[] responseCounts) {
    public int to() {
        return from + display.length;
    }

    /** Returns the probability of the correct object. */
    public double predicted(double[] choices) {
        return choices[from + correct];
    }
}
