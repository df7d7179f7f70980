package dev.wordlearn.cli.internal;

import dev.wordlearn.corpora.Input;
import dev.wordlearn.corpora.Lexicons;
import dev.wordlearn.corpora.Source;
import dev.wordlearn.corpora.Tally;
import dev.wordlearn.learner.Selection;
import dev.wordlearn.reports.Paper;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which speech, which lexicon, and how many pairs. Not thread-safe. */
public final class InputOptions {
    /** The simulated corpus stops after this many utterances for each pair wanted, so no filter can wait for ever. */
    private static final int SIMULATED_PER_PAIR = 500;

    @Option(
            names = "--corpus",
            arity = "1..*",
            paramLabel = "PATH",
            description = "Files, folders, .zip, .gz, or - with --format. Default: the simulated corpus.")
    List<Path> corpus = new ArrayList<>();

    @Option(names = "--lexicon", paramLabel = "FILE", description = "The gold meanings. Default: built from WordNet.")
    @Nullable
    Path lexicon;

    @Option(names = "--lexicon-encoding", paramLabel = "NAME", description = "Default: as --encoding.")
    @Nullable
    Charset lexiconEncoding;

    @Option(
            names = "--pairs",
            paramLabel = "N",
            description = "The most pairs to take. Default: all; 20000 for paper and for the simulated corpus.")
    @Nullable
    Integer pairs;

    @Option(names = "--skip", paramLabel = "N", description = "Pairs to pass over first, counted after the filters.")
    long skip;

    @Option(names = "--seed", paramLabel = "N", description = "Of the shuffles and the simulated corpus. Default: 1.")
    long seed = 1;

    @Mixin
    ReadingOptions reading;

    /** Adds paths that a command takes without --corpus. */
    public void include(List<Path> paths) {
        corpus.addAll(0, paths);
    }

    /** Sets --pairs, unless it was given. */
    public void pairsByDefault(int count) {
        pairs = pairs == null ? count : pairs;
    }

    /** Returns the selection that --skip and --pairs make. */
    public Selection selection() {
        return Selection.ALL
                .withSkip(skip)
                .withPairs(pairs != null ? pairs : corpus.isEmpty() ? Paper.PAIRS : Integer.MAX_VALUE);
    }

    public Input input(Consumer<String> warnings) {
        long simulated = SIMULATED_PER_PAIR
                * (Math.min(skip, Integer.MAX_VALUE) + selection().pairs());
        return new Input(
                corpus.isEmpty() ? Source.simulated(seed, simulated) : reading.source(corpus),
                lexicon == null ? Lexicons.wordNet() : Lexicons.read(lexicon, lexiconEncoding(), warnings));
    }

    /** Warns of what reading skipped, and of scores that cannot mean much. */
    public void report(Tally tally, Consumer<String> warnings) {
        ReadingOptions.report(tally, warnings);
    }

    /** Returns what a result should record of its input, apart from the hash. */
    public Map<String, Object> facts(Input input) {
        Map<String, Object> facts = new LinkedHashMap<>(input.source().asMap());
        facts.put("lexicon", lexicon == null ? "WordNet 3.1" : lexicon.toString());
        facts.put("seed", seed);
        return facts;
    }

    /** Returns every file and folder that is read. */
    public List<Path> paths() {
        List<Path> paths = new ArrayList<>(corpus);
        if (lexicon != null) {
            paths.add(lexicon);
        }
        return paths;
    }

    public long seed() {
        return seed;
    }

    public Charset lexiconEncoding() {
        return lexiconEncoding == null ? encoding() : lexiconEncoding;
    }

    public Charset encoding() {
        return reading.encoding();
    }
}
