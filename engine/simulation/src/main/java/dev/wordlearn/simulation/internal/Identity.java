package dev.wordlearn.simulation.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.wordlearn.InputException;
import dev.wordlearn.internal.files.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Keeps a sweep from continuing results that another one began. Thread-safe. */
public final class Identity {
    private static final String KEY = "sweep";

    private Identity() {}

    /** Returns a sweep's .meta.json entries: facts for people, then everything that its results depend on. */
    public static Map<String, Object> meta(Map<String, ?> provenance, Map<String, Object> identity) {
        Map<String, Object> meta = new LinkedHashMap<>(provenance);
        meta.put(KEY, identity);
        return meta;
    }

    /** Words the refusal of results that have lost their .meta.json. */
    public static InputException unexplained(Object results, Object metaName) {
        return InputException.in(
                results, "exists, but with no " + metaName + " to say what made it; name another output, or delete it");
    }

    /** Refuses stored metadata that describes a different sweep, and names what differs. */
    public static void requireSame(Object results, String storedMeta, Map<String, Object> identity) {
        JsonNode before;
        JsonNode now;
        try {
            before = Json.mapper().readTree(storedMeta).path(KEY);
            now = Json.mapper().readTree(Json.compact(identity));
        } catch (JsonProcessingException e) {
            throw new InputException(results + ": its .meta.json is damaged; name another output, or delete both", e);
        }
        Set<String> keys = new TreeSet<>(identity.keySet());
        before.fieldNames().forEachRemaining(keys::add);
        keys.removeIf(key -> before.path(key).equals(now.path(key)));
        if (!keys.isEmpty()) {
            throw InputException.in(
                    results,
                    "holds results of a sweep that differs in " + String.join(", ", keys)
                            + "; name another output, or delete this one to start again");
        }
    }
}
