package dev.wordlearn.corpora.internal.lexicons;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.learner.Meaning;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Gathers rows of word, feature and weight, in any order, into meanings. Not thread-safe. */
final class FeatureRows {
    private final String file;
    private final Map<String, Map<String, Double>> weights = new LinkedHashMap<>();
    private final Map<String, Long> firstLines = new HashMap<>();

    FeatureRows(String file) {
        this.file = file;
    }

    void add(long line, String word, String feature, double weight) {
        if (word.isEmpty() || weight < 0) {
            throw InputException.at(file, line, word.isEmpty() ? "the row has no word" : "a weight cannot be below 0");
        }
        firstLines.putIfAbsent(word, line);
        put(weights.computeIfAbsent(word, key -> new HashMap<>()), feature, weight, file, line);
    }

    long firstLine(String word) {
        return firstLines.getOrDefault(word, 0L);
    }

    Map<String, Meaning> meanings() {
        Map<String, Meaning> meanings = new LinkedHashMap<>();
        weights.forEach(
                (word, features) -> meanings.put(word, Tokens.at(file, firstLine(word), () -> Meaning.of(features))));
        return meanings;
    }

    /** Adds a feature to one word's, and refuses one with no name or a second weight. */
    static void put(Map<String, Double> weights, String feature, double weight, String file, long line) {
        if (feature.isEmpty()) {
            throw InputException.at(file, line, "a feature has no name");
        }
        Double earlier = weights.put(feature, weight);
        if (earlier != null && earlier != weight) {
            throw InputException.at(file, line, "the feature '" + feature + "' is given twice, with different weights");
        }
    }
}
