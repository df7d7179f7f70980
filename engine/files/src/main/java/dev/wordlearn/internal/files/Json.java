package dev.wordlearn.internal.files;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;

/** The one JSON mapper. Thread-safe. */
public final class Json {
    private Json() {}

    /** Returns the mapper, which takes a noticeable part of a second to make on first use. */
    public static ObjectMapper mapper() {
        return Lazy.MAPPER;
    }

    /** Writes maps, lists, records and numbers on one line. */
    public static String compact(Object value) {
        try {
            return mapper().writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes the value indented, with a final line feed. */
    public static String pretty(Object value) {
        return mapper().valueToTree(value).toPrettyString().replace("\r\n", "\n") + "\n";
    }

    private static final class Lazy {
        static final ObjectMapper MAPPER = new ObjectMapper();
    }
}
