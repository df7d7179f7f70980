package dev.wordlearn.cli;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.Table;
import dev.wordlearn.Version;
import dev.wordlearn.cli.internal.Writes;
import dev.wordlearn.internal.files.Json;
import dev.wordlearn.learner.Backend;
import dev.wordlearn.reports.study.StudyResult;
import dev.wordlearn.simulation.Columns;
import dev.wordlearn.simulation.Sweep;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * The commands as the Python package calls them: parsed and checked as on the command line, with their results as
 * objects and arrays. Not API. Thread-safe.
 */
public final class Bridge {
    static {
        Locale.setDefault(Locale.ROOT);
    }

    private Bridge() {}

    /** What a command found. Thread-safe while its learners learn no more. */
    public static final class Reply {
        private final Map<String, ?> summary;
        private final Map<String, Function<Progress, Columns>> tables = new HashMap<>();
        private List<HeldLearner> learners = List.of();

        private Reply(Map<String, ?> summary) {
            this.summary = summary;
        }

        /** Returns the totals, and what made them, as JSON. */
        public String summary() {
            return Json.compact(summary);
        }

        /** Returns the learners, if the command leaves any. */
        public List<HeldLearner> learners() {
            return learners;
        }

        /** Tells whether there is a table of this name. */
        public boolean has(String table) {
            return tables.containsKey(table);
        }

        /** Returns the work of making a table's {@link Columns}. */
        public Call table(String name) {
            return new Call(
                    (progress, err) -> Objects.requireNonNull(tables.get(name)).apply(progress));
        }

        private Reply with(String name, Table table) {
            tables.put(name, progress -> Columns.of(table));
            return this;
        }
    }

    /**
     * Texts in two crossings, however many there are. Thread-safe while the array is left alone.
     *
     * @param distinct a JSON list
     * @param places each text's place in that list
     */
    @SuppressWarnings("ArrayRecordComponent") // Python copies it at once
    public record Texts(String distinct, int[] places) {}

    /** Packs a column of text. */
    public static Texts texts(String[] texts) {
        Map<String, Integer> places = new LinkedHashMap<>();
        int[] ofEach = Arrays.stream(texts)
                .mapToInt(text -> places.computeIfAbsent(text, unseen -> places.size()))
                .toArray();
        return new Texts(Json.compact(places.keySet()), ofEach);
    }

    /** Writes lists, maps and records as JSON. */
    public static String json(Object value) {
        return Json.compact(value);
    }

    /** Returns JSON that says of each of a command's options whether it is a flag, repeats, names a file, and writes it. */
    public static String options(String command) {
        Map<String, Object> options = new LinkedHashMap<>();
        for (OptionSpec option :
                subcommand(commandLine(command), command).getCommandSpec().options()) {
            if (!option.usageHelp() && !option.versionHelp()) {
                options.put(
                        option.longestName(),
                        Map.of(
                                "flag",
                                option.arity().max() == 0,
                                "repeats",
                                option.isMultiValue(),
                                "written",
                                option.userObject() instanceof Field field && field.isAnnotationPresent(Writes.class),
                                "file",
                                option.paramLabel().matches(".*(FILE|DIR|PATH|JAR).*")));
            }
        }
        return Json.compact(options);
    }

    /**
     * Returns the work of a command, whose result is a {@link Reply}.
     *
     * @param perWord whether a sweep in memory keeps each word's result
     */
    public static Call command(String name, String[] arguments, boolean perWord) {
        return new Call((progress, err) -> {
            CommandLine commandLine = commandLine(name).setErr(err);
            try {
                commandLine.parseArgs(
                        Stream.concat(Stream.of(name), Arrays.stream(arguments)).toArray(String[]::new));
            } catch (ParameterException e) {
                throw e.getCause() instanceof InputException cause
                        ? cause
                        : new InputException(String.valueOf(e.getMessage()), e);
            }
            Subcommand command = subcommand(commandLine, name).getCommand();
            command.prepare(OutputStream.nullOutputStream());
            return run(command, perWord, progress);
        });
    }

    private static CommandLine commandLine(String name) {
        return name.equals(NewLearner.NAME)
                ? new CommandLine(CommandSpec.create()).addSubcommand(new NewLearner())
                : Main.commandLine(name);
    }

    private static CommandLine subcommand(CommandLine main, String name) {
        return Objects.requireNonNull(main.getSubcommands().get(name));
    }

    private static Reply run(Subcommand command, boolean perWord, Progress progress) {
        if (command instanceof LearnCommand learn) {
            return reply(learn.compute(progress));
        }
        if (command instanceof SweepCommand sweep) {
            return sweep.file == null ? collected(sweep, perWord, progress) : written(sweep.write(progress));
        }
        if (command instanceof ExperimentCommand experiment) {
            ExperimentCommand.Result result = experiment.compute(progress);
            Reply reply = new Reply(result.json())
                    .with("predictions", result.predictions().table());
            reply.tables.put(
                    "responses",
                    later -> Columns.of(result.experiment().respond(later).table()));
            return reply;
        }
        if (command instanceof FitCommand fit) {
            FitCommand.Result result = fit.compute(progress);
            return new Reply(result.json())
                    .with("fits", result.results().fitsTable())
                    .with("predictions", result.results().predictionsTable())
                    .with("ranking", result.results().rankingTable());
        }
        Reply reply = new Reply(Map.of());
        reply.learners = List.of(((NewLearner) command).create());
        return reply;
    }

    private static Reply reply(StudyResult result) {
        Reply reply = new Reply(result.asMap());
        reply.learners = HeldLearner.of(result);
        result.norms().ifPresent(norms -> reply.with("norms", norms.table()));
        return reply;
    }

    private static Reply collected(SweepCommand command, boolean perWord, Progress progress) {
        SweepCommand.Collected collected = command.collect(perWord, progress);
        Sweep.Tables tables = collected.tables();
        Reply reply = new Reply(sweepFacts(collected.facts(), collected.backend()));
        reply.tables.put("runs", unused -> tables.runs());
        reply.tables.put("curves", unused -> tables.curves());
        reply.tables.put("per_word", unused -> tables.words());
        return reply;
    }

    private static Map<String, Object> sweepFacts(Map<String, Object> known, Backend backend) {
        Map<String, Object> facts = new LinkedHashMap<>(known);
        facts.put("wordlearn", Version.current());
        facts.put("backend", backend.toString());
        return facts;
    }

    /** Some of its runs may be from an earlier day, so the results are in the files alone. */
    private static Reply written(SweepCommand.Written written) {
        Map<String, Object> facts = sweepFacts(written.facts(), written.backend());
        Sweep.curvesOf(written.results()).ifPresent(file -> facts.put("curves", file.toString()));
        return new Reply(facts);
    }
}
