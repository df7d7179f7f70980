package dev.wordlearn.benchmarks.harness.jmh;

import java.util.Arrays;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.StatUtils;

/**
 * An estimate of a positive quantity with its 95% confidence interval. The work is done on logarithms, because a
 * machine's noise multiplies times. One sample gives an interval from 0 to infinity. Immutable. */
public record Interval(double estimate, double low, double high) {
    private static final double CONFIDENCE = 0.95;

    /**
     * Estimates the centre of independent samples by the 20% trimmed mean, with Tukey and McLaughlin's interval, so
     * that one fork in five may be wild. Below five samples nothing is trimmed, and this is Student's interval.
     */
    public static Interval of(double... samples) {
        double[] logs = Arrays.stream(samples).map(Math::log).sorted().toArray();
        int count = logs.length;
        int trimmed = count / 5;
        int kept = count - 2 * trimmed;
        double[] winsorized = Arrays.stream(logs)
                .map(value -> Math.max(logs[trimmed], Math.min(value, logs[count - 1 - trimmed])))
                .toArray();
        double squaredError = StatUtils.variance(winsorized) * (count - 1) / (kept * (kept - 1.0));
        return around(StatUtils.mean(logs, trimmed, kept), squaredError, kept - 1);
    }

    /** Estimates head over base from forks that were not paired, by Welch's interval. */
    public static Interval ofRatio(double[] head, double[] base) {
        double[] headLogs = Arrays.stream(head).map(Math::log).toArray();
        double[] baseLogs = Arrays.stream(base).map(Math::log).toArray();
        double headError = StatUtils.variance(headLogs) / head.length;
        double baseError = StatUtils.variance(baseLogs) / base.length;
        double squaredError = headError + baseError;
        double freedom = Math.min(head.length, base.length) - 1;
        if (freedom > 0 && squaredError > 0) {
            freedom = squaredError
                    * squaredError
                    / (headError * headError / (head.length - 1) + baseError * baseError / (base.length - 1));
        }
        return around(StatUtils.mean(headLogs) - StatUtils.mean(baseLogs), squaredError, freedom);
    }

    private static Interval around(double centre, double squaredError, double freedom) {
        double margin = freedom > 0
                ? new TDistribution(freedom).inverseCumulativeProbability((1 + CONFIDENCE) / 2)
                        * Math.sqrt(squaredError)
                : Double.POSITIVE_INFINITY;
        return new Interval(Math.exp(centre), Math.exp(centre - margin), Math.exp(centre + margin));
    }

    /** Returns an estimate that has no interval. */
    public static Interval unbounded(double estimate) {
        return new Interval(estimate, 0, Double.POSITIVE_INFINITY);
    }

    public boolean isBounded() {
        return Double.isFinite(high);
    }
}
