package dev.wordlearn.corpora.internal.lexicons;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.Cell;
import dev.wordlearn.internal.files.InputFile;
import dev.wordlearn.internal.files.LineReader;
import dev.wordlearn.learner.Meaning;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Reads a lexicon whose lines are a word and then {@code feature:weight} between commas. What would pass for a
 * feature's name, but is the mark of another layout, is read as that or refused. Not thread-safe.
 */
public final class AuthorsLexicon {
    private static final int MOST_TITLE_LINES = 100;
    private static final Pattern RUN_TOGETHER = Pattern.compile(":\\s?\\d[\\d.]*+[\\s;|]++\\S");
    private static final Pattern TAB_ROW =
            Pattern.compile("([^\t]++)\t++([^\t]++)\t++([\\d.,]++(?:[eE][+-]?+\\d++)?+)");
    private static final Pattern ENDS_IN_NUMBER = Pattern.compile("\\s[\\d.]++$");

    private final String file;
    private final Map<String, Meaning> meanings = new LinkedHashMap<>();
    private final FeatureRows rows;

    /** A large lexicon repeats a few weights and features very often. */
    private final Map<String, Double> weightByText = new HashMap<>();

    private final Map<String, String> features = new HashMap<>();

    /** Only in a file that has such as 0,5 is 1,5 surely one number, and not 1 and a feature called 5. */
    private boolean hasDecimalCommas;

    private long firstDoubtfulComma;

    private AuthorsLexicon(String file) {
        this.file = file;
        rows = new FeatureRows(file);
    }

    /** Returns each word's meaning. {@code notes} is told of any line that is skipped. */
    static Map<String, Meaning> read(InputFile file, Charset encoding, Consumer<String> notes) {
        try (LineReader lines = LineReader.open(file, encoding)) {
            return new AuthorsLexicon(file.name()).read(lines, notes);
        }
    }

    /** Tells whether a feature's name reads back as it is from this format. */
    public static boolean holds(String feature) {
        return feature.indexOf(',') < 0
                && feature.chars().allMatch(c -> c >= ' ')
                && (feature.indexOf(':') < 0 || !RUN_TOGETHER.matcher(feature).find());
    }

    private Map<String, Meaning> read(LineReader lines, Consumer<String> notes) {
        // A first line with no list is a title only in a file whose next line has weights or ends in a comma.
        Map<Long, String> undecided = new LinkedHashMap<>();
        boolean endInCommas = true;
        boolean started = false;
        while (lines.next()) {
            String text = Cell.trimmed(lines.text());
            if (text.isEmpty()) {
                continue;
            }
            if (!started && LexiconTable.isHeader(text)) {
                throw lines.error("this is a table's header; a table needs a name that ends in .csv or .tsv");
            }
            boolean tabbed = text.indexOf('\t') >= 0;
            if (!started
                    && !tabbed
                    && text.indexOf(':') < 0
                    && text.indexOf(',') < 0
                    && undecided.size() < MOST_TITLE_LINES) {
                undecided.put(lines.number(), text);
                continue;
            }
            if (endInCommas && started && !lines.terminated() && !text.endsWith(",")) {
                throw lines.error("the lexicon is cut short: it ends inside a feature");
            }
            endInCommas &= text.endsWith(",");
            if (!started) {
                started = true;
                boolean titles = endInCommas
                        || text.lastIndexOf(':') > wordEnd(text)
                        || TAB_ROW.matcher(text).matches();
                undecided.forEach(
                        titles ? (line, title) -> notes.accept(file + ":" + line + ": ignored as a title") : this::add);
                undecided.clear();
            }
            add(lines.number(), text);
        }
        undecided.forEach(this::add);
        if (firstDoubtfulComma > 0 && !hasDecimalCommas) {
            throw doubtfulComma(firstDoubtfulComma);
        }
        rows.meanings(notes).forEach((word, meaning) -> keep(word, meaning, rows.firstLine(word)));
        return meanings;
    }

    private void add(long line, String text) {
        if (text.indexOf('\t') >= 0) {
            var row = TAB_ROW.matcher(text);
            if (row.matches()) {
                String feature = Cell.trimmed(row.group(2));
                rows.add(
                        line,
                        Cell.trimmed(row.group(1)),
                        feature,
                        weight(feature, withPoint(row.group(3), line), line));
                return;
            }
        }
        int space = wordEnd(text);
        String word = text.substring(0, space);
        Map<String, Double> weights = weights(text.substring(space), line);
        if (weights.isEmpty()) {
            throw InputException.at(
                    file,
                    line,
                    "a line needs a word, a space, and then feature:weight,feature:weight; a table of word and feature"
                            + " needs a header, and a name that ends in .csv or .tsv. This line is only '" + word
                            + "'");
        }
        keep(word, Tokens.at(file, line, () -> Meaning.of(weights)), line);
    }

    private void keep(String word, Meaning meaning, long line) {
        Meaning earlier = meanings.put(word, meaning);
        if (earlier != null && !earlier.equals(meaning)) {
            throw InputException.at(file, line, "'" + word + "' already has a different meaning on another line");
        }
    }

    private Map<String, Double> weights(String list, long line) {
        Map<String, Double> weights = new HashMap<>();
        String[] items = list.split(",", -1);
        for (int i = 0; i < items.length; i++) {
            String item = Cell.trimmed(items[i]);
            if (item.isEmpty()) {
                continue;
            }
            int colon = item.lastIndexOf(':');
            String feature = colon < 0 ? item : Cell.trimmed(item.substring(0, colon));
            String weight = colon < 0 ? "1" : item.substring(colon + 1);
            if (colon >= 0 && i + 1 < items.length && isDigits(items[i + 1]) && isDigits(weight.strip())) {
                weight = withPoint(weight.strip() + "," + items[++i], line);
            }
            boolean unweighted = colon < 0
                    && (feature.indexOf(';') >= 0
                            || (items.length == 1
                                    && ENDS_IN_NUMBER.matcher(feature).find()));
            if (unweighted || (!features.containsKey(feature) && !holds(feature))) {
                throw InputException.at(
                        file,
                        line,
                        "'" + item + "' looks like several fields, and not one feature; write"
                                + " feature:weight,feature:weight, or a table with the header word, feature, weight");
            }
            features.putIfAbsent(feature, feature);
            FeatureRows.put(
                    weights, features.getOrDefault(feature, feature), weight(feature, weight, line), file, line);
        }
        return weights;
    }

    private String withPoint(String number, long line) {
        int comma = number.indexOf(',');
        if (number.startsWith("0,")) {
            hasDecimalCommas = true;
        } else if (comma >= 0 && firstDoubtfulComma == 0) {
            firstDoubtfulComma = line;
        }
        return number.replace(',', '.');
    }

    private InputException doubtfulComma(long line) {
        return InputException.at(
                file,
                line,
                "a comma between digits could be a decimal comma or not; write weights with a decimal point, and give a"
                        + " feature that is named by a number its own weight");
    }

    private double weight(String feature, String text, long line) {
        Double known = weightByText.get(text);
        if (known == null) {
            try {
                known = new BigDecimal(text.strip()).doubleValue();
            } catch (NumberFormatException e) {
                throw InputException.at(
                        file, line, "the weight of feature '" + feature + "' is '" + text + "', which is not a number");
            }
            weightByText.put(text, known);
        }
        return known;
    }

    private static boolean isDigits(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty();
    }

    private static int wordEnd(String line) {
        int end = 0;
        while (end < line.length() && !Cell.isSpace(line.charAt(end))) {
            end++;
        }
        return end;
    }
}
