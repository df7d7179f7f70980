package dev.wordlearn.corpora.internal.lexicons;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.LineReader;
import dev.wordlearn.internal.files.TableReader;
import dev.wordlearn.learner.Meaning;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Parses the two lexicon formats. */
public final class LexiconReader {
    private static final String WORD = "word|concept|cue";
    private static final String FEATURE = "feature";
    private static final int MOST_TITLE_LINES = 100;

    private LexiconReader() {}

    public static Map<String, Meaning> readAuthors(Path file, Charset encoding, Consumer<String> notes) {
        Map<String, Meaning> meanings = new LinkedHashMap<>();
        // A first line with no list is a title only in a file whose next line has weights or ends in a comma.
        Map<Long, String> undecided = new LinkedHashMap<>();
        boolean endInCommas = true;
        try (LineReader lines = LineReader.open(file, encoding)) {
            BiConsumer<Long, String> entry = (line, text) -> Tokens.at(lines.name(), line, () -> add(meanings, text));
            while (lines.next()) {
                String text = Tokens.trimmed(lines.text());
                if (text.isEmpty()) {
                    continue;
                }
                boolean listless = text.indexOf(':') < 0 && text.indexOf(',') < 0;
                if (listless && meanings.isEmpty() && undecided.size() < MOST_TITLE_LINES) {
                    undecided.put(lines.number(), text);
                    continue;
                }
                if (endInCommas && !meanings.isEmpty() && !lines.terminated() && !text.endsWith(",")) {
                    throw lines.error("the lexicon is cut short: it ends inside a feature");
                }
                endInCommas &= text.endsWith(",");
                undecided.forEach(
                        endInCommas || text.lastIndexOf(':') > wordEnd(text)
                                ? (line, title) -> notes.accept(lines.name() + ":" + line + ": ignored as a title")
                                : entry);
                undecided.clear();
                entry.accept(lines.number(), text);
            }
            undecided.forEach(entry);
        }
        return meanings;
    }

    private static int wordEnd(String line) {
        int end = 0;
        while (end < line.length() && !Tokens.isSpace(line.charAt(end))) {
            end++;
        }
        return end;
    }

    private static Meaning add(Map<String, Meaning> meanings, String line) {
        int space = wordEnd(line);
        String word = line.substring(0, space);
        Meaning meaning = meaning(word, line.substring(space));
        Meaning earlier = meanings.put(word, meaning);
        if (earlier != null && !earlier.equals(meaning)) {
            throw new InputException("'" + word + "' already has a different meaning on an earlier line");
        }
        return meaning;
    }

    private static Meaning meaning(String word, String list) {
        Map<String, Double> weights = new HashMap<>();
        for (String part : list.split(",", -1)) {
            String item = Tokens.trimmed(part);
            int colon = item.lastIndexOf(':');
            if (!item.isEmpty()) {
                String feature = colon < 0 ? item : Tokens.trimmed(item.substring(0, colon));
                put(weights, feature, colon < 0 ? 1 : weight(feature, item.substring(colon + 1)));
            }
        }
        if (weights.isEmpty()) {
            throw new InputException("a line needs a word, a space, and then feature:weight,feature:weight; a table"
                    + " of word and feature needs a name that ends in .csv or .tsv. This line is only '" + word + "'");
        }
        return Meaning.of(weights);
    }

    private static double weight(String feature, String text) {
        try {
            return new BigDecimal(text.strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw new InputException(
                    "the weight of feature '" + feature + "' is '" + text + "', which is not a number", e);
        }
    }

    public static Map<String, Meaning> readTable(Path file, Charset encoding, Consumer<String> notes) {
        Map<String, Map<String, Double>> weights = new LinkedHashMap<>();
        Map<String, Long> firstLines = new HashMap<>();
        try (TableReader table = TableReader.open(file, encoding, WORD, FEATURE)) {
            int wordColumn = table.column(WORD);
            int featureColumn = table.column(FEATURE);
            int weightColumn = table.column("weight");
            if (weightColumn < 0
                    && table.header().stream().filter(name -> !name.isEmpty()).count() > 2) {
                notes.accept(file + ": no column is named weight, so every feature has the weight 1");
            }
            while (table.next()) {
                String word = Tokens.trimmed(table.text(wordColumn));
                String feature = Tokens.trimmed(table.text(featureColumn));
                double weight = table.text(weightColumn).isEmpty() ? 1 : table.number(weightColumn);
                if (word.isEmpty() || weight < 0) {
                    throw table.error(word.isEmpty() ? "the row has no word" : "a weight cannot be below 0");
                }
                firstLines.putIfAbsent(word, table.line());
                Tokens.at(
                        table.name(),
                        table.line(),
                        () -> put(weights.computeIfAbsent(word, key -> new HashMap<>()), feature, weight));
            }
        }
        Map<String, Meaning> meanings = new LinkedHashMap<>();
        weights.forEach((word, features) -> meanings.put(
                word, Tokens.at(file.toString(), firstLines.getOrDefault(word, 0L), () -> Meaning.of(features))));
        return meanings;
    }

    private static Map<String, Double> put(Map<String, Double> weights, String feature, double weight) {
        if (feature.isEmpty()) {
            throw new InputException("a feature has no name");
        }
        Double earlier = weights.put(feature, weight);
        if (earlier != null && earlier != weight) {
            throw new InputException("the feature '" + feature + "' is given twice, with different weights");
        }
        return weights;
    }
}
