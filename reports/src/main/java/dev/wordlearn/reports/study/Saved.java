package dev.wordlearn.reports.study;

import dev.wordlearn.corpora.Bookmark;
import dev.wordlearn.learner.Learner;
import dev.wordlearn.learner.Snapshot;
import dev.wordlearn.simulation.development.Timeline;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A snapshot that a {@link Study} wrote, or any other. Thread-safe while its learner learns no more.
 *
 * @param file where it is
 * @param learner the learner, whose words have the gold meanings that they were saved with
 * @param notes its provenance
 */
public record Saved(Path file, Learner learner, Map<String, String> notes) {
    static final String CHILD = "child";

    /** The note that holds the {@link Timeline}. */
    public static final String AGES = "ages";

    static final String PLUGIN = "plugin_sha256";
    static final String SCENES = "scenes";
    static final String RESUMED_FROM = "resumed_from";

    static Saved load(Path file) {
        Snapshot snapshot = Snapshot.load(file);
        return new Saved(file, snapshot.learner(), snapshot.provenance());
    }

    /** Returns the child that the learner stands for, or the empty string. */
    public String child() {
        return notes.getOrDefault(CHILD, "");
    }

    /** Returns the age at each pair that the learner has heard. */
    public Timeline timeline() {
        return notes.containsKey(AGES) ? Timeline.parse(notes.get(AGES)) : Timeline.unknown(learner.pairs());
    }

    /** Returns the settings and the notes, with the ages as a range. */
    public Map<String, Object> facts() {
        Map<String, Object> facts = new LinkedHashMap<>(learner.settings().asMap());
        facts.putAll(notes);
        facts.computeIfPresent(AGES, (name, ages) -> timeline().range() + " months");
        return facts;
    }

    Bookmark bookmark() {
        return new Bookmark(file, notes, learner);
    }

    String identity() {
        return bookmark().fingerprint().orElse(file.toString());
    }
}
