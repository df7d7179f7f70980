package dev.wordlearn.corpora.internal.lexicons;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.Cell;
import dev.wordlearn.learner.Meaning;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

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

    /** Returns the form in which two spellings are one label. */
    static String labelKey(String word) {
        String label = Cell.label(word);
        return Cell.key(label.isEmpty() ? word : label);
    }

    /** Gives the spellings of a label one meaning, under the shortest. {@code notes} is told of the others. */
    Map<String, Meaning> meanings(Consumer<String> notes) {
        joinSpellings(notes);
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

    private void joinSpellings(Consumer<String> notes) {
        Map<String, String> shortest = new HashMap<>();
        for (String word : weights.keySet().stream()
                .sorted(Comparator.comparingInt(String::length))
                .toList()) {
            String label = shortest.putIfAbsent(labelKey(word), word);
            if (label != null && !hasOwnName(word)) {
                Map<String, Double> joined = Objects.requireNonNull(weights.get(label));
                Objects.requireNonNull(weights.remove(word))
                        .forEach((feature, weight) -> put(joined, feature, weight, file, firstLine(word)));
                notes.accept(file + ":" + firstLine(word) + ": '" + word + "' is taken for '" + label + "'");
            }
        }
    }

    /** In tagged text "no!" is another word than "no", and the lexicon that is written of it must read back so. */
    private boolean hasOwnName(String word) {
        String name = Cell.key(Tokens.ownName(word));
        return weights.getOrDefault(word, Map.of()).keySet().stream()
                .map(Cell::key)
                .anyMatch(name::equals);
    }
}
