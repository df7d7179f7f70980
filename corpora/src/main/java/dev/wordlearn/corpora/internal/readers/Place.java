package dev.wordlearn.corpora.internal.readers;

/**
 * A file that is read. Immutable and thread-safe.
 *
 * @param name as messages give it
 * @param folder the whole path of its folder, which may be inside an archive
 */
public record Place(String name, String folder) {
    /** Of speech that is in no file. */
    public static final Place NOWHERE = new Place("simulated", "");
}
