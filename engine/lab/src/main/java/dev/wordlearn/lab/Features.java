package dev.wordlearn.lab;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.files.TableReader;
import dev.wordlearn.learner.Referent;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What each object is made of. The alignment rules learn features, and so generalise between objects that share some;
 * the rival learners treat every object as a whole. Immutable and thread-safe.
 */
public final class Features {
    /** Plain objects: each is one feature, its own label. */
    public static final Features NONE = new Features(Map.of());

    private final Map<String, Referent> referents;

    private Features(Map<String, Referent> referents) {
        this.referents = referents;
    }

    /** Gives every object its features. Refuses two objects that no feature tells apart. */
    public static Features of(Map<String, Referent> referents) {
        Map<Referent, String> owners = new HashMap<>();
        referents.forEach((object, referent) -> {
            String other = owners.put(referent, object);
            if (other != null) {
                throw new InputException("objects '" + other + "' and '" + object
                        + "' have the same features; add one that tells them apart");
            }
        });
        return new Features(Map.copyOf(referents));
    }

    /** Reads a table with the columns {@code object} and {@code features}. An object may have several rows. */
    public static Features read(Path file, Charset encoding) {
        Map<String, List<String>> features = new LinkedHashMap<>();
        try (TableReader table = TableReader.open(file, encoding, "object", "features|feature")) {
            int object = table.column("object");
            int list = table.column("features|feature");
            Rows.each(
                    table,
                    () -> features.computeIfAbsent(Labels.one(table.text(object), "object"), key -> new ArrayList<>())
                            .addAll(Referent.of(Labels.list(table.text(list))).features()));
        }
        return Rows.in(file, () -> {
            Map<String, Referent> referents = new LinkedHashMap<>();
            features.forEach((object, names) -> referents.put(object, Referent.of(names)));
            return of(referents);
        });
    }

    Referent referent(String object) {
        Referent referent = referents.isEmpty() ? Referent.of(object) : referents.get(object);
        if (referent == null) {
            throw new InputException("no features are given for the object '" + object + "'");
        }
        return referent;
    }

    Map<String, List<String>> sorted() {
        Map<String, List<String>> sorted = new TreeMap<>();
        referents.forEach((object, referent) -> sorted.put(object, referent.features()));
        return sorted;
    }

    /** Returns the objects, having refused one that has no features. */
    List<String> known(List<String> objects) {
        objects.forEach(this::referent);
        return objects;
    }
}
