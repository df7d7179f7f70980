package dev.wordlearn.simulation;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.internal.AtomicFile;
import dev.wordlearn.internal.files.InputFile;
import dev.wordlearn.internal.files.Outputs;
import dev.wordlearn.learner.Backend;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Precision;
import dev.wordlearn.simulation.development.Norms;
import dev.wordlearn.simulation.internal.Crossing;
import dev.wordlearn.simulation.internal.Design;
import dev.wordlearn.simulation.internal.Identity;
import dev.wordlearn.simulation.internal.Layout;
import dev.wordlearn.simulation.internal.Runner;
import dev.wordlearn.simulation.internal.Sheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a grid on all cores, in SIMD lanes where it can. Results arrive in run order, and are the same to the last bit
 * for any number of threads and either back end. Interrupting the calling thread stops a sweep with a {@link
 * java.util.concurrent.CancellationException}. Each {@code with} method returns a changed copy. Thread-safe.
 */
public final class Sweep {
    private static final int MOST_THREADS = 1024;

    private final Crossing grid;
    private final List<Corpus> corpora;
    private final List<double[]> ages;

    // Written only before it is assigned here, so the final field publishes it safely.
    private final Choices choices;

    private Sweep(Crossing grid, List<Corpus> corpora, List<double[]> ages, Choices choices) {
        this.grid = grid;
        this.corpora = corpora;
        this.ages = ages;
        this.choices = choices;
    }

    /**
     * What a sweep's files hold in the end. Immutable and thread-safe.
     *
     * @param runs all its runs
     * @param resumed how many of them were in every file already
     * @param failed how many have an error in place of scores
     */
    public record Summary(long runs, long resumed, long failed) {}

    /**
     * A sweep's tables in memory. One that was not asked for has no rows. Immutable and thread-safe.
     *
     * @param runs a row for each run
     * @param curves a row for each point of each run's curve
     * @param words a row for each word of each run
     */
    public record Tables(Columns runs, Columns curves, Columns words) {}

    /**
     * What one child heard. Thread-safe while the arrays are left alone.
     *
     * @param name a name that no other child has
     * @param corpora a corpus for each of {@link Grid#selections()}, in that order
     * @param ages for each corpus, the child's age in months at each pair, or NaN where it is unknown
     */
    public record Child(String name, List<Corpus> corpora, List<double[]> ages) {}

    /** Takes a corpus for each of {@link Grid#selections()}, in that order. */
    public static Sweep of(Grid grid, List<Corpus> corpora) {
        requireOneEach(grid.selections().size(), corpora.size(), "corpora");
        return new Sweep(grid.crossing(), List.copyOf(corpora), List.of(), new Choices());
    }

    /** Runs the whole grid for each child in turn. The tables gain the child's name, and ages in months. */
    public static Sweep byChild(Grid grid, List<Child> children) {
        List<String> names = children.stream().map(Child::name).toList();
        if (names.isEmpty() || names.stream().distinct().count() < names.size()) {
            throw new InputException("a sweep by child needs children with different names, not " + names);
        }
        int selections = grid.selections().size();
        List<Corpus> corpora = new ArrayList<>();
        List<double[]> ages = new ArrayList<>();
        for (Child child : children) {
            requireOneEach(selections, child.corpora.size(), "corpora");
            requireOneEach(selections, child.ages.size(), "lists of ages");
            for (int i = 0; i < selections; i++) {
                requireOneEach(child.corpora.get(i).size(), child.ages.get(i).length, "ages of " + child.name);
                corpora.add(child.corpora.get(i));
                ages.add(child.ages.get(i).clone());
            }
        }
        return new Sweep(grid.crossing().forEachOf(names), List.copyOf(corpora), List.copyOf(ages), new Choices());
    }

    /** Sets the most threads, from 1 to 1,024. No more start than there are cores. */
    public Sweep withThreads(int count) {
        if (count < 1 || count > MOST_THREADS) {
            throw new InputException("threads must be from 1 to " + MOST_THREADS + ", not " + count);
        }
        return changed(copy -> copy.threads = count);
    }

    /** Records learning curves, with a point every so many pairs. */
    public Sweep withCurves(int pairsBetweenPoints) {
        if (pairsBetweenPoints < 1) {
            throw new InputException("every must be at least 1, not " + pairsBetweenPoints);
        }
        return changed(copy -> copy.every = pairsBetweenPoints);
    }

    /** Compares the order in which each run learns its words with the order in which children do. */
    public Sweep withNorms(Norms norms) {
        return changed(copy -> copy.norms = norms);
    }

    /** Sets the back end, and with it the precision, in place of {@link Backend#best()}. */
    public Sweep withBackend(Backend chosen) {
        return changed(copy -> {
            copy.backend = chosen;
            copy.precision = chosen.precision();
        });
    }

    /** Sets the precision, which is double unless it is set. Single needs SIMD lanes where the sweep runs. */
    public Sweep withPrecision(Precision precision) {
        return changed(copy -> copy.precision = precision);
    }

    /** Lets {@link #write} replace files that it cannot continue, which it otherwise refuses. */
    public Sweep withOverwrite(boolean overwrite) {
        return changed(copy -> copy.overwrite = overwrite);
    }

    /** Returns the back end. */
    public Backend backend() {
        return choices.backend.withPrecision(choices.precision);
    }

    /** Runs the grid, and passes each result to the action on the calling thread. */
    public void forEach(Consumer<RunResult> action) {
        new Runner(design(false), backend())
                .run(
                        0,
                        grid.size(),
                        choices.threads,
                        results -> results,
                        results -> results.forEach(action),
                        Progress.NONE);
    }

    /** Runs the grid with no file, and returns its tables, with each word's result in each run if asked. */
    public Tables collect(boolean perWord, Progress progress) {
        Design design = design(perWord);
        Layout layout = design.layout();
        Tables tables = new Tables(
                new Columns(layout.columns(Sheet.RUNS)),
                new Columns(layout.columns(Sheet.CURVES)),
                new Columns(layout.columns(Sheet.WORDS)));
        Consumer<List<RunResult>> append = results -> {
            for (RunResult result : results) {
                layout.rows(Sheet.RUNS, result, tables.runs::add);
                layout.rows(Sheet.CURVES, result, tables.curves::add);
                if (perWord) {
                    layout.rows(Sheet.WORDS, result, tables.words::add);
                }
            }
        };
        new Runner(design, backend()).run(0, grid.size(), choices.threads, results -> results, append, progress);
        return tables;
    }

    /** Writes a row for each run, as {@link #write(Path, Optional, Map, Progress)} does. */
    public Summary write(Path file) {
        return write(file, Optional.empty(), Map.of(), Progress.NONE);
    }

    /**
     * Appends a row for each run as it finishes, with any curves in {@link #curvesFile}. If the files hold the start of
     * this same sweep, it does only what is missing; if one holds anything else, it refuses.
     *
     * @param perWord where to write each word's result in each run
     * @param provenance more to record in the .meta.json, such as where the corpus came from
     */
    public Summary write(Path file, Optional<Path> perWord, Map<String, ?> provenance, Progress progress) {
        Map<Sheet, Path> paths = new EnumMap<>(Map.of(Sheet.RUNS, file));
        perWord.ifPresent(path -> paths.put(Sheet.WORDS, path));
        if (choices.every > 0) {
            paths.put(Sheet.CURVES, curvesFile(file));
        }
        paths.values().forEach(new Outputs(choices.overwrite)::continues);
        Design design = design(perWord.isPresent());
        try (SweepFiles files = new SweepFiles(design)) {
            return files.finish(
                    files.open(paths, choices.overwrite),
                    new Runner(design, backend()),
                    choices.threads,
                    provenance,
                    progress);
        } catch (IOException e) {
            throw SweepFiles.failure(file, e);
        }
    }

    /** Returns where the curves go: grid.curves.csv for grid.csv, and grid.curves.csv.gz for grid.csv.gz. */
    public static Path curvesFile(Path results) {
        if (AtomicFile.isStream(results)) {
            throw InputException.in(results, "is not a file, so the curves cannot go beside it; name a file");
        }
        return results.resolveSibling(Sheet.curvesName(String.valueOf(results.getFileName())));
    }

    /** Returns the curves beside a sweep's results, if there are any and they belong to that sweep. */
    public static Optional<Path> curvesOf(Path results) {
        Path curves = curvesFile(results);
        try {
            return Files.isRegularFile(curves)
                            && Identity.sameSweep(
                                    SheetFile.meta(results).orElse(""),
                                    SheetFile.meta(curves).orElse(""))
                    ? Optional.of(curves)
                    : Optional.empty();
        } catch (IOException e) {
            throw InputFile.unreadable(curves, e);
        }
    }

    /** Returns everything that the results depend on, with hashes for the input, any table and any plugin. */
    public Map<String, Object> asMap() {
        return design(false).asMap();
    }

    /** Returns what a cluster needs to run this sweep. Like its type, it is not part of the public API. */
    public Design design(boolean perWord) {
        return new Design(
                grid, corpora, ages, new Design.Records(choices.every, perWord, choices.precision, choices.norms));
    }

    private static void requireOneEach(int wanted, int given, String what) {
        if (given != wanted) {
            throw new InputException("the grid needs " + wanted + " " + what + ", not " + given);
        }
    }

    private Sweep changed(Consumer<Choices> change) {
        Choices copy = choices.copy();
        change.accept(copy);
        return new Sweep(grid, corpora, ages, copy);
    }

    private static final class Choices {
        int threads = Runtime.getRuntime().availableProcessors();
        int every;
        boolean overwrite;
        Backend backend = Backend.best();
        Precision precision = Precision.DOUBLE;

        @Nullable
        Norms norms;

        Choices copy() {
            Choices copy = new Choices();
            copy.threads = threads;
            copy.every = every;
            copy.overwrite = overwrite;
            copy.backend = backend;
            copy.precision = precision;
            copy.norms = norms;
            return copy;
        }
    }
}
