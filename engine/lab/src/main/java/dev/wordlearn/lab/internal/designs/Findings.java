package dev.wordlearn.lab.internal.designs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.internal.TaggedWords;
import dev.wordlearn.internal.Workers;
import dev.wordlearn.internal.files.Cell;
import dev.wordlearn.internal.files.InputFile;
import dev.wordlearn.internal.files.TableReader;
import dev.wordlearn.internal.rivals.Chance;
import dev.wordlearn.internal.rivals.Choice;
import dev.wordlearn.lab.Condition;
import dev.wordlearn.lab.Design;
import dev.wordlearn.lab.Experiment;
import dev.wordlearn.lab.Item;
import dev.wordlearn.lab.Model;
import dev.wordlearn.lab.Predictions;
import dev.wordlearn.lab.RunOptions;
import dev.wordlearn.lab.Trial;
import dev.wordlearn.lab.internal.read.TableRows;
import dev.wordlearn.lab.internal.run.Experience;
import dev.wordlearn.learner.Meaning;
import dev.wordlearn.learner.Referent;
import dev.wordlearn.learner.WordScore;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets learners against what is known of people, on the designs that ship as tables beside this class. Thread-safe. */
public final class Findings {
    /** Accuracy this near to chance is at chance. */
    private static final double MARGIN = 0.05;

    private static final String ALL = "all";
    private static final String DRAWN = "yu-smith";
    private static final String GUESSES = "guesses";
    private static final int FAMILIAR = 8;

    /** A design's items are in the order of its results. Choices are the tests to show it under, if not the learner's own. */
    private record Finding(String design, String item, List<String> choices, String side, double human) {}

    private static final List<Finding> FINDINGS = rows(
            "findings",
            table -> new Finding(
                    table.name(0),
                    table.name(1),
                    table.names(2),
                    table.name(3),
                    table.name(4).isEmpty() ? Double.NaN : table.number(4)));

    /**
     * One learner on one finding.
     *
     * @param choice its test; empty for a learner that has its own, or a mixture of different ones
     * @param finding where people, or the principle of mutual exclusivity, stand to chance
     */
    public record Verdict(
            String design,
            String item,
            Model model,
            String choice,
            double predicted,
            double chance,
            double human,
            String finding) {
        /** Tells whether the learner is on the same side of chance. */
        public boolean agrees() {
            double above = predicted - chance;
            return !Double.isNaN(above)
                    && finding.equals(above > MARGIN ? "above chance" : above < -MARGIN ? "below chance" : "at chance");
        }
    }

    private record Row(String phase, List<String> words, List<String> objects, String correct) {}

    private Findings() {}

    /** Returns the designs' names. */
    public static List<String> names() {
        return FINDINGS.stream().map(Finding::design).distinct().toList();
    }

    /** Runs each model on the designs named between commas, or on {@code all}. */
    public static List<Verdict> run(String designs, List<Model> models, RunOptions options, Progress progress) {
        List<String> chosen = named(designs);
        try (Workers workers = new Workers(options.threads(), progress, (long) chosen.size() * models.size())) {
            return workers
                    .map(chosen.size() * models.size(), task -> {
                        List<Verdict> verdicts = run(
                                chosen.get(task / models.size()),
                                models.get(task % models.size()),
                                options.withThreads(1));
                        workers.advance(1);
                        return verdicts;
                    })
                    .stream()
                    .flatMap(List::stream)
                    .toList();
        }
    }

    /** Returns the models under each test that these designs put them to. */
    public static List<Model> tested(String designs, List<Model> models) {
        return named(designs).stream()
                .map(name -> findingsOf(name).get(0).choices)
                .distinct()
                .flatMap(choices -> models.stream().flatMap(model -> under(choices, model).stream()))
                .toList();
    }

    private static List<String> named(String designs) {
        return Stream.of(designs.split(",", -1))
                .map(Cell::key)
                .flatMap(name -> name.equals(ALL)
                        ? names().stream()
                        : Stream.of(findingsOf(name).get(0).design))
                .distinct()
                .toList();
    }

    private static List<Finding> findingsOf(String name) {
        if (!names().contains(name)) {
            throw new InputException(
                    "unknown design '" + name + "'; choose from " + String.join(", ", names()) + ", or " + ALL);
        }
        return FINDINGS.stream().filter(finding -> finding.design.equals(name)).toList();
    }

    private static List<Verdict> run(String name, Model model, RunOptions options) {
        List<Finding> findings = findingsOf(name);
        Design design = name.equals(DRAWN)
                ? Design.yuAndSmith(options.seed())
                : read(name, model.learners().get(0).experience().orElse(null));
        List<Verdict> verdicts = new ArrayList<>();
        for (Model tested : under(findings.get(0).choices, model)) {
            double[] predicted = name.equals(GUESSES)
                    ? afterGuesses(design, tested, options)
                    : new Experiment(design, tested, options)
                            .predict(Progress.NONE).means().stream()
                                    .mapToDouble(Predictions.Mean::predicted)
                                    .toArray();
            double chance =
                    1.0 / design.conditions().get(0).items().get(0).display().size();
            for (int i = 0; i < findings.size(); i++) {
                Finding finding = findings.get(i);
                verdicts.add(new Verdict(
                        name,
                        finding.item,
                        model,
                        choiceOf(tested),
                        predicted[i],
                        chance,
                        finding.human,
                        finding.side));
            }
        }
        return verdicts;
    }

    /** Returns the accuracy on a word whose last response was right, and then on one whose last was wrong. */
    private static double[] afterGuesses(Design design, Model model, RunOptions options) {
        List<Item> items = design.conditions().get(0).items();
        double[] sums = new double[2];
        int[] counts = new int[2];
        for (int participant = 0; participant < options.participants(); participant++) {
            Predictions own = new Experiment(
                            design,
                            model,
                            options.withParticipants(1).withSeed(Chance.seed(options.seed(), participant)))
                    .answer();
            double[] predicted = own.predicted();
            double[] right = own.design().humanAccuracy();
            Map<String, Integer> lastWrong = new HashMap<>();
            for (int i = 0; i < items.size(); i++) {
                Integer last = lastWrong.put(items.get(i).word(), right[i] == 1 ? 0 : 1);
                if (last != null) {
                    sums[last] += predicted[i];
                    counts[last]++;
                }
            }
        }
        return new double[] {sums[0] / counts[0], sums[1] / counts[1]};
    }

    /** A choice that the user has made stands. */
    private static List<Model> under(List<String> choices, Model model) {
        String name = Choice.RULE.name();
        boolean open = model.learners().stream()
                        .anyMatch(learner -> learner.parameter(name).isPresent())
                && model.learners().stream().noneMatch(learner -> learner.isGiven(name));
        return open && !choices.isEmpty()
                ? choices.stream().map(choice -> model.with(name, choice)).toList()
                : List.of(model);
    }

    private static String choiceOf(Model model) {
        List<Object> choices = model.learners().stream()
                .flatMap(learner -> learner.parameter(Choice.RULE.name()).flatMap(learner::value).stream())
                .distinct()
                .toList();
        return choices.size() == 1 ? choices.get(0).toString() : "";
    }

    private static Design read(String name, @Nullable Experience past) {
        UnaryOperator<String> cast = past == null ? label -> label : cast(past);
        List<Trial> trials = new ArrayList<>();
        List<Item> items = new ArrayList<>();
        for (Row row : rows(name, table -> new Row(table.name(0), table.labels(1), table.labels(2), table.name(3)))) {
            List<String> words = row.words.stream().map(cast).toList();
            List<String> objects = row.objects.stream().map(cast).toList();
            if (!row.correct.isEmpty()) {
                items.add(new Item(
                        String.valueOf(items.size() + 1),
                        words.get(0),
                        cast.apply(row.correct),
                        objects,
                        Double.NaN,
                        List.of(),
                        trials.size(),
                        !row.phase.equals("test")));
            }
            if (!row.phase.equals("test") && (past == null || !row.phase.equals("familiar"))) {
                trials.add(new Trial(words, objects));
            }
        }
        return Design.of(List.of(new Condition(name, trials, items, Double.NaN)));
    }

    /** Puts the learner's best-known nouns for k1 to k8 and their objects, and keeps every other label new to it. */
    private static UnaryOperator<String> cast(Experience past) {
        Set<Optional<Referent>> meanings = new HashSet<>();
        List<String> nouns = past.learner().scores().byWord().stream()
                .filter(word -> List.of("N", "").contains(TaggedWords.tag(word.word())))
                .sorted(Comparator.comparingDouble((WordScore word) -> -word.score())
                        .thenComparingLong(word -> -word.frequency()))
                .map(WordScore::word)
                .filter(word -> meanings.add(past.learner().goldMeaning(word).map(Meaning::referent)))
                .limit(FAMILIAR)
                .toList();
        if (nouns.size() < FAMILIAR) {
            throw new InputException(
                    "this design needs a learner that has heard eight nouns with gold meanings, and this one has heard "
                            + nouns.size());
        }
        return label -> label.matches("[kK]\\d")
                ? nouns.get(label.charAt(1) - '1')
                : Stream.iterate(label, known -> known + "_")
                        .filter(next -> !past.knows(next))
                        .findFirst()
                        .orElseThrow();
    }

    private static <T> List<T> rows(String name, Function<TableReader, T> row) {
        String file = name + ".csv";
        List<T> rows = new ArrayList<>();
        try (TableReader table = TableReader.open(
                InputFile.packed(file, 0, () -> Findings.class.getResourceAsStream(file)),
                UTF_8,
                name.equals("findings") ? "design" : "phase")) {
            TableRows.each(table, () -> rows.add(row.apply(table)));
        }
        return List.copyOf(rows);
    }
}
