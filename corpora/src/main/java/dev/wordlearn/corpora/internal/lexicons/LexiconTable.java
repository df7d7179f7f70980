package dev.wordlearn.corpora.internal.lexicons;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.Cell;
import dev.wordlearn.internal.files.InputFile;
import dev.wordlearn.internal.files.LineReader;
import dev.wordlearn.internal.files.Separator;
import dev.wordlearn.internal.files.Spellings;
import dev.wordlearn.internal.files.TableReader;
import dev.wordlearn.learner.Meaning;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a lexicon in the shapes of published norms: a row for each word and feature, or a column for each feature. Thread-safe. */
final class LexiconTable {
    private static final String WORD = "word|concept|cue";
    private static final String FEATURE = "feature|object|referent";
    private static final String PUBLISHED_WEIGHT = "weight|prod_freq|frequency_feature";
    private static final Pattern NAMES_WORD = Pattern.compile(WORD, Pattern.CASE_INSENSITIVE);

    /** Columns that only number the rows, as {@link TableReader#key} spells them. */
    private static final String ROW_NUMBER = "|id|index|unnamed:\\d+|\\.{3}\\d+";

    private static final int TITLE_LINES = 10;

    /** Columns that tell a word's meanings apart, as {@link TableReader#key} spells them. */
    private static final String SENSE = "(word)?(sense|meaning|homonym|homograph|synset|concept)(id|key|no|nr|number)?"
            + "|wordid|definition|gloss|pos(word|cue|tag)?|partofspeech|wordclass";

    private LexiconTable() {}

    /** Tells whether a file starts with a table's header, whatever its name. */
    static boolean hasHeader(InputFile file, Charset encoding) {
        try (LineReader lines = LineReader.open(file, encoding)) {
            while (lines.number() < TITLE_LINES && lines.next()) {
                if (isHeader(lines.text())) {
                    return true;
                }
            }
            return false;
        }
    }

    /** Returns each word's meaning, and refuses to merge two. {@code notes} is told of whatever may be a slip. */
    static Map<String, Meaning> read(InputFile file, FileLexicon.Manner manner, Consumer<String> notes) {
        try (TableReader table = open(file, manner.encoding())) {
            Consumer<String> note = text -> notes.accept(file + ": " + text);
            if (table.column(FEATURE) >= 0) {
                return readLong(table, weightColumn(table, manner), note).meanings(notes);
            }
            if (manner.weightColumn() != null) {
                throw InputException.in(file, "has no column named feature, whose weights --weight-column would name");
            }
            return readWide(table, note);
        }
    }

    /** A matrix may call its words anything, or nothing, if they come first. */
    private static TableReader open(InputFile file, Charset encoding) {
        String wanted = "header row with the columns word or concept or cue; feature or object or referent, or else a"
                + " column of numbers for each feature";
        try {
            return TableReader.open(LineReader.open(file, encoding), LexiconTable::namesWords, wanted);
        } catch (InputException e) {
            if (!file.canBeReadTwice()) {
                throw e;
            }
            return TableReader.open(
                    LineReader.open(file, encoding),
                    cells -> namesFeatures(cells) && !TableReader.hasColumn(cells, FEATURE),
                    wanted);
        }
    }

    private static int weightColumn(TableReader table, FileLexicon.Manner manner) {
        String named = manner.weightColumn();
        int column = table.column(named != null ? named : manner.publishedNames() ? PUBLISHED_WEIGHT : "weight");
        if (column < 0 && named != null) {
            throw InputException.in(
                    table.name(), "has no column named " + named + ", among " + String.join(", ", table.header()));
        }
        return column;
    }

    private static Map<String, Meaning> readWide(TableReader table, Consumer<String> note) {
        List<String> header = table.header();
        int wordColumn = Math.max(0, table.column(WORD));
        List<Integer> columns = new ArrayList<>();
        for (int column = 0; column < header.size(); column++) {
            if (column != wordColumn && !TableReader.key(header.get(column)).matches(ROW_NUMBER)) {
                columns.add(column);
            } else if (column != wordColumn && !header.get(column).isEmpty()) {
                note.accept("the column " + header.get(column) + " is taken to number the rows, and is no feature");
            }
        }
        Map<String, Meaning> meanings = new LinkedHashMap<>();
        Spellings words = new Spellings();
        long missing = 0;
        while (table.next()) {
            String word = words.of(Cell.trimmed(table.text(wordColumn)));
            Map<String, Double> weights = new HashMap<>();
            for (int column : columns) {
                double weight = table.read(column, LexiconTable::wideWeight);
                missing += Double.isNaN(weight) ? 1 : 0;
                if (weight > 0) {
                    FeatureRows.put(weights, header.get(column), weight, table.name(), table.line());
                }
            }
            if (word.isEmpty() || weights.isEmpty()) {
                throw table.error(word.isEmpty() ? "the row has no word" : "'" + word + "' has no weight above 0");
            }
            Meaning meaning = Tokens.at(table.name(), table.line(), () -> Meaning.of(weights));
            if (!meanings.computeIfAbsent(word, key -> meaning).equals(meaning)) {
                throw table.error("'" + word + "' already has a different meaning on another line");
            }
        }
        if (missing > 0) {
            note.accept(missing + " cell(s) have no number, and their features are taken as absent");
        }
        return meanings;
    }

    private static double wideWeight(String cell) {
        if (!Cell.isNumber(cell) && !Cell.isMissingNumber(cell)) {
            throw new InputException("'" + cell + "' is not a number. In a table with no column named feature, every"
                    + " column but the word's is a feature; delete this one, or rename it");
        }
        double weight = Cell.number(cell);
        if (weight < 0) {
            throw new InputException("a weight cannot be below 0; signed numbers belong in a file of word vectors");
        }
        return weight;
    }

    private static FeatureRows readLong(TableReader table, int weightColumn, Consumer<String> note) {
        FeatureRows rows = new FeatureRows(table.name());
        List<String> header = table.header();
        int wordColumn = table.column(WORD);
        int featureColumn = table.column(FEATURE);
        if (weightColumn < 0 && header.stream().filter(name -> !name.isEmpty()).count() > 2) {
            note.accept("no column is named weight, so every feature has the weight 1; --weight-column names another");
        }
        int[] senseColumns = IntStream.range(0, header.size())
                .filter(column -> column != wordColumn
                        && TableReader.key(header.get(column)).matches(SENSE))
                .toArray();
        Map<Map.Entry<String, Integer>, String> senses = new HashMap<>();
        Spellings words = new Spellings();
        Spellings features = new Spellings();
        long unweighted = 0;
        while (table.next()) {
            double weight = table.optionalNumber(weightColumn);
            unweighted += weightColumn >= 0 && Double.isNaN(weight) ? 1 : 0;
            // As written, so that the lexicon of tagged text, whose words may be "NA" or "no!", reads back.
            String word = words.of(Cell.trimmed(table.text(wordColumn)));
            rows.add(table.line(), word, features.of(table.oneName(featureColumn)), Double.isNaN(weight) ? 1 : weight);
            for (int column : senseColumns) {
                String sense = table.name(column);
                String first = sense.isEmpty()
                        ? null
                        : senses.putIfAbsent(Map.entry(FeatureRows.labelKey(word), column), sense);
                if (first != null && !Cell.key(first).equals(Cell.key(sense))) {
                    throw table.error("'" + word + "' has two meanings, '" + first + "' and '" + sense
                            + "' under '" + header.get(column) + "', and a word can have one; spell them apart as"
                            + " the corpus does, such as bat:N and bat:V, or delete that column to merge them");
                }
            }
        }
        if (unweighted > 0) {
            note.accept(unweighted + " row(s) have no weight, and so have the weight 1");
        }
        return rows;
    }

    static boolean isHeader(String line) {
        // The first test spares an ordinary lexicon the loading of the CSV parser.
        return NAMES_WORD.matcher(line).find()
                && Separator.of(line, LexiconTable::namesWords).isPresent();
    }

    private static boolean namesWords(List<String> cells) {
        return TableReader.hasColumn(cells, WORD)
                && (TableReader.hasColumn(cells, FEATURE)
                        // A line of the authors' format starts with a word and a space.
                        || (namesFeatures(cells)
                                && (!cells.get(0).contains(" ")
                                        || TableReader.key(cells.get(0)).matches(ROW_NUMBER))));
    }

    /** Features may be numbered, but a row of word, feature and weight is no header. */
    private static boolean namesFeatures(List<String> cells) {
        List<String> names =
                cells.stream().skip(1).filter(cell -> !cell.isEmpty()).toList();
        return names.size() >= 2
                && (names.stream().noneMatch(Cell::isNumber)
                        || (names.size() > 2
                                && IntStream.range(1, names.size())
                                        .allMatch(at -> names.get(at)
                                                .equals(names.get(0).equals("0") ? "" + at : "" + (at + 1)))));
    }
}
