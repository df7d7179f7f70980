package dev.wordlearn.benchmarks.harness.jmh;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.hipparchus.stat.StatUtils;

/**
 * What JMH measured for one case. Safe to share, since nothing writes to its arrays.
 *
 * @param seconds the time of an operation, by fork and then by iteration, whatever mode it was measured in
 * @param bytes bytes allocated per operation in each fork, or none where the GC profiler did not run
 * @param secondsPerInputByte the pace of a reader, which counts its input
 * @param iterationSeconds how long an iteration was meant to last
 * @param environment the JDK, JVM flags and the like, by a name fit to show
 */
public record Timing(
        Case subject,
        double[][] seconds,
        double[] bytes,
        OptionalDouble secondsPerInputByte,
        double iterationSeconds,
        Map<String, String> environment) {

    /** Reduces each fork to its median, which a pause or a late compilation does not move. */
    public double[] forks() {
        return Arrays.stream(seconds).mapToDouble(Timing::median).toArray();
    }

    public double typicalSeconds() {
        return median(forks());
    }

    public OptionalDouble typicalBytes() {
        return bytes.length == 0 ? OptionalDouble.empty() : OptionalDouble.of(median(bytes));
    }

    public Optional<Trend> trend() {
        return Trend.in(seconds);
    }

    public static double median(double[] values) {
        return StatUtils.percentile(values, 50);
    }
}
