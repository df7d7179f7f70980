package dev.wordlearn.lab;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.files.Json;
import dev.wordlearn.internal.files.TableReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.codec.digest.DigestUtils;

/** Utterances with the objects in view, and the lexicon that should be learned from them. Immutable and thread-safe. */
public final class Speech {
    private final List<Trial> utterances;
    private final List<Entry> gold;
    private final Training training;
    private final List<Entry> unlearnable = new ArrayList<>();

    /** The places of the gold pairs in a table of strengths, in order. */
    private final int[] goldCells;

    /**
     * A pair of a lexicon.
     *
     * @param word the word
     * @param object an object that it names
     */
    public record Entry(String word, String object) {}

    private Speech(List<Trial> utterances, Collection<Entry> gold) {
        this.utterances = List.copyOf(utterances);
        this.gold = gold.stream()
                .distinct()
                .sorted(Comparator.comparing(Entry::word).thenComparing(Entry::object))
                .toList();
        training = new Training(utterances, Features.NONE, List.of(), List.of());
        Map<String, Integer> objects = new HashMap<>();
        training.objects().forEach(object -> objects.put(object, objects.size()));
        List<Integer> cells = new ArrayList<>();
        for (Entry entry : this.gold) {
            int word = training.word(entry.word);
            int object = objects.getOrDefault(entry.object, -1);
            if (word < 0 || object < 0) {
                unlearnable.add(entry);
            } else {
                cells.add(word * objects.size() + object);
            }
        }
        goldCells = cells.stream().mapToInt(Integer::intValue).sorted().toArray();
        if (goldCells.length == 0) {
            throw new InputException("no pair of the gold lexicon has both its word and its object in the corpus");
        }
    }

    /** Joins utterances, in the order spoken, to a gold lexicon. Refuses one of which no pair could be learned. */
    public static Speech of(List<Trial> utterances, Collection<Entry> gold) {
        return new Speech(utterances, gold);
    }

    /**
     * Reads a table with the columns {@code utterance} and {@code objects}, and one with {@code word} and {@code object}.
     *
     * @param warnings hears of gold pairs that the corpus cannot teach
     */
    public static Speech read(Path corpus, Path gold, Charset encoding, Consumer<String> warnings) {
        List<Trial> utterances = new ArrayList<>();
        try (TableReader table = TableReader.open(corpus, encoding, TrialsFile.WORDS, TrialsFile.OBJECTS)) {
            int words = table.column(TrialsFile.WORDS);
            int objects = table.column(TrialsFile.OBJECTS);
            Rows.each(
                    table,
                    () -> utterances.add(new Trial(Labels.split(table.text(words)), Labels.list(table.text(objects)))));
        }
        List<Entry> entries = new ArrayList<>();
        try (TableReader table = TableReader.open(gold, encoding, "word", "object")) {
            int word = table.column("word");
            int object = table.column("object");
            Rows.each(
                    table,
                    () -> entries.add(
                            new Entry(Labels.one(table.text(word), "word"), Labels.one(table.text(object), "object"))));
        }
        Speech speech = Rows.in(corpus, () -> of(utterances, entries));
        if (!speech.unlearnable.isEmpty()) {
            warnings.accept(gold + ": pairs whose word or object is not in the corpus, which count as missed: "
                    + speech.unlearnable.size() + " ("
                    + Labels.some(speech.unlearnable.stream()
                            .map(entry -> entry.word + " " + entry.object)
                            .toList()) + ")");
        }
        return speech;
    }

    /** Returns the utterances. */
    public List<Trial> utterances() {
        return utterances;
    }

    /** Returns the distinct gold pairs. */
    public List<Entry> gold() {
        return gold;
    }

    /** Returns a SHA-256 hash, in hexadecimal, of the utterances and the gold pairs. No file's layout affects it. */
    public String fingerprint() {
        return DigestUtils.sha256Hex(Json.compact(List.of(utterances, gold)));
    }

    Training training() {
        return training;
    }

    int[] goldCells() {
        return goldCells;
    }
}
