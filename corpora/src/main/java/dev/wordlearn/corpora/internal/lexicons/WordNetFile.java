package dev.wordlearn.corpora.internal.lexicons;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLConnection;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One file of WordNet's database, unpacked on first use. Its lines are found by their offset or by halving, so a
 * command parses only the lines of its own words. Thread-safe.
 */
final class WordNetFile {
    /** How often each sense occurs in WordNet's tagged texts: its key, its number and its count. */
    static final WordNetFile COUNTS = new WordNetFile("cntlist.rev");

    private static final String FOLDER = "/net/sf/extjwnl/data/wordnet/wn31/";

    private final String name;
    private byte @Nullable [] content;

    WordNetFile(String name) {
        this.name = name;
    }

    /** Returns the whole file, which is ASCII. Callers must not change it. */
    synchronized byte[] bytes() {
        if (content == null) {
            try {
                URLConnection resource = Objects.requireNonNull(WordNetFile.class.getResource(FOLDER + name), name)
                        .openConnection();
                try (InputStream in = resource.getInputStream()) {
                    byte[] whole = new byte[resource.getContentLength()];
                    in.readNBytes(whole, 0, whole.length);
                    content = whole;
                }
            } catch (IOException e) {
                throw new UncheckedIOException("the WordNet data in this build cannot be read: " + e.getMessage(), e);
            }
        }
        return content;
    }

    /** Returns the fields of the line at an offset, without a gloss. */
    String[] fieldsAt(int offset) {
        byte[] bytes = bytes();
        int end = offset;
        while (bytes[end] != '\n' && bytes[end] != '|') {
            end++;
        }
        return new String(bytes, offset, end - offset, ISO_8859_1).strip().split(" ", -1);
    }

    /** Returns the fields of the line that starts with this one, or none. The file must be sorted. */
    String[] fieldsOf(String key) {
        byte[] bytes = bytes();
        byte[] wanted = key.concat(" ").getBytes(ISO_8859_1);
        int low = 0;
        int high = bytes.length;
        while (low < high) {
            int start = (low + high) >>> 1;
            int end = start;
            while (start > low && bytes[start - 1] != '\n') {
                start--;
            }
            int order = Arrays.compare(
                    bytes, start, Math.min(start + wanted.length, bytes.length), wanted, 0, wanted.length);
            if (order == 0) {
                return fieldsAt(start);
            } else if (order > 0) {
                high = start;
            } else {
                while (bytes[end] != '\n') {
                    end++;
                }
                low = end + 1;
            }
        }
        return new String[0];
    }
}
