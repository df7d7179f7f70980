package dev.wordlearn.corpora.internal.lexicons;

import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.InputFile;
import dev.wordlearn.internal.files.LineReader;
import dev.wordlearn.internal.files.Separator;
import dev.wordlearn.internal.files.TableReader;
import dev.wordlearn.learner.Meaning;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a lexicon in the shape of published feature norms: a row for each word and feature. Thread-safe. */
public final class LexiconTable {
    private static final String WORD = "word|concept|cue";
    private static final String FEATURE = "feature|object|referent";
    private static final Pattern NAMES_FEATURE = Pattern.compile(FEATURE, Pattern.CASE_INSENSITIVE);
    private static final int TITLE_LINES = 10;

    /** Columns that tell a word's meanings apart, as {@link TableReader#key} spells them. */
    private static final String SENSE = "(word)?(sense|meaning|homonym|homograph|synset|concept)(id|key|no|nr|number)?"
            + "|wordid|definition|gloss|pos(word|cue|tag)?|partofspeech|wordclass";

    private LexiconTable() {}

    /** Tells whether a file starts with a table's header, whatever its name. */
    public static boolean hasHeader(InputFile file, Charset encoding) {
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
    public static Map<String, Meaning> read(InputFile file, Charset encoding, Consumer<String> notes) {
        FeatureRows rows = new FeatureRows(file.name());
        try (TableReader table = TableReader.open(file, encoding, WORD, FEATURE)) {
            List<String> header = table.header();
            int wordColumn = table.column(WORD);
            int featureColumn = table.column(FEATURE);
            int weightColumn = table.column("weight");
            if (weightColumn < 0
                    && header.stream().filter(name -> !name.isEmpty()).count() > 2) {
                notes.accept(file + ": no column is named weight, so every feature has the weight 1");
            }
            int[] senseColumns = IntStream.range(0, header.size())
                    .filter(column -> column != wordColumn
                            && TableReader.key(header.get(column)).matches(SENSE))
                    .toArray();
            Map<Map.Entry<String, Integer>, String> senses = new HashMap<>();
            long unweighted = 0;
            while (table.next()) {
                unweighted += weightColumn >= 0 && table.text(weightColumn).isEmpty() ? 1 : 0;
                String word = Tokens.trimmed(table.text(wordColumn));
                double weight = table.text(weightColumn).isEmpty() ? 1 : table.number(weightColumn);
                rows.add(table.line(), word, Tokens.trimmed(table.text(featureColumn)), weight);
                for (int column : senseColumns) {
                    String sense = table.text(column);
                    String first = sense.isEmpty() ? null : senses.putIfAbsent(Map.entry(word, column), sense);
                    if (first != null && !first.equals(sense)) {
                        throw table.error("'" + word + "' has two meanings, '" + first + "' and '" + sense
                                + "' under '" + header.get(column) + "', and a word can have one; spell them apart as"
                                + " the corpus does, such as bat:N and bat:V, or delete that column to merge them");
                    }
                }
            }
            if (unweighted > 0) {
                notes.accept(file + ": " + unweighted + " row(s) have no weight, and so have the weight 1");
            }
        }
        Map<String, Meaning> meanings = rows.meanings();
        noteCases(meanings.keySet(), text -> notes.accept(file + ": " + text));
        return meanings;
    }

    /** Bill and bill may be two words, or one whose rows a spreadsheet capitalised. */
    private static void noteCases(Set<String> words, Consumer<String> notes) {
        Set<String> seen = new HashSet<>();
        List<String> twins =
                words.stream().filter(word -> !seen.add(Tokens.lower(word))).toList();
        if (!twins.isEmpty()) {
            notes.accept(twins.size() + " word(s), such as '" + twins.get(0) + "', are also listed in another case;"
                    + " each spelling keeps its own features");
        }
    }

    static boolean isHeader(String line) {
        // The first test spares an ordinary lexicon the loading of the CSV parser.
        return NAMES_FEATURE.matcher(line).find()
                && Separator.of(
                                line,
                                cells -> TableReader.hasColumn(cells, WORD) && TableReader.hasColumn(cells, FEATURE))
                        .isPresent();
    }
}
