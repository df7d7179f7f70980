package dev.wordlearn.lab.internal.choice;

/** A learner with a test of its own. Not thread-safe. */
public interface Chooser {
    /** Writes, from {@code at}, the weights to which its choices among the displayed objects are proportional. */
    void weigh(int word, int[] display, double[] weights, int at);
}
