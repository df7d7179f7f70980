package dev.wordlearn.reports.study;

import dev.wordlearn.simulation.development.Agreement;
import dev.wordlearn.simulation.development.Cohort;
import dev.wordlearn.simulation.development.Estimate;
import dev.wordlearn.simulation.development.Growth;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A study's result as text for a terminal. */
final class Summary {
    private static final String MISSING = "-";

    private Summary() {}

    static String of(StudyResult result) {
        Cohort cohort = result.cohort();
        List<String> lines = new ArrayList<>();
        lines.add(headline(result));
        if (!result.recipe().source().isSimulated() && result.newPairs() > 0) {
            lines.add("Heard: " + result.sources());
        }
        if (cohort.isByChild()) {
            lines.addAll(children(cohort));
        }
        if (cohort.scoredWords() == 0) {
            lines.add("No word has a gold meaning, so there is no score.");
        } else if (!cohort.isByChild()) {
            Growth only = cohort.members().get(0);
            lines.add("words               " + only.scoredWords());
            lines.add("mean score          " + fixed(only.meanScore(), 6));
            lines.add("proportion learned  " + fixed(only.proportionLearned(), 6));
            if (cohort.hasAges()) {
                lines.add("age in months       " + only.timeline().range());
            }
        }
        result.norms().ifPresent(norms -> lines.addAll(norms(norms)));
        return String.join(System.lineSeparator(), lines);
    }

    private static String headline(StudyResult result) {
        Cohort cohort = result.cohort();
        long earlier = cohort.pairs() - result.newPairs();
        return format("%s learned %,d ", result.settings().rule().label(), result.newPairs())
                + (result.newPairs() == 1 ? "pair" : "pairs") + " of "
                + result.recipe().source()
                + (earlier > 0 ? format(" after %,d before, which makes %,d", earlier, cohort.pairs()) : "")
                + (cohort.members().size() > 1
                        ? format(
                                ", with a learner for each of %,d children.",
                                cohort.members().size())
                        : ".");
    }

    private static List<String> children(Cohort cohort) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("child", "months", "pairs", "words", "mean score", "proportion learned"));
        for (Growth member : cohort.members()) {
            rows.add(List.of(
                    member.child(),
                    member.timeline().hasAges() ? member.timeline().range() : MISSING,
                    Long.toString(member.pairs()),
                    Integer.toString(member.scoredWords()),
                    fixed(member.meanScore(), 6),
                    fixed(member.proportionLearned(), 6)));
        }
        if (cohort.members().size() > 1) {
            rows.add(List.of(
                    "mean",
                    "",
                    fixed(cohort.mean(Growth::pairs), 0),
                    fixed(cohort.mean(Growth::scoredWords), 0),
                    fixed(cohort.mean(Growth::meanScore), 6),
                    fixed(cohort.mean(Growth::proportionLearned), 6)));
        }
        return aligned(rows);
    }

    private static List<String> norms(NormsResult norms) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("", "words", "never learned", "learner", "first heard", "frequency"));
        for (Agreement.Group group : norms.groups()) {
            rows.add(List.of(
                    group.tag(),
                    Integer.toString(group.words()),
                    Integer.toString(group.neverLearned()),
                    estimate(group.firstLearned()),
                    estimate(group.firstHeard()),
                    estimate(group.frequency())));
        }
        List<String> lines = new ArrayList<>();
        lines.add("");
        lines.add(format(
                "Spearman's rho with the norms' ages [95%% interval], on the %,d of their %,d words that were heard:",
                norms.agreement().words().size(), norms.norms().ages().size()));
        lines.addAll(aligned(rows));
        return lines;
    }

    /** Padded, so that a value with no interval stands under those that have one. */
    private static String estimate(Estimate estimate) {
        String interval = Double.isNaN(estimate.low()) ? "" : format("[%5.2f, %5.2f]", estimate.low(), estimate.high());
        return format("%s %14s", fixed(estimate.value(), 3), interval);
    }

    /** Sets the first column to the left, and the others to the right. */
    private static List<String> aligned(List<List<String>> rows) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElseThrow())
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column ->
                                format("%" + (column == 0 ? "-" : "") + widths[column] + "s", row.get(column)))
                        .collect(Collectors.joining("  "))
                        .stripTrailing())
                .toList();
    }

    private static String fixed(double value, int decimals) {
        return Double.isNaN(value) ? MISSING : format("%." + decimals + "f", value);
    }

    @SuppressWarnings("AnnotateFormatMethod") // some patterns are computed
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
