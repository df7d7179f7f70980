package dev.wordlearn.simulation.development;

/**
 * A value with its 95% interval. What the words are too few or too alike to give is NaN. Immutable and thread-safe.
 *
 * @param value the value on all the words
 * @param low the interval's lower end
 * @param high the interval's upper end
 */
public record Estimate(double value, double low, double high) {}
