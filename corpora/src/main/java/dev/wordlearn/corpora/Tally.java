package dev.wordlearn.corpora;

import dev.wordlearn.corpora.internal.readers.Utterance;
import dev.wordlearn.corpora.internal.readers.Utterance.Notice;
import dev.wordlearn.learner.Meaning;
import it.unimi.dsi.fastutil.objects.Object2LongMap;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What one reading of a source came across, as far as it went. Thread-safe once it is returned. */
public final class Tally {
    private static final int EXAMPLES = 3;

    private final Object2LongOpenHashMap<String> roles = new Object2LongOpenHashMap<>();
    private final Object2LongOpenHashMap<String> missing = new Object2LongOpenHashMap<>();
    private final long[] counts = new long[Notice.values().length];
    private final Map<Notice, List<String>> places = new EnumMap<>(Notice.class);
    private long utterances;
    private long chosen;
    private long tokens;
    private long withScenes;
    int files;

    /** Each word of the chosen utterances, looked up once. */
    final Map<String, Optional<Meaning>> meanings = new HashMap<>();

    Tally() {}

    /**
     * One kind of thing that was skipped or doubted. Immutable and thread-safe.
     *
     * @param key a name for programs, such as {@code not_in_lexicon}
     * @param text a description for people
     * @param count how often it happened
     * @param places the first few, as file:line
     * @param routine whether it happens in any sound corpus, and so is no cause for a warning
     */
    public record Finding(String key, String text, long count, List<String> places, boolean routine) {
        @Override
        public String toString() {
            return count + " " + text
                    + (routine ? "" : " (" + (count > 1 ? "first at " : "") + String.join(", ", places) + ")");
        }
    }

    /** Returns the number of files read. */
    public int files() {
        return files;
    }

    /** Returns the number of utterances, whoever spoke them and whether or not they were skipped. */
    public long utterances() {
        return utterances;
    }

    /** Returns the number of utterances that have words and a chosen speaker. The lexicon plays no part. */
    public long chosenUtterances() {
        return chosen;
    }

    /** Returns the number of tokens in the chosen utterances. */
    public long tokens() {
        return tokens;
    }

    /** Returns the distinct words of the chosen utterances, where they were read with a lexicon. */
    public Set<String> types() {
        return Collections.unmodifiableSet(meanings.keySet());
    }

    /** Tells whether any utterance came with its own scene. */
    public boolean hasOwnScenes() {
        return withScenes > 0;
    }

    /** Returns the utterances in each role, the commonest first. It is empty for formats with no roles. */
    public Map<String, Long> byRole() {
        return commonestFirst(roles);
    }

    /** Returns how often each word that the lexicon lacks occurs, the commonest first. */
    public Map<String, Long> missingWords() {
        return commonestFirst(missing);
    }

    /** Returns everything that was skipped or doubted. */
    public List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        places.forEach((notice, where) -> findings.add(new Finding(
                notice.key(), notice.text, count(notice), List.copyOf(where), notice.kind == Notice.Kind.ROUTINE)));
        return findings;
    }

    @SuppressWarnings("EnumOrdinal") // only as an index in memory
    long count(Notice notice) {
        return counts[notice.ordinal()];
    }

    void count(String file, Utterance utterance) {
        Notice notice = utterance.notice();
        if (notice == null) {
            chosen++;
            tokens += utterance.words().size();
            withScenes += utterance.pair() == null ? 0 : 1;
        } else {
            note(notice, file, utterance.line());
        }
        if (notice == null || notice.kind != Notice.Kind.REMARK) {
            utterances++;
            if (!utterance.role().isEmpty()) {
                roles.addTo(utterance.role(), 1);
            }
        }
    }

    @SuppressWarnings("EnumOrdinal")
    void note(Notice notice, String file, long line) {
        if (counts[notice.ordinal()]++ < EXAMPLES) {
            places.computeIfAbsent(notice, key -> new ArrayList<>()).add(line == 0 ? file : file + ":" + line);
        }
    }

    void miss(String word) {
        missing.addTo(word, 1);
    }

    private static Map<String, Long> commonestFirst(Object2LongMap<String> counts) {
        Map<String, Long> sorted = new LinkedHashMap<>();
        counts.keySet().stream()
                .sorted(Comparator.<String>comparingLong(name -> -counts.getLong(name))
                        .thenComparing(name -> name))
                .forEach(name -> sorted.put(name, counts.getLong(name)));
        return sorted;
    }
}
