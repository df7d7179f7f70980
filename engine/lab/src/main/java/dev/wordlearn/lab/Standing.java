package dev.wordlearn.lab;

import dev.wordlearn.lab.internal.rivals.Chance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.hipparchus.stat.descriptive.rank.Percentile;

/**
 * A model's place among those fitted. Its intervals come from resampling the conditions, with the predictions held
 * fixed and the same resamples for every model. Immutable and thread-safe.
 *
 * @param rank from 1 for the best
 * @param fit the model and its predictions
 * @param loss the {@link Objective} of its predictions
 * @param behind its loss less the best model's
 */
public record Standing(int rank, ModelFit fit, Interval loss, Interval behind) {
    /** How many times the conditions are resampled. */
    public static final int RESAMPLES = 2000;

    /**
     * A value with its 95% percentile interval.
     *
     * @param value the value on the conditions as they are
     * @param low NaN if the value is not finite, or there is only one condition
     * @param high likewise
     */
    public record Interval(double value, double low, double high) {}

    private record Entry(ModelFit fit, double loss, double[] resampled) {}

    static List<Standing> of(Design design, Objective objective, List<ModelFit> fits, long seed) {
        int[] conditions = IntStream.range(0, design.conditions().size())
                .filter(condition -> objective.weight(design, condition) > 0)
                .toArray();
        List<Entry> entries = fits.stream()
                .map(fit -> entry(design, objective, fit, conditions, seed))
                .sorted(Comparator.comparingDouble(Entry::loss))
                .toList();
        Entry best = entries.get(0);
        List<Standing> standings = new ArrayList<>();
        for (Entry entry : entries) {
            double[] gaps = new double[entry.resampled.length];
            Arrays.setAll(gaps, i -> entry.resampled[i] - best.resampled[i]);
            standings.add(new Standing(
                    standings.size() + 1,
                    entry.fit,
                    interval(entry.loss, entry.resampled),
                    interval(entry.loss - best.loss, gaps)));
        }
        return List.copyOf(standings);
    }

    private static Entry entry(Design design, Objective objective, ModelFit fit, int[] conditions, long seed) {
        double[] weights = Arrays.stream(conditions)
                .mapToDouble(c -> objective.weight(design, c))
                .toArray();
        double[] losses = Arrays.stream(conditions)
                .mapToDouble(c -> objective.loss(design, new int[] {c}, fit.predictions()::choices))
                .toArray();
        Random random = new Random(Chance.seed(seed, 1));
        double[] resampled = new double[conditions.length < 2 ? 0 : RESAMPLES];
        for (int i = 0; i < resampled.length; i++) {
            double loss = 0;
            double weight = 0;
            for (int draw = 0; draw < conditions.length; draw++) {
                int drawn = random.nextInt(conditions.length);
                loss += losses[drawn];
                weight += weights[drawn];
            }
            resampled[i] = loss / weight;
        }
        double loss =
                objective.loss(design, conditions, fit.predictions()::choices) / objective.weight(design, conditions);
        return new Entry(fit, loss, resampled);
    }

    private static Interval interval(double value, double[] resampled) {
        return Double.isFinite(value) && resampled.length > 0
                ? new Interval(value, new Percentile(2.5).evaluate(resampled), new Percentile(97.5).evaluate(resampled))
                : new Interval(value, Double.NaN, Double.NaN);
    }
}
