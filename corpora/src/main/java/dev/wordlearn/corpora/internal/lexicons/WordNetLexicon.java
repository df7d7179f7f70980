package dev.wordlearn.corpora.internal.lexicons;

import dev.wordlearn.corpora.internal.text.Tables;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.TaggedWords;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Meaning;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * A gold meaning for any English word: its own name, with its entry in the closed-class table or else its WordNet
 * features. The weights sum to 1, as in the paper's lexicon.
 */
public final class WordNetLexicon implements Lexicon {
    private final Map<String, Optional<Meaning>> built = new ConcurrentHashMap<>();
    private final Map<String, List<String>> closedClass = new HashMap<>();
    private final AtomicBoolean unpacking = new AtomicBoolean();
    private @Nullable WordNet wordNet;

    /** Starts unpacking WordNet on another thread, while the caller gets its first words. */
    public void unpackAhead() {
        if (!unpacking.getAndSet(true)) {
            Thread thread = new Thread(PartOfSpeech::unpackAll, "wordlearn-wordnet");
            thread.setDaemon(true);
            // Whoever needs a file that failed to unpack tries again, and reports it.
            thread.setUncaughtExceptionHandler((failed, failure) -> {});
            thread.start();
        }
    }

    @Override
    public Optional<Meaning> meaning(String word) {
        Optional<Meaning> known = built.get(word);
        return known != null ? known : built.computeIfAbsent(word, key -> Optional.of(build(key)));
    }

    private synchronized Meaning build(String word) {
        if (wordNet == null) {
            wordNet = new WordNet();
            loadClosedClass();
        }
        String name = Tokens.lower(TaggedWords.untagged(word));
        String tag = TaggedWords.tag(word).toUpperCase(Locale.ROOT);
        List<String> listed = closedClass.get(tag.isEmpty() ? name : name + ":" + tag);
        // A function word with an unexpected tag is still not helium.
        if (listed == null && !tag.equals("V") && !tag.equals("ADJ") && !wordNet.isAttested(name, tag)) {
            listed = closedClass.get(name);
        }
        Set<String> features = new HashSet<>(listed != null ? listed : wordNet.features(name, tag));
        features.add(Tokens.ownName(word));
        Map<String, Double> weights = new HashMap<>();
        for (String feature : features) {
            weights.put(feature, 1.0 / features.size());
        }
        return Meaning.of(weights);
    }

    private void loadClosedClass() {
        for (List<List<String>> row : Tables.rows("closed-class.txt")) {
            List<String> features =
                    row.get(1).stream().map(feature -> feature + "#0").toList();
            for (String name : row.get(2)) {
                closedClass.putIfAbsent(name + ":" + row.get(0).get(0), features);
                closedClass.putIfAbsent(name, features);
            }
        }
    }
}
