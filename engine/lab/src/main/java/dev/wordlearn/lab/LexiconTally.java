package dev.wordlearn.lab;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Sums precision, recall and F over participants, at every threshold from one reading of each one's scores. */
final class LexiconTally {
    private final double[] thresholds;
    private final double margin;
    private final int[] goldCells;
    private final int goldSize;
    private final double[] precision;
    private final double[] recall;
    private final double[] f;
    private final double[] size;

    /** The thresholds must rise. */
    LexiconTally(double[] thresholds, double margin, int[] goldCells, int goldSize) {
        this.thresholds = thresholds;
        this.margin = margin;
        this.goldCells = goldCells;
        this.goldSize = goldSize;
        precision = new double[thresholds.length];
        recall = new double[thresholds.length];
        f = new double[thresholds.length];
        size = new double[thresholds.length];
    }

    void add(double[] scores) {
        int[] pairs = new int[thresholds.length];
        int[] hits = new int[thresholds.length];
        for (double score : scores) {
            count(score, pairs);
        }
        for (int cell : goldCells) {
            count(scores[cell], hits);
        }
        for (int i = 0; i < thresholds.length; i++) {
            precision[i] += hits[i] == 0 ? 0 : (double) hits[i] / pairs[i];
            recall[i] += (double) hits[i] / goldSize;
            f[i] += 2.0 * hits[i] / (pairs[i] + goldSize);
            size[i] += pairs[i];
        }
    }

    static List<Recovery.Score> means(List<LexiconTally> tallies, int participants) {
        double[] thresholds = tallies.get(0).thresholds;
        double[] precision = mean(tallies, tally -> tally.precision, participants);
        double[] recall = mean(tallies, tally -> tally.recall, participants);
        double[] f = mean(tallies, tally -> tally.f, participants);
        double[] size = mean(tallies, tally -> tally.size, participants);
        return IntStream.range(0, thresholds.length)
                .mapToObj(i -> new Recovery.Score(thresholds[i], precision[i], recall[i], f[i], size[i]))
                .toList();
    }

    private void count(double score, int[] above) {
        for (int i = 0; i < thresholds.length && score > thresholds[i] + margin; i++) {
            above[i]++;
        }
    }

    private static double[] mean(List<LexiconTally> tallies, Function<LexiconTally, double[]> sums, int participants) {
        double[] means = new double[tallies.get(0).thresholds.length];
        Arrays.setAll(
                means,
                i -> tallies.stream().mapToDouble(tally -> sums.apply(tally)[i]).sum() / participants);
        return means;
    }
}
