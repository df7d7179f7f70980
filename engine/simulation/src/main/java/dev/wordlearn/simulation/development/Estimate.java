package dev.wordlearn.simulation.development;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/**
 * A value with its 95% interval. What the data are too few or too alike to give is NaN. Immutable and thread-safe.
 *
 * @param value the value on all the data
 * @param low the interval's lower end
 * @param high the interval's upper end
 */
public record Estimate(double value, double low, double high) {
    /** The chance that the truth lies beyond one end. */
    static final double TAIL = 0.025;

    /** Returns a value that has no interval. */
    public static Estimate alone(double value) {
        return new Estimate(value, Double.NaN, Double.NaN);
    }

    /** Tells whether the ends are known. */
    public boolean hasInterval() {
        return !Double.isNaN(low);
    }

    /** Returns the value under a name, and its ends under that name with {@code _low} and {@code _high}. */
    public Map<String, Double> columns(String name) {
        Map<String, Double> columns = new LinkedHashMap<>(Map.of(name, value));
        columns.put(name + "_low", low);
        columns.put(name + "_high", high);
        return columns;
    }

    /** Puts the value and both ends through a function that never falls. */
    public Estimate map(DoubleUnaryOperator rising) {
        return new Estimate(rising.applyAsDouble(value), rising.applyAsDouble(low), rising.applyAsDouble(high));
    }
}
