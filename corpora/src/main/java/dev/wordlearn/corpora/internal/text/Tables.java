package dev.wordlearn.corpora.internal.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** Reads the word lists that ship in the jars. Thread-safe. */
public final class Tables {
    private static final String FOLDER = "/dev/wordlearn/corpora/";

    private Tables() {}

    /** Returns a resource's lines, less blank ones and comments. */
    public static List<String> lines(String resource) {
        try (InputStream in = Objects.requireNonNull(Tables.class.getResourceAsStream(FOLDER + resource), resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns each line's cells, which bars separate, as lists of words. */
    public static List<List<List<String>>> rows(String resource) {
        return lines(resource).stream()
                .map(line -> List.of(line.split("\\|", -1)).stream()
                        .map(Tokens::split)
                        .toList())
                .toList();
    }
}
