package dev.wordlearn.cli.internal;

/** What {@code --by} can give a learner of its own. Thread-safe. */
public enum By {
    CHILD
}
