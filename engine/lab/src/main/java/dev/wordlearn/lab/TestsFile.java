package dev.wordlearn.lab;

import static dev.wordlearn.lab.TrialsFile.CONDITION;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.files.TableReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads the table of test items, and joins it to the trials. */
final class TestsFile {
    private static final String WORD = "word";
    private static final String CORRECT = "correct_object";
    private static final String ITEM = "item";
    private static final String DISPLAY = "objects|display";
    private static final String COUNTS = "response_counts";
    private static final String ACCURACY = "human_accuracy|accuracy";
    private static final String SUBJECTS = "n_subjects";
    private static final List<String> COLUMNS =
            List.of(CONDITION, ITEM, WORD, CORRECT, DISPLAY, COUNTS, ACCURACY, SUBJECTS);
    private static final Pattern COUNT = Pattern.compile("\\d{1,9}");

    private final TableReader table;
    private final Map<String, List<Trial>> trials;
    private final Features features;
    private final Map<String, Integer> columns = new HashMap<>();
    private final Map<String, Test> tests = new LinkedHashMap<>();
    private final List<String> untrained = new ArrayList<>();
    private final List<String> withoutAccuracy = new ArrayList<>();
    private final List<String> withoutCounts = new ArrayList<>();

    /** A condition, as far as it has been read. */
    private static final class Test {
        final List<Trial> trials;
        final Set<String> words = new HashSet<>();
        final Set<String> objects = new HashSet<>();
        final Map<String, Item> items = new LinkedHashMap<>();
        double subjects = Double.NaN;

        Test(List<Trial> trials) {
            this.trials = trials;
            for (Trial trial : trials) {
                words.addAll(trial.words());
                objects.addAll(trial.objects());
            }
        }

        /** Takes the most responses to an item for the number of subjects, where that is not given. */
        Condition condition(String name) {
            long responses =
                    items.values().stream().mapToLong(Item::responses).max().orElse(0);
            return new Condition(
                    name,
                    trials,
                    List.copyOf(items.values()),
                    Double.isNaN(subjects) && responses > 0 ? (double) responses : subjects);
        }
    }

    private TestsFile(TableReader table, Map<String, List<Trial>> trials, Features features) {
        this.table = table;
        this.trials = trials;
        this.features = features;
    }

    static List<Condition> read(
            Path file,
            Map<String, List<Trial>> trials,
            Features features,
            Charset encoding,
            Consumer<String> warnings) {
        try (TableReader table = TableReader.open(file, encoding, WORD, CORRECT)) {
            TestsFile reader = new TestsFile(table, trials, features);
            Rows.each(table, reader::readRow);
            Rows.warnOfUnread(table, COLUMNS, warnings);
            reader.warn(warnings);
            return reader.tests.entrySet().stream()
                    .map(test -> test.getValue().condition(test.getKey()))
                    .toList();
        }
    }

    private void readRow() {
        Test test = tests.computeIfAbsent(condition(), this::test);
        Item item = new Item(
                text(ITEM).isEmpty() ? String.valueOf(test.items.size() + 1) : text(ITEM),
                Labels.one(text(WORD), "word"),
                Labels.one(text(CORRECT), "correct object"),
                features.known(Labels.list(text(DISPLAY))),
                numberOrNaN(ACCURACY),
                counts(text(COUNTS)));
        if (item.display().isEmpty() && !test.objects.contains(item.correct())) {
            throw new InputException(Design.untrainedAnswer(item));
        }
        if (test.items.put(item.name(), item) != null) {
            throw new InputException(
                    "this condition already has an item '" + item.name() + "'; give each item one row");
        }
        double subjects = numberOrNaN(SUBJECTS);
        if (!Double.isNaN(subjects)) {
            if (subjects <= 0 || (!Double.isNaN(test.subjects) && subjects != test.subjects)) {
                throw new InputException("n_subjects is " + text(SUBJECTS)
                        + "; it weights the whole condition, so it must be above 0 and the same on each of its rows");
            }
            test.subjects = subjects;
        }
        noteIf(!test.words.contains(item.word()) || !test.objects.contains(item.correct()), untrained);
        noteIf(Double.isNaN(item.humanAccuracy()), withoutAccuracy);
        noteIf(item.responseCounts().isEmpty(), withoutCounts);
    }

    private String condition() {
        if (column(CONDITION) < 0 && trials.size() > 1) {
            throw InputException.in(table.name(), "needs a condition column, since the trials have several conditions");
        }
        return column(CONDITION) < 0
                ? trials.keySet().iterator().next()
                : TrialsFile.condition(table, column(CONDITION));
    }

    private Test test(String condition) {
        List<Trial> training = trials.get(condition);
        if (training == null) {
            throw new InputException("condition '" + condition + "' has no trials; those with trials are "
                    + Labels.some(List.copyOf(trials.keySet())));
        }
        return new Test(training);
    }

    private int column(String name) {
        return columns.computeIfAbsent(name, table::column);
    }

    private String text(String name) {
        return table.text(column(name));
    }

    private double numberOrNaN(String name) {
        return Labels.isMissing(text(name)) ? Double.NaN : table.number(column(name));
    }

    private static List<Integer> counts(String cell) {
        List<String> counts = Labels.list(cell);
        for (String count : counts) {
            if (!COUNT.matcher(count).matches()) {
                throw new InputException("the response count '" + count + "' is not a whole number such as 12");
            }
        }
        return counts.stream().map(Integer::valueOf).toList();
    }

    private void noteIf(boolean applies, List<String> lines) {
        if (applies) {
            lines.add(String.valueOf(table.line()));
        }
    }

    private void warn(Consumer<String> warnings) {
        int items = tests.values().stream().mapToInt(test -> test.items.size()).sum();
        warn(warnings, untrained, "items whose word or correct object is in no trial of their condition");
        if (withoutAccuracy.size() < items) {
            warn(warnings, withoutAccuracy, "items with no human accuracy, left out of the SSE");
        }
        if (withoutCounts.size() < items) {
            warn(warnings, withoutCounts, "items with no response counts, left out of the likelihood");
        }
        List<String> untested = trials.keySet().stream()
                .filter(name -> !tests.containsKey(name))
                .toList();
        if (!untested.isEmpty()) {
            warnings.accept(table.name() + ": conditions with trials but no test items, left out: " + untested.size()
                    + " (" + Labels.some(untested) + ")");
        }
    }

    private void warn(Consumer<String> warnings, List<String> lines, String what) {
        if (!lines.isEmpty()) {
            warnings.accept(table.name() + ": " + what + ": " + lines.size()
                    + (lines.size() == 1 ? " (line " : " (lines ") + Labels.some(lines) + ")");
        }
    }
}
