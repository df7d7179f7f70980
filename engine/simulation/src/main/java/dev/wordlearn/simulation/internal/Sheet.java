package dev.wordlearn.simulation.internal;

/** The three tables of a sweep. Each row is one line that starts with its run's index. Thread-safe. */
public enum Sheet {
    RUNS,
    CURVES,
    WORDS;

    /** Returns the name of the curves that go beside results of this name. */
    public static String curvesName(String results) {
        return results.replaceFirst("(?i)(?:\\.csv)?(\\.gz)?$", ".curves.csv$1");
    }
}
