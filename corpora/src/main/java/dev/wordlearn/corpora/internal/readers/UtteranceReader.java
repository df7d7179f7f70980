package dev.wordlearn.corpora.internal.readers;

import org.jspecify.annotations.Nullable;

/** Streams the utterances of one file. Every failure is an input error that names the file. */
public interface UtteranceReader extends AutoCloseable {
    /** Returns the next utterance or notice, or null at the end. */
    @Nullable
    Utterance next();

    @Override
    void close();
}
