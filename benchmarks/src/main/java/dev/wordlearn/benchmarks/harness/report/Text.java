package dev.wordlearn.benchmarks.harness.report;

import dev.wordlearn.benchmarks.harness.jmh.Timing;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** Figures and names as the reports show them. Thread-safe. */
public final class Text {
    private Text() {}

    /** Keeps about three significant digits, which is already more than a timing has. */
    public static String number(double value) {
        if (value > 0 && value < 0.1) {
            return String.format(Locale.ROOT, "%.2g", value);
        }
        return String.format(Locale.ROOT, value >= 100 ? "%,.0f" : value >= 10 ? "%.1f" : "%.2f", value);
    }

    public static String duration(double seconds) {
        if (seconds < 1e-6) {
            return number(seconds * 1e9) + " ns";
        }
        if (seconds < 1e-3) {
            return number(seconds * 1e6) + " µs";
        }
        return seconds < 1 ? number(seconds * 1e3) + " ms" : number(seconds) + " s";
    }

    /** Words repeated ratios as their median and range. */
    public static String spread(DoubleStream ratios) {
        double[] sorted = ratios.sorted().toArray();
        String median = number(Timing.median(sorted)) + "×";
        return sorted.length == 1
                ? median
                : median + " (" + number(sorted[0]) + "× to " + number(sorted[sorted.length - 1]) + "×)";
    }

    public static String rate(double perSecond, String things) {
        return (perSecond < 1e6 ? number(perSecond) : number(perSecond / 1e6) + " million") + " " + things + "/s";
    }

    public static String bytes(OptionalDouble bytes) {
        return bytes.isEmpty() ? "?" : String.format(Locale.ROOT, "%,.0f", bytes.getAsDouble());
    }

    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    public static String megabytes(double bytes) {
        return Double.isNaN(bytes) ? "?" : number(bytes / 1e6) + " MB";
    }

    /** Words the time of an operation or, where the iterations still trend and so have none, their course. */
    public static String time(Timing timing) {
        return timing.trend()
                .map(trend -> duration(trend.first()) + " → " + duration(trend.last()))
                .orElse(duration(timing.typicalSeconds()));
    }
}
