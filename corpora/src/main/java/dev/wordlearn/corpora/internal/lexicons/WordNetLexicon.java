package dev.wordlearn.corpora.internal.lexicons;

import dev.wordlearn.corpora.internal.text.Tables;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.TaggedWords;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Meaning;
import dev.wordlearn.learner.Referent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A gold meaning for any English word: its own name, with its entry in the closed-class table or else its WordNet
 * features. The weights sum to 1, as in the paper's lexicon.
 */
public final class WordNetLexicon implements Lexicon {
    private final Map<String, Optional<Meaning>> built = new ConcurrentHashMap<>();
    private final Map<String, List<String>> closedClass = new HashMap<>();
    private @Nullable WordNet wordNet;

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
        List<String> features = new ArrayList<>(listed != null ? listed : wordNet.features(name, tag));
        features.add(name.replace(',', '_').replace(';', '_'));
        List<String> distinct = Referent.of(features).features();
        return Meaning.of(
                distinct.stream().collect(Collectors.toMap(feature -> feature, feature -> 1.0 / distinct.size())));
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
