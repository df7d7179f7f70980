package dev.wordlearn.benchmarks.harness.gate;

import java.util.Collection;
import java.util.List;

/**
 * The result of comparing two sides. Immutable.
 *
 * @param measure what was compared, in a sentence
 * @param added the benchmarks that only head has
 * @param removed those that only base has
 * @param warnings the reasons to trust it less
 */
public record Comparison(
        String measure,
        double threshold,
        List<Finding> findings,
        List<String> added,
        List<String> removed,
        List<String> warnings) {

    /** What the comparison comes to, with the exit status that says so. Immutable. */
    public enum Outcome {
        PASSED(0),
        REGRESSED(1),
        NOTHING_COMPARED(2),
        IN_DOUBT(3);

        private final int status;

        Outcome(int status) {
            this.status = status;
        }

        public int status() {
            return status;
        }
    }

    public Outcome outcome() {
        if (findings.isEmpty()) {
            return Outcome.NOTHING_COMPARED;
        }
        if (findings.stream().anyMatch(Finding::isRegression)) {
            return Outcome.REGRESSED;
        }
        return findings.stream().anyMatch(Finding::isSuspect) ? Outcome.IN_DOUBT : Outcome.PASSED;
    }

    static List<String> missing(Collection<String> these, Collection<String> from) {
        return these.stream().filter(name -> !from.contains(name)).toList();
    }

    /** Quotes a name from a user's file, so that it stays text in Markdown. */
    public static String quote(String text) {
        return "`" + text.replace('`', '\'').replaceAll("\\p{Cntrl}", " ") + "`";
    }
}
