package dev.wordlearn.internal.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * JSON through Jackson. Making its mapper takes a noticeable part of a short command, so maps, lists, text and numbers
 * go through its streams alone. Thread-safe.
 */
public final class Json {
    private static final JsonFactory STREAMS = new JsonFactory();

    private Json() {}

    /** Returns the one mapper. */
    public static ObjectMapper mapper() {
        return Lazy.MAPPER;
    }

    /** Writes maps, lists, records and numbers on one line. */
    public static String compact(Object value) {
        return text(value, false);
    }

    /** Writes as {@link #compact} does, but with each map's keys in order, so that equal values give equal text. */
    public static String sorted(Object value) {
        try {
            return mapper().writer(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                    .writeValueAsString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes the value indented, with a final line feed. */
    public static String pretty(Object value) {
        return text(value, true).replace("\r\n", "\n") + "\n";
    }

    /** Returns the keys of the object in a file, each with its text, which is empty for a list or an object. */
    static Map<String, String> topLevel(Path file) throws IOException {
        Map<String, String> fields = new HashMap<>();
        try (JsonParser parser = STREAMS.createParser(file.toFile())) {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    parser.nextToken();
                    fields.put(key, parser.getValueAsString(""));
                    parser.skipChildren();
                }
            }
        }
        return fields;
    }

    private static String text(Object value, boolean indented) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = STREAMS.createGenerator(text)) {
            write(value, indented ? json.useDefaultPrettyPrinter() : json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.writeFieldName(String.valueOf(entry.getKey()));
                write(entry.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(item, json);
            }
            json.writeEndArray();
        } else if (value == null || value instanceof String || value instanceof Number || value instanceof Boolean) {
            json.writeObject(value);
        } else {
            mapper().writeValue(json, value);
        }
    }

    private static final class Lazy {
        static final ObjectMapper MAPPER = new ObjectMapper();
    }
}
