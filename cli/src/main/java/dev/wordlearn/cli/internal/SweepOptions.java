package dev.wordlearn.cli.internal;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.Heard;
import dev.wordlearn.corpora.Input;
import dev.wordlearn.corpora.Recipe;
import dev.wordlearn.learner.Precision;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.simulation.Grid;
import dev.wordlearn.simulation.Sweep;
import dev.wordlearn.simulation.development.Hearing;
import dev.wordlearn.simulation.development.Likeness;
import dev.wordlearn.simulation.development.Measure;
import dev.wordlearn.simulation.development.Norms;
import dev.wordlearn.simulation.development.Timeline;
import dev.wordlearn.simulation.internal.Identity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What a sweep runs, wherever it runs. Not thread-safe. */
public final class SweepOptions {
    @Mixin
    InputOptions input;

    @Mixin
    ModelOptions model;

    @Option(
            names = "--settings",
            paramLabel = "FILE",
            description = "A CSV with a run a row, and parameters as its columns.")
    @Nullable
    Path settings;

    @Option(names = "--orders", paramLabel = "N", description = "File order and N-1 shuffles. Default: 1.")
    int orders = 1;

    @Option(
            names = "--every",
            paramLabel = "N",
            description = "Also write learning curves, with a point every N pairs.")
    @Nullable
    Integer every;

    @Option(
            names = "--precision",
            paramLabel = "NAME",
            description =
                    "double (the default), or single: twice the lanes, with scores good to about four digits, and under fas on a long corpus to two or three.")
    Precision precision = Precision.DOUBLE;

    @Option(names = "--by", paramLabel = "child", description = "Run the grid for each child, with ages in months.")
    @Nullable
    By by;

    @Option(
            names = "--norms",
            paramLabel = "FILE",
            description = "A CSV of word and age. Adds Spearman's rho with when each run learns the words.")
    @Nullable
    Path norms;

    @Option(
            names = "--measure",
            split = ",",
            paramLabel = "NAME",
            description = "A further measure: identified, which a sweep with a rival always has, or first-hearing.")
    List<String> measures = new ArrayList<>();

    /** A sweep with its input read, what its results should record, and the jars that its rules need. */
    public record Job(Sweep sweep, Map<String, Object> facts, List<Path> plugins) {}

    public boolean hasCurves() {
        return every != null;
    }

    /**
     * Checks the grid, and only then reads the input.
     *
     * @param stored the .meta.json of the results that are there already, if any are
     * @param overwrite whether this sweep replaces them if it is another
     */
    public Job load(int threads, Optional<String> stored, boolean overwrite, Consumer<String> warnings) {
        Recipe recipe = input.recipe().withThreads(threads);
        if (stored.filter(Identity::predatesWeights).isPresent()) {
            List<String> warned = new ArrayList<>();
            Job job = load(recipe.continuing(Map.of()), warned::add);
            if (!overwrite
                    || job.sweep.withThreads(threads).spec(false).identity().describes(stored.get())) {
                warned.forEach(warnings);
                return job;
            }
        }
        return load(recipe, warnings);
    }

    private Job load(Recipe given, Consumer<String> warnings) {
        Grid grid = input.grid(model.values(input, warnings)).withOrders(orders, input.seed());
        grid = settings == null ? grid : grid.withRows(settings, input.encoding());
        List<Measure> asked = measures.stream().map(Measure::named).toList();
        Norms ages = norms == null ? null : Norms.read(norms, input.encoding());
        boolean authors = "authors".equals(grid.asMap().get(Settings.ARITHMETIC.column()));
        Recipe recipe = authors ? given.under(Settings.defaults().withArithmetic(Settings.Arithmetic.AUTHORS)) : given;
        Input source = recipe.input(warnings);
        List<Input.Reading> readings =
                by == null ? List.of(source.read(grid.selections())) : source.readByChild(grid.selections());
        readings.forEach(Input.Reading::requireScores);
        readings.get(0).tally().warnings().forEach(warnings);
        Sweep sweep = by == null
                ? Sweep.of(grid, readings.get(0).corpora())
                : Sweep.byChild(
                        grid,
                        readings.stream().map(Input.Reading::child).toList(),
                        (child, selection) -> hearing(readings.get(child), selection));
        sweep = every == null ? sweep : sweep.withCurves(every);
        Map<String, Object> facts = recipe.factsToStore();
        double median = readings.get(0).tally().lexicon().medianCosine();
        if (!Double.isNaN(median)) {
            facts.put(Likeness.NAME, median);
        }
        sweep.spec(false)
                .likenesses()
                .filter(Likeness::defeatsTheta)
                .findFirst()
                .map(Likeness::sentence)
                .ifPresent(warnings);
        facts.putAll(recipe.source().formatsAsMap());
        if (norms != null && ages != null) {
            reportUnheard(norms, ages, readings, warnings);
            sweep = sweep.withNorms(ages);
            facts.putAll(ages.facts());
        }
        return new Job(sweep.withMeasures(asked).withPrecision(precision), facts, model.loadPlugins());
    }

    private static void reportUnheard(Path file, Norms ages, List<Input.Reading> readings, Consumer<String> warnings) {
        List<String> unheard = ages.unheardIn(
                readings.stream().flatMap(Input.Reading::scoredWords).distinct().toList());
        if (unheard.size() == ages.ages().size()) {
            throw InputException.in(file, "has no word that the speech has with a gold meaning");
        }
        if (!unheard.isEmpty()) {
            warnings.accept(unheard.size() + " of the " + ages.ages().size() + " words in " + file
                    + " are not in the speech with a gold meaning, and are left out");
        }
        if (ages.withoutAge() > 0) {
            warnings.accept(ages.withoutAge() + " rows of " + file + " have no age, and are left out");
        }
    }

    private static Hearing hearing(Input.Reading reading, int selection) {
        Heard heard = reading.heard().get(selection);
        return Hearing.of(reading.child(), heard.corpus(), Timeline.EMPTY.then(heard.ages()));
    }
}
