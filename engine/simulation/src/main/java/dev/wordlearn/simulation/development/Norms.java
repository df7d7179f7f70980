package dev.wordlearn.simulation.development;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.TaggedWords;
import dev.wordlearn.internal.files.TableReader;
import dev.wordlearn.learner.Corpus;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * The ages at which children acquire words. Case does not matter, a space is an underscore, and a word with no tag
 * stands for the commonest of its tagged forms. Only the ages' ranks are used, so any unit will do. Immutable and
 * thread-safe.
 */
public final class Norms implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final String WORD = "word|item|lemma";
    private static final String AGE = "age|aoa|age_of_acquisition";
    /** How R, pandas and spreadsheets write a missing number. */
    private static final Set<String> MISSING = Set.of("", "na", "nan", "n/a", "#n/a");

    private final TreeMap<String, Double> ages;
    private final int withoutAge;
    private final String name;

    private Norms(Map<String, Double> ages, int withoutAge, String name) {
        this.name = name;
        this.ages = new TreeMap<>(ages);
        this.withoutAge = withoutAge;
    }

    /** Reads a UTF-8 table with the columns {@code word} and {@code age}. */
    public static Norms read(Path file) {
        return read(file, UTF_8);
    }

    /** Reads a table with the columns {@code word} and {@code age}. A row with no age is left out, and counted. */
    public static Norms read(Path file, Charset encoding) {
        Map<String, Double> ages = new TreeMap<>();
        int withoutAge = 0;
        try (TableReader table = TableReader.open(file, encoding, WORD, AGE)) {
            int word = table.column(WORD);
            int age = table.column(AGE);
            while (table.next()) {
                if (MISSING.contains(table.text(age).toLowerCase(Locale.ROOT))) {
                    withoutAge++;
                    continue;
                }
                double value = table.number(age);
                try {
                    add(ages, table.text(word), value);
                } catch (InputException e) {
                    throw table.error(String.valueOf(e.getMessage()));
                }
            }
        }
        if (ages.isEmpty()) {
            throw InputException.in(file, "has no word with an age");
        }
        return new Norms(ages, withoutAge, file.toString());
    }

    /** Takes each word's age from a map. */
    public static Norms of(Map<String, Double> ages) {
        Map<String, Double> checked = new TreeMap<>();
        ages.forEach((word, age) -> add(checked, word, age));
        return new Norms(checked, 0, "the norms");
    }

    /** Returns each word's age, sorted by the word as it is matched. */
    public SortedMap<String, Double> ages() {
        return Collections.unmodifiableSortedMap(ages);
    }

    /** Returns how many rows of the file gave no age. */
    public int withoutAge() {
        return withoutAge;
    }

    /** Returns a hash of the words and ages, which no file's layout affects. */
    public String fingerprint() {
        return UUID.nameUUIDFromBytes(ages.toString().getBytes(UTF_8)).toString();
    }

    /** Sets these ages beside the acquisitions of one learner, or of one for each child. */
    public Agreement compare(List<List<Acquisition>> learners) {
        return new Agreement(this, learners);
    }

    /** Returns the words that none of these corpora has with a gold meaning, which no run on them can compare. */
    public List<String> unheardIn(List<Corpus> corpora) {
        List<Acquisition> words = corpora.stream()
                .flatMap(corpus -> IntStream.range(0, corpus.wordCount())
                        .mapToObj(corpus::word)
                        .filter(word -> corpus.lexicon().meaning(word).isPresent()))
                .distinct()
                .map(word -> new Acquisition(word, 1, 0, 1, OptionalLong.empty()))
                .toList();
        return compare(List.of(words)).unmatched();
    }

    /** Returns the file's name, if they came from one. */
    @Override
    public String toString() {
        return name;
    }

    /** Returns the form in which a word of the norms and a word of the speech are equal. */
    static String key(String word) {
        String name = Normalizer.normalize(TaggedWords.untagged(word), Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replace(' ', '_');
        String tag = TaggedWords.tag(word).toUpperCase(Locale.ROOT);
        return tag.isEmpty() ? name : name + ":" + tag;
    }

    private static void add(Map<String, Double> ages, String word, double age) {
        if (word.isBlank()) {
            throw new InputException("the age " + age + " has no word");
        }
        if (!Double.isFinite(age) || age < 0) {
            throw new InputException("the age of '" + word + "' must be at least 0, not " + age);
        }
        Double earlier = ages.putIfAbsent(key(word), age);
        if (earlier != null && earlier != age) {
            throw new InputException("'" + word + "' has two ages, " + earlier + " and " + age
                    + "; keep one, or tell them apart by tags, as in drink:N and drink:V");
        }
    }
}
