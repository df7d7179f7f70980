package dev.wordlearn.learner;

/** Watches one run, on the thread that runs it, and changes nothing. An implementation need not be thread-safe. */
@FunctionalInterface
public interface Observer {
    /** Is called after each pair has been learned. */
    void afterPair(RunView run);

    /** Is called before the first pair. The learner may know something already. */
    default void beforeRun(RunView run) {}

    /** Is called after the last pair. */
    default void afterRun(RunView run) {}
}
