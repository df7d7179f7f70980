package dev.wordlearn.lab;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.files.TableReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Reads the table of training trials. */
final class TrialsFile {
    static final String CONDITION = "condition";
    private static final String TRIAL = "trial";
    static final String WORDS = "words|utterance";
    static final String OBJECTS = "objects";

    /** The name of the one condition of a table that has no such column. */
    private static final String ONLY_CONDITION = "1";

    private record Row(long line, double number, Trial trial) {}

    private TrialsFile() {}

    /** Returns each condition's trials, in the order of their numbers if they all have one. */
    static Map<String, List<Trial>> read(Path file, Features features, Charset encoding, Consumer<String> warnings) {
        Map<String, List<Row>> rows = new LinkedHashMap<>();
        try (TableReader table = TableReader.open(file, encoding, WORDS, OBJECTS)) {
            int condition = table.column(CONDITION);
            int number = table.column(TRIAL);
            int words = table.column(WORDS);
            int objects = table.column(OBJECTS);
            Rows.each(
                    table,
                    () -> rows.computeIfAbsent(condition(table, condition), name -> new ArrayList<>())
                            .add(new Row(
                                    table.line(),
                                    isName(table.text(number)) ? Double.NaN : table.number(number),
                                    new Trial(
                                            Labels.list(table.text(words)),
                                            features.known(Labels.list(table.text(objects)))))));
            Rows.warnOfUnread(table, List.of(CONDITION, TRIAL, WORDS, OBJECTS), warnings);
        }
        Map<String, List<Trial>> trials = new LinkedHashMap<>();
        List<String> reordered = new ArrayList<>();
        rows.forEach((condition, listed) -> {
            List<Row> sorted = listed.stream().anyMatch(row -> Double.isNaN(row.number))
                    ? listed
                    : listed.stream()
                            .sorted(Comparator.comparingDouble(Row::number))
                            .toList();
            for (int i = 1; i < sorted.size(); i++) {
                if (sorted.get(i).number == sorted.get(i - 1).number) {
                    throw InputException.at(
                            file,
                            sorted.get(i).line,
                            "condition '" + condition + "' has this trial's number on line " + sorted.get(i - 1).line
                                    + " too; give each trial one row, and each order of trials a condition of its own");
                }
            }
            if (!sorted.equals(listed)) {
                reordered.add(condition);
            }
            trials.put(condition, sorted.stream().map(Row::trial).toList());
        });
        if (!reordered.isEmpty()) {
            warnings.accept(
                    file + ": the rows are not in the order of their trial numbers, and the numbers were followed"
                            + " (conditions: " + Labels.some(reordered) + ")");
        }
        return trials;
    }

    private static boolean isName(String trial) {
        return trial.isEmpty() || trial.chars().anyMatch(Character::isLetter);
    }

    /** Returns the condition of the current row. */
    static String condition(TableReader table, int column) {
        if (column >= 0 && table.text(column).isEmpty()) {
            throw table.error("the condition is missing; name it on every row");
        }
        return column < 0 ? ONLY_CONDITION : Labels.composed(table.text(column));
    }
}
