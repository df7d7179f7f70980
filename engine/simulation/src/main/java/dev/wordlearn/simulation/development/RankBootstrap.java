package dev.wordlearn.simulation.development;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.hipparchus.stat.correlation.SpearmansCorrelation;
import org.hipparchus.stat.descriptive.rank.Percentile;

/**
 * Percentile intervals for Spearman's ρ between ages and several predictors, which share each resample of the words. A
 * resample is a count for each word, so it is ranked without sorting again.
 */
final class RankBootstrap {
    private static final int RESAMPLES = 2000;
    private static final double TAIL = 2.5;
    private static final int FEWEST_FOR_RHO = 3;
    /** Below this, a few words in perfect order would give an interval of no width. */
    private static final int FEWEST_FOR_INTERVAL = 10;

    private final double[] values;
    private final double[][] resampled;

    RankBootstrap(double[] ages, List<double[]> predictors, long seed) {
        values = predictors.stream()
                .mapToDouble(predictor -> rho(ages, predictor))
                .toArray();
        resampled = new double[values.length][ages.length < FEWEST_FOR_INTERVAL ? 0 : RESAMPLES];
        Ranks observed = new Ranks(ages);
        Ranks[] predicted = predictors.stream().map(Ranks::new).toArray(Ranks[]::new);
        SplittableRandom random = new SplittableRandom(seed);
        int[] counts = new int[ages.length];
        for (int resample = 0; resample < resampled[0].length; resample++) {
            draw(counts, random);
            observed.rank(counts);
            for (int predictor = 0; predictor < predicted.length; predictor++) {
                resampled[predictor][resample] =
                        predicted[predictor].rank(counts).correlation(observed, counts);
            }
        }
    }

    static double rho(double[] ages, double[] predictor) {
        return ages.length < FEWEST_FOR_RHO ? Double.NaN : new SpearmansCorrelation().correlation(ages, predictor);
    }

    Estimate estimate(int predictor) {
        return interval(values[predictor], resampled[predictor]);
    }

    Estimate difference(int first, int second) {
        double[] differences = new double[resampled[first].length];
        Arrays.setAll(differences, i -> resampled[first][i] - resampled[second][i]);
        return interval(values[first] - values[second], differences);
    }

    private static void draw(int[] counts, SplittableRandom random) {
        Arrays.fill(counts, 0);
        for (int draw = 0; draw < counts.length; draw++) {
            counts[random.nextInt(counts.length)]++;
        }
    }

    /** A resample in which all the words tie has no ρ. If those would fill a tail, the rest give too narrow an interval. */
    private static Estimate interval(double value, double[] resamples) {
        double[] defined = Arrays.stream(resamples).filter(Double::isFinite).toArray();
        if (resamples.length - defined.length > resamples.length * TAIL / 100) {
            return new Estimate(value, Double.NaN, Double.NaN);
        }
        Percentile percentile = new Percentile();
        return new Estimate(value, percentile.evaluate(defined, TAIL), percentile.evaluate(defined, 100 - TAIL));
    }

    /** One column's ranks in a resample, less their mean. Equal values share a level, and take its middle rank. */
    static final class Ranks {
        private final int[] levels;
        private final int[] sizes;
        private final double[] ranks;
        private double squares;

        Ranks(double[] column) {
            double[] distinct = Arrays.stream(column).sorted().distinct().toArray();
            levels = Arrays.stream(column)
                    .mapToInt(value -> Arrays.binarySearch(distinct, value))
                    .toArray();
            sizes = new int[distinct.length];
            ranks = new double[distinct.length];
        }

        /** Ranks a resample that holds each word so many times, and as many words in all as the column. */
        Ranks rank(int[] counts) {
            Arrays.fill(sizes, 0);
            for (int word = 0; word < levels.length; word++) {
                sizes[levels[word]] += counts[word];
            }
            double below = -levels.length / 2.0;
            double sum = 0;
            for (int level = 0; level < sizes.length; level++) {
                ranks[level] = below + sizes[level] / 2.0;
                sum += sizes[level] * ranks[level] * ranks[level];
                below += sizes[level];
            }
            squares = sum;
            return this;
        }

        double correlation(Ranks other, int[] counts) {
            double products = 0;
            for (int word = 0; word < levels.length; word++) {
                products += counts[word] * ranks[levels[word]] * other.ranks[other.levels[word]];
            }
            return products / Math.sqrt(squares * other.squares);
        }
    }
}
