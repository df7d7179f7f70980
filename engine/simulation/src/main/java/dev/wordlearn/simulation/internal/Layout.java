package dev.wordlearn.simulation.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.files.CsvOutput;
import dev.wordlearn.learner.CurvePoint;
import dev.wordlearn.learner.Outcome;
import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.Scores;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.WordScore;
import dev.wordlearn.simulation.Run;
import dev.wordlearn.simulation.RunResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.LongToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.io.output.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a sweep's tables, and how a result fills them. The results' cells are found by name, so a file goes on
 * with the columns that it was begun with. Immutable and thread-safe.
 */
public final class Layout {
    static final String MEAN_SCORE = "mean_score";
    static final String PRECISION = "precision";

    private static final String RUN = "run";
    private static final String CHILD = "child";
    private static final String PAIRS = "pairs";
    private static final String WORDS = "words";
    private static final String FIRST_AGE = "first_age";
    private static final String LAST_AGE = "last_age";
    private static final String LEARNED = "proportion_learned";
    private static final String ERROR = "error";

    /** Every column of the results that a table of settings cannot set. */
    static final List<String> OTHER_THAN_SETTINGS = Stream.concat(
                    Stream.of(RUN, CHILD, PRECISION, PAIRS, WORDS, FIRST_AGE, LAST_AGE, MEAN_SCORE, LEARNED, ERROR),
                    NormsColumns.NAMES.stream())
            .toList();

    private final Design design;
    private final List<String> columns;

    private Layout(Design design, List<String> columns) {
        this.design = design;
        this.columns = List.copyOf(columns);
    }

    /** The settings stand between the run and the order, and the measures from the mean score to the error. */
    static Layout of(Design design) {
        boolean norms = design.records().norms() != null;
        Stream<Parameter> own = design.grid().rules().stream().flatMap(base -> base.parameters().stream());
        return new Layout(
                design,
                Stream.of(
                                design.byChild() ? Stream.of(RUN, CHILD) : Stream.of(RUN),
                                Stream.of(Parameters.RULE),
                                own.map(Parameter::column).distinct(),
                                Parameters.OF_PAIRS.stream().map(Parameter::column),
                                Stream.of(PRECISION, Parameters.ORDER, PAIRS, WORDS),
                                design.byChild() ? Stream.of(FIRST_AGE, LAST_AGE) : Stream.<String>of(),
                                norms ? Stream.of(NormsColumns.WORDS) : Stream.<String>of(),
                                Stream.of(MEAN_SCORE, LEARNED),
                                norms ? NormsColumns.RHOS.stream() : Stream.<String>of(),
                                Stream.of(ERROR))
                        .flatMap(names -> names)
                        .toList());
    }

    /** Takes a stored header, if it is this sweep's less some settings. */
    public static Optional<Layout> continuing(Design design, List<String> header) {
        List<String> now = of(design).columns;
        List<String> results = now.subList(now.indexOf(Parameters.ORDER), now.size());
        return now.containsAll(header)
                        && header.containsAll(results)
                        && header.get(0).equals(RUN)
                ? Optional.of(new Layout(design, header))
                : Optional.empty();
    }

    public List<String> columns(Sheet sheet) {
        List<String> names = new ArrayList<>(
                switch (sheet) {
                    case RUNS -> columns;
                    case CURVES -> List.of(RUN, PAIRS, WORDS, MEAN_SCORE, LEARNED);
                    case WORDS -> List.of(RUN, "word", "frequency", "score", "first_heard");
                });
        if (design.byChild() && sheet != Sheet.RUNS) {
            names.addAll(List.of(CHILD, sheet == Sheet.CURVES ? "age" : "first_heard_age"));
        }
        return names;
    }

    /** Returns the first line, with its line feed. */
    public byte[] header(Sheet sheet) {
        return (String.join(",", columns(sheet)) + "\n").getBytes(UTF_8);
    }

    /** Returns the lines that these results add to a table which holds the runs below {@code from}. */
    public ByteArrayOutputStream text(Sheet sheet, List<RunResult> results, long from) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        StringBuilder line = new StringBuilder();
        CsvOutput csv = new CsvOutput(line);
        for (RunResult result : results) {
            if (result.run().index() >= from) {
                rows(sheet, result, row -> {
                    try {
                        csv.row(row);
                        bytes.write(line.toString().getBytes(UTF_8));
                        line.setLength(0);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
            }
        }
        return bytes;
    }

    /** Passes on the rows that a result adds to a table. An empty cell is null or NaN. */
    public void rows(Sheet sheet, RunResult result, Consumer<List<@Nullable Object>> sink) {
        Run run = result.run();
        Long index = run.index();
        LongToDoubleFunction age = design.age(run);
        switch (sheet) {
            case RUNS -> sink.accept(summary(result, age));
            case CURVES -> {
                for (CurvePoint at : result.outcome().map(Outcome::curve).orElse(List.of())) {
                    sink.accept(aged(
                            run,
                            age.applyAsDouble(at.pairs()),
                            index,
                            at.pairs(),
                            at.words(),
                            at.meanScore(),
                            at.proportionLearned()));
                }
            }
            case WORDS -> {
                for (WordScore word : result.outcome()
                        .map(outcome -> outcome.scores().byWord())
                        .orElse(List.of())) {
                    long first = word.firstHeard();
                    sink.accept(aged(
                            run,
                            age.applyAsDouble(first),
                            index,
                            oneLine(word.word()),
                            word.frequency(),
                            word.score(),
                            first));
                }
            }
        }
    }

    boolean failed(List<String> row) {
        return !row.get(columns.indexOf(ERROR)).isEmpty();
    }

    /** Returns how many lines a stored row's run has in the curves or the words, unless the row is damaged. */
    OptionalLong lines(Sheet sheet, List<String> row) {
        try {
            if (failed(row)) {
                return OptionalLong.of(0);
            }
            int every = design.records().every();
            return OptionalLong.of(
                    sheet == Sheet.WORDS
                            ? Long.parseLong(row.get(columns.indexOf(WORDS)))
                            : (Long.parseLong(row.get(columns.indexOf(PAIRS))) + every - 1) / every);
        } catch (NumberFormatException e) {
            return OptionalLong.empty();
        }
    }

    /** Words the first setting in which a stored row is not this run. */
    Optional<String> change(List<String> row, Run run) {
        Settings settings = run.settings();
        for (Parameter parameter : settings.parameters()) {
            int at = columns.indexOf(parameter.column());
            Optional<Object> now = settings.values().get(parameter);
            Optional<Object> then = at < 0 ? parameter.defaultValue() : stored(parameter, row.get(at));
            if (!then.equals(now)) {
                return Optional.of(parameter + " " + then.orElse("off") + ", where the same options now give "
                        + now.orElse("off"));
            }
        }
        return Optional.empty();
    }

    private static Optional<Object> stored(Parameter parameter, String cell) {
        try {
            return cell.isEmpty() ? Optional.empty() : Optional.of(parameter.parse(cell));
        } catch (InputException e) {
            return Optional.of(cell);
        }
    }

    private List<@Nullable Object> aged(Run run, double age, @Nullable Object... cells) {
        if (!design.byChild()) {
            return Arrays.asList(cells);
        }
        List<@Nullable Object> row = new ArrayList<>(Arrays.asList(cells));
        row.add(oneLine(run.child()));
        row.add(age);
        return row;
    }

    private List<@Nullable Object> summary(RunResult result, LongToDoubleFunction age) {
        Run run = result.run();
        Map<String, Object> cells = new HashMap<>(64);
        cells.putAll(run.settings().asMap());
        cells.putAll(run.selection().asMap());
        cells.put(RUN, run.index());
        cells.put(CHILD, oneLine(run.child()));
        cells.put(PRECISION, design.records().precision().toString());
        cells.put(Parameters.ORDER, run.order().index());
        cells.put(ERROR, oneLine(result.error()));
        cells.putAll(result.norms());
        if (result.outcome().isPresent()) {
            Scores scores = result.outcome().get().scores();
            cells.put(PAIRS, scores.pairs());
            cells.put(WORDS, scores.words());
            if (scores.words() > 0) {
                cells.put(MEAN_SCORE, scores.meanScore());
                cells.put(LEARNED, scores.proportionLearned());
            }
            if (design.byChild()) {
                cells.put(FIRST_AGE, age.applyAsDouble(1));
                cells.put(LAST_AGE, age.applyAsDouble(scores.pairs()));
            }
        }
        List<@Nullable Object> row = new ArrayList<>(columns.size());
        for (String column : columns) {
            row.add(cells.get(column));
        }
        return row;
    }

    private static String oneLine(String text) {
        return text.replace("\n", "\\n").replace("\r", "\\r");
    }
}
