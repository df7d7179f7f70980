package dev.wordlearn.lab.internal.recovery;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.TaggedWords;
import dev.wordlearn.internal.files.Cell;
import dev.wordlearn.internal.files.Json;
import dev.wordlearn.internal.files.TableReader;
import dev.wordlearn.lab.Features;
import dev.wordlearn.lab.Trial;
import dev.wordlearn.lab.internal.read.Labels;
import dev.wordlearn.lab.internal.read.TableRows;
import dev.wordlearn.lab.internal.run.Training;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.Referent;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** Utterances with the objects in view, and the lexicon that should be learned from them. Immutable and thread-safe. */
public final class Speech {
    private final List<Trial> utterances;
    private final List<Entry> gold;
    private final PreparedCorpus training;
    private final List<String> objectNames;
    private final List<String> unlearnable = new ArrayList<>();

    /** The places of the gold pairs in a table of strengths, in order. */
    private final int[] goldCells;

    /**
     * A pair of a lexicon.
     *
     * @param word the word
     * @param object an object that it names
     */
    public record Entry(String word, String object) {}

    private Speech(List<Trial> utterances, Features features, Collection<Entry> gold) {
        this.utterances = List.copyOf(utterances);
        this.gold = gold.stream()
                .distinct()
                .sorted(Comparator.comparing(Entry::word).thenComparing(Entry::object))
                .toList();
        training = Training.of(features.pairs(utterances), List.of(), List.of());
        objectNames = Trial.objectsOf(utterances);
        Map<String, Integer> objects = new HashMap<>();
        objectNames.forEach(object -> objects.put(object, objects.size()));
        List<Integer> cells = new ArrayList<>();
        for (Entry entry : this.gold) {
            int word = training.corpus().indexOf(entry.word);
            int object = objects.getOrDefault(entry.object, -1);
            if (word < 0 || object < 0) {
                unlearnable.add(entry.word + " " + entry.object);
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
        return new Speech(utterances, Features.NONE, gold);
    }

    /**
     * Joins the pairs of a corpus, as its reader spelt them, to a table with the columns {@code word} and {@code object}. A referent of several
     * features is named by them all, between commas, and each feature of a flat scene is an object.
     *
     * @param warnings hears of gold pairs that the corpus cannot teach
     */
    public static Speech read(List<Pair> corpus, Path gold, Charset encoding, Consumer<String> warnings) {
        Labels words = new Labels();
        Labels features = new Labels();
        Map<String, Referent> objects = new HashMap<>();
        List<Trial> utterances = new ArrayList<>();
        for (Pair pair : corpus) {
            List<Referent> scene = referents(pair);
            scene.forEach(referent -> {
                objects.put(name(referent), referent);
                referent.features().forEach(features::keep);
            });
            pair.words().forEach(words::keep);
            utterances.add(
                    new Trial(pair.words(), scene.stream().map(Speech::name).toList()));
        }
        Map<String, String> tagged = taggedWords(utterances, words);
        List<Entry> entries = new ArrayList<>();
        try (TableReader table = TableReader.open(gold, encoding, "word", "object")) {
            int word = table.column("word");
            int object = table.column("object");
            TableRows.each(table, () -> {
                String heard = words.one(table, word, "word");
                entries.add(new Entry(tagged.getOrDefault(Cell.key(heard), heard), object(table, object, features)));
            });
        }
        Speech speech = TableRows.in(gold, () -> new Speech(utterances, Features.of(objects), entries));
        Labels.warn(
                warnings,
                gold,
                "pairs whose word or object is not in the corpus, which count as missed",
                speech.unlearnable);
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

    List<String> objects() {
        return objectNames;
    }

    PreparedCorpus training() {
        return training;
    }

    int[] goldCells() {
        return goldCells;
    }

    private static List<Referent> referents(Pair pair) {
        return pair.flat()
                ? pair.scene().stream()
                        .flatMap(all -> all.features().stream())
                        .map(Referent::of)
                        .toList()
                : pair.scene();
    }

    private static String name(Referent referent) {
        return String.join(",", referent.features());
    }

    private static String object(TableReader table, int column, Labels features) {
        List<String> parts = Stream.of(table.oneName(column).split(",", -1))
                .map(Cell::trimmed)
                .filter(part -> !part.isEmpty())
                .toList();
        return parts.size() < 2
                ? features.one(table, column, "object")
                : name(Referent.of(parts.stream().map(features::add).toList()));
    }

    /** Finds dog:N for dog, where the corpus never has it untagged. Of several tags, the commonest wins. */
    private static Map<String, String> taggedWords(List<Trial> utterances, Labels words) {
        Map<String, Integer> counts = new HashMap<>();
        Map<String, String> tagged = new HashMap<>();
        for (Trial utterance : utterances) {
            for (String word : utterance.words()) {
                String untagged = TaggedWords.untagged(word);
                if (!words.has(untagged)) {
                    int count = counts.merge(word, 1, Integer::sum);
                    tagged.merge(
                            Cell.key(untagged),
                            word,
                            (best, other) -> count > counts.getOrDefault(best, 0) ? other : best);
                }
            }
        }
        return tagged;
    }
}
