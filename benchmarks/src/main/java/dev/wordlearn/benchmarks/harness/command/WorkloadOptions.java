package dev.wordlearn.benchmarks.harness.command;

import dev.wordlearn.benchmarks.ReaderBenchmark;
import dev.wordlearn.benchmarks.Workload;
import dev.wordlearn.benchmarks.ZipfCorpus;
import dev.wordlearn.benchmarks.harness.jmh.BenchInput;
import dev.wordlearn.corpora.Input;
import dev.wordlearn.corpora.Recipe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that choose the pairs. They mean what they do to {@code wordlearn learn}. */
final class WorkloadOptions {
    private static final int COUNTED_PAIRS = 1_000;

    /** As in the paper's runs, so that scoring the words has its real share of a short run. */
    private static final int PAIRS_PER_WORD = 10;

    @Option(
            names = "--corpus",
            paramLabel = "PATH",
            description = "A file, folder or archive; may be repeated. Default: the simulated corpus.")
    List<Path> corpus = new ArrayList<>();

    @Option(names = "--lexicon", paramLabel = "FILE", description = "Default: built from WordNet.")
    @Nullable
    Path lexicon;

    @Option(names = "--format", paramLabel = "NAME", description = "Default: by extension.")
    @Nullable
    String format;

    @Option(names = "--roles", paramLabel = "ROLES", description = "Default: adults.")
    String roles = "adults";

    @Option(names = "--words", paramLabel = "KIND", description = "lemmas (the default) or spoken.")
    String words = "lemmas";

    @Option(
            names = "--pairs",
            paramLabel = "N",
            description = "Pairs in a whole run. Default: 20000, and 1000 for counts.")
    @Nullable
    Integer pairs;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    int pairs() {
        return pairsOr(Integer.parseInt(Workload.STANDARD_PAIRS));
    }

    /** Returns the options by which {@code wordlearn}, in any folder, reads the same corpus and lexicon. */
    List<String> corpusOptions() {
        List<String> options = new ArrayList<>(List.of("--roles", roles, "--words", words));
        corpus.forEach(
                path -> options.addAll(List.of("--corpus", path.toAbsolutePath().toString())));
        if (lexicon != null) {
            options.addAll(List.of("--lexicon", lexicon.toAbsolutePath().toString()));
        }
        if (format != null) {
            options.addAll(List.of("--format", format));
        }
        return options;
    }

    /** Takes more flags for the forks. */
    BenchInput open(List<String> flags) throws IOException {
        return open(pairs(), flags);
    }

    /** With no corpus named, counts are of seeded pairs that no change to a reader or a lexicon can move. */
    BenchInput openForCounts() throws IOException {
        int count = pairsOr(COUNTED_PAIRS);
        return corpus.isEmpty() && lexicon == null
                ? new BenchInput(
                        ZipfCorpus.workload(count, Math.max(2, count / PAIRS_PER_WORD)),
                        "Zipfian pairs",
                        List.of(),
                        List.of())
                : open(count, List.of());
    }

    private int pairsOr(int usual) {
        int count = pairs == null ? usual : pairs;
        Action.requireAtLeast(1, count, "--pairs");
        return count;
    }

    private BenchInput open(int count, List<String> flags) throws IOException {
        List<String> commandLine = new ArrayList<>(List.of("--pairs", "" + count));
        commandLine.addAll(corpusOptions());
        Stream<String> transcripts = corpus.stream()
                .filter(path -> Files.isDirectory(path) && ReaderBenchmark.transcriptBytes(path) > 0)
                .limit(1)
                .map(path -> "-D" + ReaderBenchmark.TRANSCRIPTS + "=" + path.toAbsolutePath());
        return new BenchInput(
                workload(count),
                recipe(count).source().toString(),
                commandLine,
                Stream.concat(transcripts, flags.stream()).toList());
    }

    Workload workload(int count) {
        Recipe recipe = recipe(count);
        Consumer<String> warn = warning -> Action.warn(command, warning);
        Input.Reading reading = recipe.input(warn).read(List.of(recipe.selection()));
        reading.tally().warnings().forEach(warn);
        return Workload.of(reading.corpora().get(0));
    }

    private Recipe recipe(int count) {
        Recipe recipe = Recipe.of()
                .withCorpus(corpus)
                .with("pairs", count)
                .with("roles", roles)
                .with("words", words);
        recipe = format == null ? recipe : recipe.with("format", format);
        return lexicon == null ? recipe : recipe.withLexicon(lexicon);
    }
}
