package dev.wordlearn.reports.internal;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.StatUtils;

/**
 * A point on a figure: a mean {@code y} of {@code n} values, and its 95% confidence interval by Student's t. What too
 * few values leave unknown is NaN. Immutable and thread-safe.
 */
public record Estimate(double x, double y, double low, double high, int n) {
    /** A quantile is found by iteration, and a page asks for the same few thousands of times. */
    private static final Map<Integer, Double> QUANTILES = new ConcurrentHashMap<>();

    /** Leaves out NaN, which stands for a missing value. */
    public static Estimate of(double x, double... values) {
        double[] known =
                Arrays.stream(values).filter(value -> !Double.isNaN(value)).toArray();
        return ofMoments(x, StatUtils.mean(known), StatUtils.variance(known), known.length);
    }

    /** Takes the sample variance, whose divisor is {@code n - 1}. */
    public static Estimate ofMoments(double x, double mean, double variance, int n) {
        double half = n < 2 ? Double.NaN : quantile(n - 1) * Math.sqrt(variance / n);
        return new Estimate(x, mean, mean - half, mean + half, n);
    }

    /** Drops the digits that no figure can show, which would be most of a page's data. */
    public Estimate rounded() {
        return new Estimate(x, round(y), round(low), round(high), n);
    }

    /** Rounds one value as {@link #rounded()} does. */
    public static double round(double value) {
        return Math.rint(value * 1e5) / 1e5;
    }

    private static double quantile(int degrees) {
        return QUANTILES.computeIfAbsent(degrees, key -> new TDistribution(key).inverseCumulativeProbability(0.975));
    }
}
