package dev.wordlearn.benchmarks.harness.jmh;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.hipparchus.stat.regression.SimpleRegression;

/**
 * A drift through the measured iterations, as an unfinished warm-up or a leak leaves. Such a series has no level to
 * report. Immutable.
 *
 * @param first the median, over the forks, of the first iteration
 * @param last the same of the last iteration
 */
public record Trend(double first, double last) {
    /** A drift from the first iteration to the last that is smaller than this does not matter. */
    private static final double NEGLIGIBLE = 0.03;

    private static final int FEWEST_ITERATIONS = 3;

    /**
     * Fits one slope to the logarithms of all forks, each about its own mean. There is a trend if its 95% interval lies
     * wholly past the negligible, and most forks lean the same way: a machine that slows for a while tilts only one.
     */
    public static Optional<Trend> in(double[][] forks) {
        if (Arrays.stream(forks).anyMatch(fork -> fork.length < FEWEST_ITERATIONS)) {
            return Optional.empty();
        }
        List<SimpleRegression> lines = Arrays.stream(forks).map(Trend::line).toList();
        SimpleRegression pooled = new SimpleRegression();
        for (int fork = 0; fork < forks.length; fork++) {
            double centre = lines.get(fork).predict(0);
            for (int i = 0; i < forks[fork].length; i++) {
                pooled.addData(place(i, forks[fork].length), Math.log(forks[fork][i]) - centre);
            }
        }
        double drift = pooled.getSlope();
        long agreeing = lines.stream()
                .filter(line -> line.getSlope() * Math.signum(drift) > NEGLIGIBLE)
                .count();
        if (Math.abs(drift) - pooled.getSlopeConfidenceInterval() <= NEGLIGIBLE || agreeing < 0.75 * forks.length) {
            return Optional.empty();
        }
        return Optional.of(new Trend(
                Timing.median(Arrays.stream(forks).mapToDouble(fork -> fork[0]).toArray()),
                Timing.median(Arrays.stream(forks)
                        .mapToDouble(fork -> fork[fork.length - 1])
                        .toArray())));
    }

    private static SimpleRegression line(double[] fork) {
        SimpleRegression line = new SimpleRegression();
        for (int i = 0; i < fork.length; i++) {
            line.addData(place(i, fork.length), Math.log(fork[i]));
        }
        return line;
    }

    /** Spreads the iterations from -0.5 to 0.5, so that a slope is the whole drift. */
    private static double place(int iteration, int iterations) {
        return iteration / (iterations - 1.0) - 0.5;
    }
}
