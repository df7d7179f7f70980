package dev.wordlearn.lab;

import static dev.wordlearn.lab.internal.read.ColumnRoles.CHOSEN;
import static dev.wordlearn.lab.internal.read.ColumnRoles.CHOSEN_SLOT;
import static dev.wordlearn.lab.internal.read.ColumnRoles.CONDITION;
import static dev.wordlearn.lab.internal.read.ColumnRoles.CORRECT;
import static dev.wordlearn.lab.internal.read.ColumnRoles.CORRECT_SLOT;
import static dev.wordlearn.lab.internal.read.ColumnRoles.OBJECTS;
import static dev.wordlearn.lab.internal.read.ColumnRoles.PARTICIPANT;
import static dev.wordlearn.lab.internal.read.ColumnRoles.PHASE;
import static dev.wordlearn.lab.internal.read.ColumnRoles.TRIAL;
import static dev.wordlearn.lab.internal.read.ColumnRoles.WORD;
import static dev.wordlearn.lab.internal.read.ColumnRoles.WORDS;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.files.Cell;
import dev.wordlearn.internal.files.Spellings;
import dev.wordlearn.internal.files.TableReader;
import dev.wordlearn.lab.internal.read.ColumnRoles;
import dev.wordlearn.lab.internal.read.Labels;
import dev.wordlearn.lab.internal.read.People;
import dev.wordlearn.lab.internal.read.TableRows;
import dev.wordlearn.lab.internal.read.TrialOrder;
import dev.wordlearn.lab.internal.read.TrialOrder.Numbered;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a table with a row for each participant and trial, and makes each participant a condition. Not thread-safe. */
final class PeopleFile {
    private static final int MOST_ROWS = 2_000_000;

    final Labels objects = new Labels();
    final List<Condition> conditions = new ArrayList<>();
    final People people;

    private final Labels words = new Labels();
    private final Spellings participants = new Spellings();
    private final Spellings conditionNames = new Spellings();
    private final ColumnRoles columns;
    private final Features features;
    private final TrialOrder<Step> order;
    private final Map<String, List<Numbered<Step>>> steps = new LinkedHashMap<>();

    /** What a warning says, and the lines or participants that it is about. */
    private final Map<String, List<String>> notes = new LinkedHashMap<>();

    private int rows;

    /** A row. Its word is empty if it asks nothing. */
    private record Step(
            Trial trial,
            boolean learned,
            String word,
            String correct,
            String chosen,
            String condition,
            List<String> cells) {}

    PeopleFile(Path file, ColumnRoles columns, Features features, Charset encoding, Consumer<String> warnings) {
        this.columns = columns;
        this.features = features;
        order = new TrialOrder<>(file, "participant");
        try (TableReader table = TableReader.open(
                file, encoding, columns.names(PARTICIPANT), columns.names(WORDS), columns.names(OBJECTS))) {
            List<String> optional = List.of(CONDITION, TRIAL, PHASE, WORD, CORRECT, CORRECT_SLOT, CHOSEN, CHOSEN_SLOT);
            Stream.concat(optional.stream(), Stream.of(PARTICIPANT, WORDS, OBJECTS))
                    .forEach(role -> columns.slots(table, role));
            columns.checkFound(file);
            TableRows.each(table, () -> readRow(table));
            Set<Integer> responses = IntStream.of(columns.one(table, CHOSEN), columns.one(table, CHOSEN_SLOT))
                    .filter(column -> column >= 0)
                    .boxed()
                    .collect(Collectors.toSet());
            people = new People(file, table.header(), responses, new ArrayList<>(), new ArrayList<>());
        }
        steps.forEach((participant, own) -> add(participant, order.ordered(participant, own)));
        if (conditions.isEmpty()) {
            throw InputException.in(
                    file,
                    people.responseColumns().isEmpty()
                            ? "has no column named chosen, and no row that asks for a word; --column chosen=NAME names"
                                    + " the responses, and a column named word says what is asked"
                            : "has no row with a chosen object; remove that column to simulate people");
        }
        order.warn(warnings);
        notes.forEach((what, which) -> Labels.warn(warnings, file, what, which));
    }

    private void readRow(TableReader table) {
        if (++rows > MOST_ROWS) {
            throw new InputException(
                    String.format(Locale.ROOT, "the table is longer than the limit of %,d rows", MOST_ROWS));
        }
        Trial trial =
                new Trial(columns.list(table, WORDS, words), features.known(columns.list(table, OBJECTS, objects)));
        if (trial.words().isEmpty() && trial.objects().isEmpty()) {
            note("rows with no words and no objects, left out", "line " + table.line());
            return;
        }
        String phase = Cell.key(table.name(columns.one(table, PHASE)));
        boolean learned = !phase.equals("test");
        if (learned && phase.contains("test")) {
            note("rows that are learned from, since their phase is not just 'test'", "line " + table.line());
        }
        String chosen = columns.object(table, CHOSEN, CHOSEN_SLOT, OBJECTS, objects);
        String word = asked(table, trial, learned, !chosen.isEmpty());
        String correct = word.isEmpty() ? "" : columns.object(table, CORRECT, CORRECT_SLOT, OBJECTS, objects);
        checkShown("chosen", chosen, trial);
        checkShown("correct", correct, trial);
        Step step = new Step(
                trial,
                learned,
                word,
                correct,
                chosen,
                word.isEmpty() ? "" : TrialsFile.condition(table, columns.one(table, CONDITION), conditionNames),
                IntStream.range(0, table.header().size()).mapToObj(table::text).toList());
        steps.computeIfAbsent(
                        participants.of(TableRows.name(table, columns.one(table, PARTICIPANT), "participant")),
                        name -> new ArrayList<>())
                .add(order.row(table, columns.one(table, TRIAL), step));
    }

    /** Returns the word that has a response, or is to have one in a table with none; or else the empty string. */
    private String asked(TableReader table, Trial trial, boolean learned, boolean answered) {
        int column = columns.one(table, WORD);
        boolean named = !table.name(column).isEmpty();
        if (columns.one(table, CHOSEN) >= 0 || columns.one(table, CHOSEN_SLOT) >= 0) {
            if (!answered) {
                if (named || !learned) {
                    note("questions with no response, left out of the likelihood", "line " + table.line());
                }
                return "";
            }
        } else if (learned
                && !named
                && (column >= 0 || trial.words().size() != 1 || trial.objects().isEmpty())) {
            return "";
        }
        if (!named && trial.words().size() != 1) {
            throw new InputException("the row has " + (trial.words().isEmpty() ? "no" : "several")
                    + " words and does not say which was asked for; give it in a column named word");
        }
        String word = named ? words.one(table, column, "word") : trial.words().get(0);
        if (learned && !trial.words().contains(word)) {
            throw new InputException("the word that was asked for, '" + word + "', is not among the row's words");
        } else if (trial.objects().isEmpty()) {
            throw new InputException("the row asks for '" + word + "', and has no objects to choose from");
        }
        return word;
    }

    private static void checkShown(String role, String object, Trial trial) {
        if (!object.isEmpty() && !trial.objects().contains(object)) {
            throw new InputException("the " + role + " object '" + object + "' was not on display, which had "
                    + Labels.some(trial.objects()) + "; if it is a position, name its column with --column " + role
                    + "_slot=NAME");
        }
    }

    private void add(String participant, List<Numbered<Step>> own) {
        List<Trial> trials = new ArrayList<>();
        List<Item> items = new ArrayList<>();
        List<People.Line> lines = new ArrayList<>();
        List<String> itemConditions = new ArrayList<>();
        for (Numbered<Step> row : own) {
            Step step = row.value();
            lines.add(new People.Line(row.line(), step.cells, step.word.isEmpty() ? -1 : items.size()));
            if (!step.word.isEmpty()) {
                List<String> display = step.trial.objects();
                items.add(new Item(
                        row.hasDigits() ? row.name() : String.valueOf(lines.size()),
                        step.word,
                        step.correct,
                        display,
                        Double.NaN,
                        step.chosen.isEmpty()
                                ? List.of()
                                : display.stream()
                                        .map(object -> object.equals(step.chosen) ? 1 : 0)
                                        .toList(),
                        trials.size(),
                        step.learned));
                itemConditions.add(step.condition);
            }
            if (step.learned) {
                trials.add(step.trial);
            }
        }
        if (items.isEmpty()) {
            note("participants with no response, left out", participant);
            return;
        } else if (trials.isEmpty()) {
            throw InputException.at(
                    people.file(),
                    own.get(0).line(),
                    "participant '" + participant + "' has only tests, and no trial to learn from");
        } else if (itemConditions.stream().distinct().count() > 1) {
            note("participants in several conditions, each taken as one person who goes through them all", participant);
        }
        conditions.add(new Condition(participant, trials, items, 1));
        people.rows().add(lines);
        people.conditions().add(itemConditions);
    }

    private void note(String what, String which) {
        notes.computeIfAbsent(what, key -> new ArrayList<>()).add(which);
    }
}
