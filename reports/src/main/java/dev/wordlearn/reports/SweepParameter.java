package dev.wordlearn.reports;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.wordlearn.learner.Parameter;
import dev.wordlearn.simulation.Grid;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A column of a sweep that holds a setting, with its distinct values, or levels, numbered as they are met. */
final class SweepParameter {
    private static final Map<String, String> LETTERS =
            Map.of("lambda", "λ", "beta", "β", "alpha", "α", "epsilon", "ε", "theta", "θ");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][+-]?\\d{1,3})?");
    private static final int FEW_LEVELS = 12;

    private final String column;
    private final Object2IntOpenHashMap<String> levelByText = new Object2IntOpenHashMap<>();
    private final List<String> texts = new ArrayList<>();

    SweepParameter(String column) {
        this.column = column;
        levelByText.defaultReturnValue(-1);
    }

    /**
     * The levels in order, with neighbours merged where there are too many to draw.
     *
     * @param scale ECharts' name for the kind of axis
     * @param positions the middle level of each bin
     */
    record Axis(
            String column,
            String title,
            String scale,
            @JsonIgnore int[] binOfLevel,
            List<String> labels,
            double[] positions,
            boolean merged) {}

    int level(String text) {
        int level = levelByText.getInt(text);
        if (level < 0) {
            level = texts.size();
            levelByText.put(text, level);
            texts.add(text);
        }
        return level;
    }

    int levels() {
        return texts.size();
    }

    String column() {
        return column;
    }

    String text(int level) {
        return texts.get(level);
    }

    String title() {
        String name = column.replace('_', ' ');
        return LETTERS.containsKey(column) ? LETTERS.get(column) + " (" + name + ")" : name;
    }

    String help() {
        return Grid.parameter(column).map(Parameter::help).orElse("");
    }

    String label(int level, int digits) {
        String text = texts.get(level);
        double value = number(text);
        if (Double.isFinite(value)) {
            return Numbers.significant(value, digits);
        }
        return text.isEmpty() ? "off" : text;
    }

    /** Places the levels that are {@code used}. */
    Axis axis(int mostBins, IntPredicate used) {
        double[] values = texts.stream().mapToDouble(SweepParameter::number).toArray();
        int[] sorted = IntStream.range(0, levels()).filter(used).toArray();
        IntArrays.stableSort(sorted, (a, b) -> Double.compare(values[a], values[b]));
        boolean numeric = Arrays.stream(sorted).anyMatch(level -> Double.isFinite(values[level]));
        int bins = numeric ? Math.min(mostBins, sorted.length) : sorted.length;
        int[] binOfLevel = new int[levels()];
        List<String> labels = new ArrayList<>();
        double[] positions = new double[bins];
        for (int bin = 0; bin < bins; bin++) {
            int from = (int) ((long) bin * sorted.length / bins);
            int to = (int) ((bin + 1L) * sorted.length / bins);
            for (int rank = from; rank < to; rank++) {
                binOfLevel[sorted[rank]] = bin;
            }
            int middle = sorted[(from + to - 1) / 2];
            labels.add(label(middle, 3));
            positions[bin] = values[middle];
        }
        return new Axis(column, title(), scale(positions), binOfLevel, labels, positions, bins < sorted.length);
    }

    /** Picks the scale that spreads the values most evenly. */
    private static String scale(double[] sorted) {
        if (sorted.length <= 3 || !Arrays.stream(sorted).allMatch(Double::isFinite)) {
            return "category";
        }
        double linearGap = widestGap(sorted);
        boolean spansADecade = sorted[0] > 0 && sorted[sorted.length - 1] >= 10 * sorted[0];
        if (spansADecade && widestGap(Arrays.stream(sorted).map(Math::log).toArray()) < linearGap) {
            return "log";
        }
        return linearGap > 0.5 && sorted.length <= FEW_LEVELS ? "category" : "value";
    }

    private static double widestGap(double[] sorted) {
        double widest = 0;
        for (int i = 1; i < sorted.length; i++) {
            widest = Math.max(widest, sorted[i] - sorted[i - 1]);
        }
        return widest / (sorted[sorted.length - 1] - sorted[0]);
    }

    private static double number(String text) {
        return NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    }
}
