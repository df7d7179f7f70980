package dev.wordlearn.lab;

import static dev.wordlearn.lab.internal.read.ColumnRoles.CHOSEN;
import static dev.wordlearn.lab.internal.read.ColumnRoles.CHOSEN_SLOT;
import static dev.wordlearn.lab.internal.read.ColumnRoles.CONDITION;
import static dev.wordlearn.lab.internal.read.ColumnRoles.CORRECT;
import static dev.wordlearn.lab.internal.read.ColumnRoles.CORRECT_SLOT;
import static dev.wordlearn.lab.internal.read.ColumnRoles.PARTICIPANT;
import static dev.wordlearn.lab.internal.read.ColumnRoles.WORD;
import static dev.wordlearn.lab.internal.read.ColumnRoles.WORDS;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.files.Cell;
import dev.wordlearn.internal.files.Spellings;
import dev.wordlearn.internal.files.TableReader;
import dev.wordlearn.lab.internal.read.ColumnRoles;
import dev.wordlearn.lab.internal.read.Labels;
import dev.wordlearn.lab.internal.read.TableRows;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Reads the table of test items, and joins it to the trials. With a participant on each row, the rows are pooled. */
final class TestsFile {

    private static final String ITEM = "item";
    private static final String DISPLAY = "objects|display";
    private static final String COUNTS = "response_counts";
    private static final String ACCURACY = "human_accuracy|accuracy";
    private static final String SUBJECTS = "n_subjects";
    private static final List<String> OPTIONAL = List.of(CONDITION, ITEM, DISPLAY, COUNTS, ACCURACY, SUBJECTS);

    private static final String WAS_CORRECT = ACCURACY + "|correct|is_correct";
    private static final int MOST_RESPONSES = 999_999_999;

    private final TableReader table;
    private final TrialsFile training;
    private final Spellings itemNames = new Spellings();
    private final ColumnRoles columns;
    private final Map<String, Test> tests = new LinkedHashMap<>();
    private final List<String> untrained = new ArrayList<>();
    private final List<String> withoutAccuracy = new ArrayList<>();
    private final List<String> withoutCounts = new ArrayList<>();
    private int rows;

    /** A condition, as far as it has been read. */
    private static final class Test {
        final List<Trial> trials;
        final Set<String> words = new HashSet<>();
        final Set<String> objects = new HashSet<>();
        final Map<String, Item> items = new LinkedHashMap<>();
        final Pool pool = new Pool();
        double subjects = Double.NaN;

        Test(List<Trial> trials) {
            this.trials = trials;
            for (Trial trial : trials) {
                words.addAll(trial.words());
                objects.addAll(trial.objects());
            }
        }

        /** Where the number of subjects is not given, it is those who answered, or the most responses to an item. */
        Condition condition(String name) {
            List<Item> asked = items.isEmpty() ? pool.items(name) : List.copyOf(items.values());
            long people = items.isEmpty()
                    ? pool.subjects()
                    : asked.stream().mapToLong(Item::responses).max().orElse(0);
            return new Condition(
                    name, trials, asked, Double.isNaN(subjects) && people > 0 ? (double) people : subjects);
        }
    }

    private TestsFile(TableReader table, TrialsFile training) {
        this.table = table;
        this.training = training;
        columns = training.columns;
    }

    static List<Condition> read(Path file, TrialsFile training, Charset encoding, Consumer<String> warnings) {
        ColumnRoles columns = training.columns;
        String correct = columns.names(columns.isNamed(CORRECT_SLOT) ? CORRECT_SLOT : CORRECT);
        try (TableReader table = TableReader.open(file, encoding, columns.names(asked(columns)), correct)) {
            TestsFile reader = new TestsFile(table, training);
            TableRows.each(table, reader::readRow);
            List<Condition> conditions = TableRows.in(
                    file,
                    () -> reader.tests.entrySet().stream()
                            .map(test -> test.getValue().condition(test.getKey()))
                            .toList());
            if (!reader.isByParticipant() && areSingleAnswers(conditions)) {
                throw InputException.in(
                        file,
                        "repeats its questions with accuracies of 0 and 1, as if each row were one"
                                + " participant's; add a column named participant to have them pooled, or average them");
            }
            columns.checkFound(file);
            columns.warnOfUnread(table, OPTIONAL, warnings);
            reader.warn(warnings);
            return conditions;
        }
    }

    private static boolean areSingleAnswers(List<Condition> conditions) {
        double[] accuracies = conditions.stream()
                .flatMap(condition -> condition.items().stream())
                .mapToDouble(Item::humanAccuracy)
                .filter(accuracy -> !Double.isNaN(accuracy))
                .toArray();
        return accuracies.length > 0
                && Arrays.stream(accuracies).allMatch(accuracy -> accuracy == 0 || accuracy == 1)
                && conditions.stream()
                        .anyMatch(condition -> condition.subjects() != 1
                                && condition.items().stream()
                                                .map(item -> Pool.Asked.in(item, ""))
                                                .distinct()
                                                .count()
                                        < condition.items().size());
    }

    /** Where the trials' words are in named columns, so is a test's. */
    private static String asked(ColumnRoles columns) {
        return columns.isNamed(WORDS) && !columns.isNamed(WORD) ? WORDS : WORD;
    }

    private boolean isByParticipant() {
        return column(PARTICIPANT) >= 0;
    }

    private void readRow() {
        rows++;
        Test test = tests.computeIfAbsent(condition(), this::test);
        String name = table.name(column(ITEM));
        String correct = columns.object(table, CORRECT, CORRECT_SLOT, DISPLAY, training.objects);
        if (correct.isEmpty()) {
            throw new InputException("the correct object is missing");
        }
        Item item = new Item(
                itemNames.of(name.isEmpty() && !isByParticipant() ? String.valueOf(test.items.size() + 1) : name),
                training.words.one(table, column(asked(columns)), "word"),
                correct,
                training.objects(table, DISPLAY),
                isByParticipant()
                        ? table.read(column(WAS_CORRECT), TestsFile::score)
                        : table.optionalNumber(column(ACCURACY)),
                table.read(column(COUNTS), TestsFile::counts));
        if (item.display().isEmpty() && !test.objects.contains(item.correct())) {
            throw new InputException(Design.untrainedAnswer(item));
        }
        if (isByParticipant()) {
            item = withChoice(item);
            test.pool.add(Cell.key(TableRows.name(table, column(PARTICIPANT), "participant")), item);
        } else if (test.items.put(item.name(), item) != null) {
            throw new InputException("this condition already has an item '" + item.name()
                    + "'; give each item one row, or add a column named participant");
        }
        double subjects = table.optionalNumber(column(SUBJECTS));
        if (!Double.isNaN(subjects)) {
            if (subjects <= 0 || (!Double.isNaN(test.subjects) && subjects != test.subjects)) {
                throw new InputException("n_subjects is " + table.text(column(SUBJECTS))
                        + "; it weights the whole condition, so it must be above 0 and the same on each of its rows");
            }
            test.subjects = subjects;
        }
        noteIf(!test.words.contains(item.word()) || !test.objects.contains(item.correct()), untrained);
        noteIf(Double.isNaN(item.humanAccuracy()), withoutAccuracy);
        noteIf(item.responseCounts().isEmpty(), withoutCounts);
    }

    /** Counts the object that the row's participant chose, if the row says. */
    private Item withChoice(Item row) {
        String chosen = columns.object(table, CHOSEN, CHOSEN_SLOT, DISPLAY, training.objects);
        if (chosen.isEmpty()) {
            return row;
        }
        double score = chosen.equals(row.correct()) ? 1 : 0;
        if (!row.display().isEmpty() && !row.display().contains(chosen)) {
            throw new InputException("the display lacks the chosen object '" + chosen + "'");
        }
        if (!Double.isNaN(row.humanAccuracy()) && row.humanAccuracy() != score) {
            throw new InputException("the participant chose '" + chosen + "' where '" + row.correct()
                    + "' is correct, but is scored " + row.humanAccuracy() + "; mend one of them");
        }
        List<Integer> counts = row.display().stream()
                .map(object -> object.equals(chosen) ? 1 : 0)
                .toList();
        return new Item(row.name(), row.word(), row.correct(), row.display(), score, counts);
    }

    private String condition() {
        if (column(CONDITION) < 0 && training.trials.size() > 1) {
            throw InputException.in(table.name(), "needs a condition column, since the trials have several conditions");
        }
        return column(CONDITION) < 0
                ? training.trials.keySet().iterator().next()
                : TrialsFile.condition(table, column(CONDITION), training.conditions);
    }

    private Test test(String condition) {
        List<Trial> trials = training.trials.get(condition);
        if (trials == null) {
            throw new InputException("condition '" + condition + "' has no trials; those with trials are "
                    + Labels.some(List.copyOf(training.trials.keySet())));
        }
        return new Test(trials);
    }

    private int column(String name) {
        return columns.one(table, name);
    }

    /** Experiment software scores an answer as a number or as true and false. */
    private static double score(String cell) {
        return cell.equalsIgnoreCase("true") ? 1 : cell.equalsIgnoreCase("false") ? 0 : Cell.number(cell);
    }

    private static List<Integer> counts(String cell) {
        List<Integer> counts = new ArrayList<>();
        for (String text : Cell.names(cell)) {
            double count = Cell.number(text);
            if (count != Math.rint(count) || Math.abs(count) > MOST_RESPONSES) {
                throw new InputException("the response count '" + text + "' is not a whole number such as 12");
            }
            counts.add((int) count);
        }
        return counts;
    }

    private void noteIf(boolean applies, List<String> lines) {
        if (applies) {
            lines.add("line " + table.line());
        }
    }

    private void warn(Consumer<String> warnings) {
        String what = isByParticipant() ? "rows" : "items";
        Labels.warn(
                warnings,
                table.name(),
                what + " whose word or correct object is in no trial of their condition",
                untrained);
        if (withoutAccuracy.size() < rows) {
            Labels.warn(warnings, table.name(), what + " with no human accuracy, left out of the SSE", withoutAccuracy);
        }
        if (withoutCounts.size() < rows) {
            Labels.warn(
                    warnings,
                    table.name(),
                    what + " with no response counts, left out of the likelihood",
                    withoutCounts);
        }
        List<String> untested = training.trials.keySet().stream()
                .filter(name -> !tests.containsKey(name))
                .toList();
        Labels.warn(warnings, table.name(), "conditions with trials but no test items, left out", untested);
    }
}
