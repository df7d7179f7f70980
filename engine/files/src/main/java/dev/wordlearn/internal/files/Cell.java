package dev.wordlearn.internal.files;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.wordlearn.InputException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a cell means, in every table: a name, a label, a list, a number or nothing. {@link AgeColumn} reads ages, and
 * {@link Spellings} makes equal labels one. A refusal is an {@link InputException} that names no place, which
 * {@link TableReader#read} adds. Thread-safe.
 *
 * <p>A <i>label</i> is a word or an object, and sheds the sentence punctuation at its edges. A <i>name</i> is that of
 * a feature, condition, fold or child, and keeps it.
 */
public final class Cell {
    /** Case counts, since Nan is a name and na a syllable. */
    private static final Set<String> MISSING = Set.of("", "NA", "N/A", "n/a", "#N/A", "NaN", "<NA>");

    private static final Set<String> MISSING_NUMBER = Set.of("", "na", "n/a", "#n/a", "nan", "<na>", "null", "none");
    private static final String PUNCTUATION = ".,!?\"\u201C\u201D\u201E\u2026\u00A1\u00BF\u3002\uFF01\uFF0C\uFF1F";
    private static final Pattern WHOLE = Pattern.compile("([+-]?+)(\\d++)(?:\\.0*+)?+");
    private static final Pattern NUMBER = Pattern.compile("[+-]?+(\\d++[.,]?+\\d*+|[.,]\\d++)([eE][+-]?+\\d++)?");
    private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");
    private static final int MOST_QUOTED = 40;

    private Cell() {}

    /** Tells whether a trimmed cell is empty, or is how R, pandas or a spreadsheet writes that. */
    public static boolean isMissing(String cell) {
        return MISSING.contains(cell);
    }

    /** Returns a name, or the empty string if it is missing. */
    public static String name(String cell) {
        String name = trimmed(cell);
        return isMissing(name) ? "" : name;
    }

    /** Returns one label, with any spaces inside it, or the empty string if it is missing. */
    public static String label(String cell) {
        return bare(name(cell));
    }

    /** Returns the names between spaces, commas, semicolons or bars, or in a {@linkplain #printed printed} list. */
    public static List<String> names(String cell) {
        return items(cell, ",;|");
    }

    /** Returns the labels of a list, which is written as for {@link #names}. */
    public static List<String> labels(String cell) {
        return bare(names(cell));
    }

    /** Returns the labels of a list whose items are already apart, and have none missing. */
    public static List<String> labels(List<String> items) {
        return bare(new ArrayList<>(items));
    }

    /** Returns the labels of transcribed speech, in which a bar may join a word to its tag. */
    public static List<String> words(String cell) {
        List<String> words = bare(items(cell, ",;"));
        words.removeIf(Cell::isUnintelligible);
        return words;
    }

    /** Tells whether a token, with or without a tag, is a transcriber's code for speech that was not written down. */
    public static boolean isUnintelligible(String token) {
        if (token.length() < 3 || (token.length() > 3 && token.charAt(3) != ':')) {
            return false;
        }
        int letter = token.charAt(0) | ' ';
        return letter >= 'w' && letter <= 'y' && (token.charAt(1) | ' ') == letter && (token.charAt(2) | ' ') == letter;
    }

    /**
     * Reads a list as Python, NumPy, R or JSON prints it, less its missing values. An item is given as its own items,
     * or as a list of one.
     *
     * @return nothing if the cell is not written that way
     */
    public static Optional<List<List<String>>> printed(String cell) {
        return PrintedList.read(cell);
    }

    /** Returns the items of a {@linkplain #printed printed} list, and refuses one that holds lists. */
    public static List<String> flat(List<List<String>> list) {
        List<String> items = new ArrayList<>();
        for (List<String> item : list) {
            if (item.size() > 1) {
                throw new InputException("a list has brackets inside brackets; give one flat list");
            }
            items.addAll(item);
        }
        return items;
    }

    /** Returns {@link #names} with the weight 1, or {@link #weights} as Python or JSON prints them. */
    public static Map<String, Double> weightedNames(String cell) {
        if (cell.startsWith("{") && cell.contains(":")) {
            try {
                return weights(Json.mapper()
                        .reader()
                        .with(JsonReadFeature.ALLOW_SINGLE_QUOTES)
                        .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                        .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                        .readTree(cell));
            } catch (JsonProcessingException e) {
                throw refusal(cell, "is not such as {\"red\": 1, \"round\": 0.5}");
            }
        }
        return names(cell).stream()
                .collect(Collectors.toMap(name -> name, name -> 1.0, (a, b) -> a, LinkedHashMap::new));
    }

    /** Reads an object that maps names to weights, less those that are null. */
    public static Map<String, Double> weights(JsonNode object) {
        Map<String, Double> weights = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : object.properties()) {
            String name = trimmed(entry.getKey());
            JsonNode weight = entry.getValue();
            if (name.isEmpty()) {
                throw new InputException("a feature has no name");
            } else if (weight.isNumber()) {
                weights.put(name, weight.doubleValue());
            } else if (!weight.isNull()) {
                throw new InputException("the weight of feature " + quoted(name) + " is " + quoted(weight.toString())
                        + ", which is not a number");
            }
        }
        return weights;
    }

    /** Returns the form in which two names are equal: case, width and the writing of a whole number make no difference. */
    public static String key(String written) {
        String name = narrow(written);
        char last = name.isEmpty() ? ' ' : name.charAt(name.length() - 1);
        if (last == '.' || (last >= '0' && last <= '9')) {
            Matcher whole = WHOLE.matcher(name);
            if (whole.matches()) {
                return whole.group(1) + whole.group(2).replaceFirst("^0+(?=.)", "");
            }
        }
        return composed(name.toLowerCase(Locale.ROOT));
    }

    /** Returns a finite number, written with a decimal point or an unambiguous decimal comma, or NaN if it is missing. */
    public static double number(String cell) {
        String text = cell.replace('\u2212', '-');
        if (THOUSANDS.matcher(text).matches()) {
            throw refusal(cell, "could have a decimal comma or a thousands separator; write it with a decimal point");
        }
        double value = NUMBER.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
        if (!Double.isFinite(value) && !isMissingNumber(cell)) {
            throw notANumber(cell);
        }
        return value;
    }

    /** Tells whether a cell is written as a number, which {@link #number} may yet refuse as ambiguous. */
    public static boolean isNumber(String cell) {
        return NUMBER.matcher(cell.replace('\u2212', '-')).matches();
    }

    /** Where only a number can stand, more spellings are surely missing. */
    public static boolean isMissingNumber(String cell) {
        return MISSING_NUMBER.contains(cell.toLowerCase(Locale.ROOT));
    }

    public static boolean isSpace(char c) {
        return c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF'));
    }

    /** Cuts spaces of any kind from both ends, and {@linkplain #composed composes} the rest. */
    public static String trimmed(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (end > start && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return composed(text.substring(start, end));
    }

    /** Some editors save é as two characters. */
    public static String composed(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= '\u0300') {
                return Normalizer.normalize(text, Normalizer.Form.NFC);
            }
        }
        return text;
    }

    /** Keyboards for Chinese and Japanese type wide letters and digits. NFKC would also flatten a phonetic superscript. */
    private static String narrow(String text) {
        String narrow = text;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '\uFF01' && c <= '\uFF5E') {
                narrow = narrow.replace(c, (char) (c - '\uFF01' + '!'));
            }
        }
        return narrow;
    }

    static InputException notANumber(String cell) {
        return refusal(cell, "is not a plain number such as 0.25");
    }

    static InputException refusal(String cell, String problem) {
        return new InputException(quoted(cell) + " " + problem);
    }

    static String quoted(String cell) {
        return "'" + (cell.length() > MOST_QUOTED ? cell.substring(0, MOST_QUOTED) + "..." : cell) + "'";
    }

    private static List<String> items(String cell, String separators) {
        String text = name(cell);
        Optional<List<List<String>>> printed = printed(text);
        if (printed.isPresent()) {
            return flat(printed.get());
        }
        List<String> items = new ArrayList<>();
        for (int at = 0; at < text.length(); at++) {
            int start = at;
            while (at < text.length() && !isSpace(text.charAt(at)) && separators.indexOf(text.charAt(at)) < 0) {
                at++;
            }
            if (at > start) {
                items.add(text.substring(start, at));
            }
        }
        return items;
    }

    private static List<String> bare(List<String> names) {
        names.replaceAll(Cell::bare);
        names.removeIf(String::isEmpty);
        return names;
    }

    /** Cuts sentence punctuation from the edges, but not the point of .5. */
    static String bare(String name) {
        int start = 0;
        int end = name.length();
        while (end > start && isEdge(name.charAt(end - 1))) {
            end--;
        }
        while (start < end && isEdge(name.charAt(start))) {
            start++;
        }
        boolean decimal = start == 1 && end > 1 && name.charAt(0) == '.' && Character.isDigit(name.charAt(1));
        return name.substring(decimal ? 0 : start, end);
    }

    private static boolean isEdge(char c) {
        return (c < 'A' || c > 'z') && (c == ' ' || PUNCTUATION.indexOf(c) >= 0);
    }
}
