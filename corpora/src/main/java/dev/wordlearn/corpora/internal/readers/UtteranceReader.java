package dev.wordlearn.corpora.internal.readers;

import org.jspecify.annotations.Nullable;

/** Streams the utterances of one file, from lines that its caller closes. Every failure is an input error that names the file. Not thread-safe. */
public interface UtteranceReader {
    /** Returns the next utterance or notice, or null at the end. */
    @Nullable
    Utterance next();

    /** Reads only the start of the file, in place of its utterances, for the child's age in months, or else NaN. */
    default double peekAge() {
        return Double.NaN;
    }

    /** Tells whether the ages so far were taken for months, which only the whole file can bear out. */
    default boolean hasPresumedAges() {
        return false;
    }
}
