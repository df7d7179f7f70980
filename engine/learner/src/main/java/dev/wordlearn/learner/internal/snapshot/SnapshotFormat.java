package dev.wordlearn.learner.internal.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.learner.Arithmetic;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Meaning;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.internal.encoding.Vocabulary;
import dev.wordlearn.learner.internal.plan.Gold;
import dev.wordlearn.learner.internal.scoring.Queries;
import dev.wordlearn.learner.internal.step.History;
import dev.wordlearn.learner.internal.step.Memory;
import dev.wordlearn.learner.internal.step.Step;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The content of a snapshot, format 1. docs/formats.md gives the layout; a change to it needs a new format number. Thread-safe. */
public final class SnapshotFormat {
    // Notes among the settings that are no parameters.
    private static final String BETA_IS_FIXED = "beta_is_fixed";
    private static final String INFLATION = "inflation";

    private SnapshotFormat() {}

    public static void writeNotes(DataOutputStream out, Map<String, ?> notes) throws IOException {
        out.writeInt(notes.size());
        for (Map.Entry<String, ?> note : notes.entrySet()) {
            writeText(out, note.getKey());
            writeText(out, String.valueOf(note.getValue()));
        }
    }

    public static Map<String, String> readNotes(DataInputStream in) throws IOException {
        Map<String, String> notes = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            notes.put(readText(in), readText(in));
        }
        return notes;
    }

    public static void writeMemory(DataOutputStream out, Memory memory) throws IOException {
        Step step = memory.step;
        Map<String, Object> settings = new LinkedHashMap<>(memory.settings.asMap());
        settings.put(BETA_IS_FIXED, memory.betaIsFixed);
        settings.put(INFLATION, step.store.inflation(0));
        writeNotes(out, settings);
        out.writeLong(step.history.time);
        out.writeInt(memory.encoder.features.size());
        for (int feature = 0; feature < memory.encoder.features.size(); feature++) {
            writeText(out, memory.encoder.features.get(feature));
        }
        Queries queries = new Queries(memory);
        out.writeInt(memory.golds.size());
        for (int word = 0; word < memory.golds.size(); word++) {
            writeText(out, memory.encoder.words.get(word));
            for (int field = 0; field < History.FIELDS; field++) {
                out.writeLong(step.history.get(word, field));
            }
            out.writeLong(memory.firstLearned.getLong(word));
            out.writeDouble(step.store.keptTotal(word, 0));
            out.writeDouble(step.store.keptSquares(word, 0));
            out.writeDouble(step.lambda(word, 0));
            out.writeDouble(0); // reserved
            long[] row = queries.row(word);
            out.writeInt(row.length);
            for (long entry : row) {
                out.writeInt((int) (entry >>> Integer.SIZE));
                out.writeDouble(step.store.keptAssociation((int) entry, 0));
            }
            writeGold(out, memory.golds.get(word));
        }
    }

    public static Memory readMemory(DataInputStream in, Lexicon lexicon) throws IOException {
        Map<String, String> notes = readNotes(in);
        boolean betaIsFixed = Boolean.parseBoolean(notes.remove(BETA_IS_FIXED));
        String inflation = notes.remove(INFLATION);
        Settings settings = Settings.defaults();
        for (Map.Entry<String, String> note : notes.entrySet()) {
            Settings changed = settings.with(note.getKey(), note.getValue());
            boolean asByDefault = !betaIsFixed && changed.asMap().equals(settings.asMap());
            settings = asByDefault ? settings : changed;
        }
        Memory memory = new Memory(settings, lexicon, betaIsFixed);
        memory.step.store.restoreInflation(inflation == null ? 1 : Double.parseDouble(inflation));
        History history = memory.step.history;
        history.time = in.readLong();
        int features = in.readInt();
        history.reserve(0, features);
        boolean authors = settings.arithmetic() == Arithmetic.AUTHORS;
        for (int feature = 0; feature < features; feature++) {
            memory.encoder.features.add(readText(in));
            if (authors) {
                history.see(feature);
            }
        }
        int words = in.readInt();
        for (int word = 0; word < words; word++) {
            readWord(in, memory, word);
        }
        return memory;
    }

    private static void readWord(DataInputStream in, Memory memory, int word) throws IOException {
        String spelling = readText(in);
        if (word != Vocabulary.DUMMY) {
            memory.encoder.words.add(spelling);
            memory.admitNewWords();
        }
        for (int field = 0; field < History.FIELDS; field++) {
            memory.step.history.words[word * History.FIELDS + field] = in.readLong();
        }
        memory.firstLearned.set(word, in.readLong());
        memory.step.store.restoreWord(word, in.readDouble(), in.readDouble(), in.readDouble());
        in.skipNBytes(Double.BYTES);
        for (int left = in.readInt(); left > 0; left--) {
            memory.step.store.restoreAssociation(memory.cells.number(word, in.readInt()), in.readDouble());
        }
        Map<String, Double> weights = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            weights.put(readText(in), in.readDouble());
        }
        Gold gold = weights.isEmpty() ? memory.golds.get(word) : new Gold(Meaning.of(weights));
        if (gold != null) {
            gold.locate(word, memory.encoder.features, memory.cells);
            memory.golds.set(word, gold);
        }
    }

    private static void writeGold(DataOutputStream out, @Nullable Gold gold) throws IOException {
        if (gold == null) {
            out.writeInt(0);
            return;
        }
        List<String> features = gold.meaning.referent().features();
        out.writeInt(features.size());
        for (int i = 0; i < features.size(); i++) {
            writeText(out, features.get(i));
            out.writeDouble(gold.meaning.weight(i));
        }
    }

    private static void writeText(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static String readText(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), UTF_8);
    }
}
