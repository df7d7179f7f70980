package dev.wordlearn.simulation.internal;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** One of a sweep's outputs as it stands, on a disk or a cluster. Its {@code toString} is its name in messages. */
public interface StoredFile {
    /** Tells whether the file is absent or holds nothing. */
    boolean isEmpty() throws IOException;

    /** Opens the file's text from its start. */
    InputStream open() throws IOException;

    /** Returns the text of its .meta.json, if it has one. */
    Optional<String> meta() throws IOException;

    /** Returns the file's name without its folder. */
    String name();
}
