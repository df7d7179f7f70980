package dev.wordlearn.benchmarks.harness.gate;

import dev.wordlearn.benchmarks.harness.jmh.Timing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.TDistribution;

/**
 * Finds lasting steps in a series of timings. It cuts the logarithms into level stretches so that the squared error,
 * plus a price for each cut, is least (optimal partitioning). The price is what the best cut of a flat series would
 * gain as rarely as the false alarm rate allows, by Student's t over every place for a cut. Thread-safe.
 */
public final class ChangePoints {
    /** A level has to hold for this many results to count as lasting. */
    public static final int SHORTEST = 3;

    /** Noise is taken to be at least this, so that a series with none does not alarm at its last digit. */
    private static final double LEAST_NOISE = 0.001;

    /** The median distance between two independent normal values, in standard deviations. */
    private static final double MEDIAN_GAP = 0.954;

    private static final double WILD = 4;

    /**
     * A stretch of results at one level. Immutable.
     *
     * @param to one past its last result
     * @param level their geometric mean, without the wild ones
     */
    public record Stretch(int from, int to, double level) {}

    private ChangePoints() {}

    /** Returns the stretches in order. A flat series is cut with a probability of at most about {@code falseAlarms}. */
    public static List<Stretch> stretches(double[] values, double falseAlarms) {
        int count = values.length;
        double[] logs = Arrays.stream(values).map(Math::log).toArray();
        if (count < 2 * SHORTEST) {
            return List.of(new Stretch(0, count, Timing.median(values)));
        }
        double[] gaps = IntStream.range(1, count)
                .mapToDouble(i -> Math.abs(logs[i] - logs[i - 1]))
                .toArray();
        double roughNoise = Math.max(LEAST_NOISE, Timing.median(gaps) / MEDIAN_GAP);
        double[] tamed = withoutSpikes(logs, roughNoise);
        int places = count - 2 * SHORTEST + 1;
        double critical = new TDistribution(count - 2).inverseCumulativeProbability(1 - falseAlarms / 2 / places);
        // The gaps see past the steps, but are a rough measure. The residuals about a first partition are a good one.
        double noise = noiseAbout(partition(tamed, 2 * Math.log(count) * roughNoise * roughNoise), tamed);
        for (int pass = 0; pass < 2; pass++) {
            noise = noiseAbout(partition(tamed, critical * critical * noise * noise), tamed);
        }
        return partition(tamed, critical * critical * noise * noise);
    }

    /** Replaces a value that is far from the median of the five around it, which leaves a step as it is. */
    private static double[] withoutSpikes(double[] logs, double noise) {
        int window = 2 * SHORTEST - 1;
        double[] tamed = new double[logs.length];
        for (int i = 0; i < logs.length; i++) {
            int from = Math.max(0, Math.min(i - window / 2, logs.length - window));
            double median = Timing.median(Arrays.copyOfRange(logs, from, from + window));
            tamed[i] = Math.abs(logs[i] - median) > WILD * noise ? median : logs[i];
        }
        return tamed;
    }

    private static double noiseAbout(List<Stretch> stretches, double[] logs) {
        double squares = 0;
        for (Stretch stretch : stretches) {
            for (int i = stretch.from(); i < stretch.to(); i++) {
                squares += Math.pow(logs[i] - Math.log(stretch.level()), 2);
            }
        }
        return Math.max(LEAST_NOISE, Math.sqrt(squares / (logs.length - stretches.size())));
    }

    private static List<Stretch> partition(double[] logs, double price) {
        int count = logs.length;
        double[] sums = new double[count + 1];
        for (int i = 0; i < count; i++) {
            sums[i + 1] = sums[i] + logs[i] - logs[0];
        }
        // Every partition has the same sum of squares, so the least error is the most that the means explain.
        double[] explained = new double[count + 1];
        int[] lastCut = new int[count + 1];
        Arrays.fill(explained, 1, count + 1, Double.NEGATIVE_INFINITY);
        for (int to = SHORTEST; to <= count; to++) {
            for (int from = 0; from <= to - SHORTEST; from++) {
                double sum = sums[to] - sums[from];
                double total = explained[from] + sum * sum / (to - from) - price;
                if (total > explained[to]) {
                    explained[to] = total;
                    lastCut[to] = from;
                }
            }
        }
        List<Stretch> stretches = new ArrayList<>();
        for (int to = count; to > 0; to = lastCut[to]) {
            int from = lastCut[to];
            stretches.add(0, new Stretch(from, to, Math.exp(logs[0] + (sums[to] - sums[from]) / (to - from))));
        }
        return stretches;
    }
}
