package dev.wordlearn.corpora;

import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.Selection;
import dev.wordlearn.learner.Values;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How pairs are chosen: the corpus, how it is read, the lexicon, the selection and its noise. It tells what was given
 * from what was left out, so that a snapshot's {@link Bookmark} can supply the rest. Immutable and thread-safe.
 */
public final class Recipe {
    /** The length of the simulated corpus, unless a number of pairs is given. */
    public static final int SIMULATED_PAIRS = 20_000;

    static final String WORDNET = "WordNet 3.1";
    static final String ENCODING = "encoding";
    static final String LEXICON_ENCODING = "lexicon-encoding";
    /** The simulated corpus stops after this many utterances for each pair wanted, so no filter can wait for ever. */
    private static final int SIMULATED_PER_PAIR = 500;

    private final List<Path> corpus;
    private final @Nullable Path lexicon;
    private final Map<String, String> reading;
    private final Values choice;

    private Recipe(List<Path> corpus, @Nullable Path lexicon, Map<String, String> reading, Values choice) {
        this.corpus = corpus;
        this.lexicon = lexicon;
        this.reading = reading;
        this.choice = choice;
    }

    /** Takes every pair of these files and folders, with WordNet's meanings. With no path, the corpus is simulated. */
    public static Recipe of(Path... corpus) {
        return new Recipe(List.of(corpus), null, Map.of(), Selection.ALL.values());
    }

    /** Reads these paths instead. */
    public Recipe withCorpus(List<Path> paths) {
        return new Recipe(List.copyOf(paths), lexicon, reading, choice);
    }

    /** Takes the gold meanings from this file. */
    public Recipe withLexicon(Path file) {
        return new Recipe(corpus, file, reading, choice);
    }

    /**
     * Sets an option by its name on the command line: one of the {@link Selection#PARAMETERS}, one that {@link
     * Source#with} takes, or {@code lexicon-encoding}.
     */
    public Recipe with(String name, Object value) {
        if (choice.find(name).isPresent()) {
            return new Recipe(corpus, lexicon, reading, choice.with(name, value.toString()));
        }
        Map<String, String> changed = new LinkedHashMap<>(reading);
        changed.put(name.replace('_', '-'), value.toString());
        return new Recipe(corpus, lexicon, changed, choice);
    }

    /** Sets each option of the map, as {@link #with} does. */
    public Recipe withAll(Map<String, String> options) {
        Recipe recipe = this;
        for (Map.Entry<String, String> option : options.entrySet()) {
            recipe = recipe.with(option.getKey(), option.getValue());
        }
        return recipe;
    }

    /** Returns the files and folders that are read, the lexicon included. */
    public List<Path> paths() {
        List<Path> paths = new ArrayList<>(corpus);
        lexiconFile().ifPresent(paths::add);
        return paths;
    }

    /** Returns which pairs are taken, and with what noise. */
    public Selection selection() {
        Selection selection = Selection.of(choice);
        return corpus.isEmpty() && !isGiven(Selection.PAIRS) ? selection.withPairs(SIMULATED_PAIRS) : selection;
    }

    /** Returns the speech. */
    public Source source() {
        Selection selection = selection();
        if (corpus.isEmpty()) {
            long pairs = Math.min(selection.skip(), Integer.MAX_VALUE) + selection.pairs();
            return Source.simulated(selection.seed(), SIMULATED_PER_PAIR * pairs);
        }
        Source source = Source.of(corpus);
        for (Map.Entry<String, String> option : reading.entrySet()) {
            source =
                    option.getKey().equals(LEXICON_ENCODING) ? source : source.with(option.getKey(), option.getValue());
        }
        return source;
    }

    /** Reads the lexicon, and returns it with the speech. */
    public Input input(Consumer<String> warnings) {
        return new Input(
                source(), lexicon == null ? Lexicons.wordNet() : Lexicons.read(lexicon, lexiconEncoding(), warnings));
    }

    /** Returns what a result should record of its input, apart from the selection and the hash. */
    public Map<String, Object> facts() {
        Map<String, Object> facts = new LinkedHashMap<>(source().asMap());
        facts.put("lexicon", lexicon == null ? WORDNET : lexicon.toString());
        facts.put("seed", selection().seed());
        return facts;
    }

    List<Path> corpus() {
        return corpus;
    }

    /** Returns the lexicon's file, unless the meanings are WordNet's. */
    public Optional<Path> lexiconFile() {
        return Optional.ofNullable(lexicon);
    }

    Charset lexiconEncoding() {
        return Source.charset(reading.getOrDefault(LEXICON_ENCODING, reading.getOrDefault(ENCODING, "UTF-8")));
    }

    boolean isGiven(Parameter parameter) {
        return choice.isGiven(parameter);
    }

    /** Sets an option only if it was left out. */
    Recipe withDefault(String name, @Nullable String value) {
        boolean given = choice.find(name).map(choice::isGiven).orElse(reading.containsKey(name));
        return given || value == null ? this : with(name, value);
    }
}
