package dev.wordlearn.internal.files;

import dev.wordlearn.Version;
import dev.wordlearn.internal.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** FILE.meta.json, which records what made FILE. Thread-safe. */
public final class MetaFile {
    private static final String SUFFIX = ".meta.json";
    private static final String VERSION = "wordlearn";

    private MetaFile() {}

    public static Path beside(Path result) {
        return result.resolveSibling(result.getFileName() + SUFFIX);
    }

    /** Returns the result that a .meta.json describes, or null for any other file. */
    static @Nullable Path describedBy(Path meta) {
        String name = String.valueOf(meta.getFileName());
        return name.endsWith(SUFFIX) ? meta.resolveSibling(name.substring(0, name.length() - SUFFIX.length())) : null;
    }

    /** Records the product's version and then the facts: parameters, seed and a hash of the input. */
    public static void write(Path result, Map<String, ?> facts) {
        if (!AtomicFile.isStream(result)) {
            AtomicFile.writeText(beside(result), out -> out.write(text(facts)));
        }
    }

    /**
     * Removes the record of an earlier result, once a page or a snapshot, which holds its own, has taken that name. A
     * file that wordlearn did not write stays.
     */
    public static void removeStale(Path result) {
        Path meta = beside(result);
        if (!AtomicFile.isStream(result) && isOurs(meta)) {
            try {
                Files.deleteIfExists(meta);
            } catch (IOException e) {
                throw AtomicFile.failure(meta, e);
            }
        }
    }

    private static boolean isOurs(Path meta) {
        try {
            return Files.isRegularFile(meta) && Json.topLevel(meta).containsKey(VERSION);
        } catch (IOException e) {
            return false;
        }
    }

    /** Returns what {@link #write} writes. */
    public static String text(Map<String, ?> facts) {
        Map<String, Object> all = new LinkedHashMap<>();
        all.put(VERSION, Version.current());
        all.putAll(facts);
        return Json.pretty(all);
    }
}
