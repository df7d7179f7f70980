package dev.wordlearn.corpora;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.Streams;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Learner;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.Referent;
import dev.wordlearn.learner.Selection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a snapshot's notes remember of its input: the {@link Recipe}, the place where learning stopped, and a hash of
 * the pairs that led there. It reads what it can from a snapshot with fewer notes. Thread-safe while the learner learns
 * no more.
 */
public final class Bookmark {
    /** The note that holds a short hash of every pair that was heard from a file. */
    public static final String TRAIL = "trail";

    /** The note that counts the pairs that a program gave the learner one by one. */
    public static final String HEARD_SINGLY = "pairs_heard_singly";

    /** The note that holds the lexicon's {@link Lexicon#medianCosine}, if it has one. */
    public static final String MEDIAN_COSINE = "median_cosine";

    static final String CORPUS = "corpus";
    private static final String CORPUS_PATH = "corpus_path.";
    private static final String LEXICON = "lexicon";
    private static final String LEXICON_PATH = "lexicon_path";

    static final String HASH = "input";
    static final String COUNT = "input_pairs";
    private static final String SEED = "seed";
    private final String snapshot;
    private final Map<String, String> notes;
    private final Learner learner;

    /** Takes the notes and the learner of a snapshot, which messages call by this name. */
    public Bookmark(Object snapshot, Map<String, String> notes, Learner learner) {
        this.snapshot = snapshot.toString();
        this.notes = new LinkedHashMap<>(notes);
        this.learner = learner;
    }

    /** Returns the notes for a learner whose latest pairs were this corpus, which the recipe chose, after any earlier. */
    public static Map<String, String> notes(Recipe recipe, Corpus heard, Optional<Bookmark> earlier) {
        Map<String, String> notes = new LinkedHashMap<>();
        recipe.factsToStore().forEach((name, value) -> notes.put(name, value.toString()));
        recipe.selection().asMap().forEach((name, value) -> notes.put(name, value.toString()));
        notes.put(HASH, heard.fingerprint());
        if (!Double.isNaN(heard.medianCosine())) {
            notes.put(MEDIAN_COSINE, Double.toString(heard.medianCosine()));
        }
        notes.put(COUNT, Integer.toString(heard.size()));
        Trail trail = earlier.map(Bookmark::trail).orElse(Trail.EMPTY);
        notes.put(TRAIL, (recipe.corpus().isEmpty() ? trail : trail.then(Trail.of(heard))).toString());
        for (int i = 0; i < recipe.corpus().size(); i++) {
            notes.put(CORPUS_PATH + (i + 1), absolute(recipe.corpus().get(i)).toString());
        }
        if (!recipe.corpus().isEmpty()) {
            recipe.source()
                    .options(ReadingOption.Scope::isOfSpeech)
                    .forEach((option, value) -> notes.put(option.note(), value));
        }
        recipe.lexiconFile().ifPresent(file -> {
            notes.put(LEXICON_PATH, absolute(file).toString());
            notes.put(
                    ReadingOption.LEXICON_ENCODING.note(),
                    recipe.manner().encoding().name());
        });
        return notes;
    }

    /**
     * Returns the recipe with what it leaves out taken from the snapshot, apart from where to start and how far to go.
     *
     * @throws InputException if it leaves out a corpus or a lexicon that the snapshot cannot supply
     */
    public Recipe complete(Recipe given) {
        Recipe recipe = given.withDefault(SEED, notes.get(SEED));
        for (Parameter parameter : Selection.PARAMETERS) {
            if (!parameter.equals(Selection.SKIP) && !parameter.equals(Selection.PAIRS)) {
                recipe = recipe.withDefault(parameter.name(), notes.get(parameter.column()));
            }
        }
        recipe = recipe.corpus().isEmpty() && !wasSimulated() ? recipe.withCorpus(ownCorpus()) : recipe;
        if (recipe.lexiconFile().isEmpty()
                && !notes.getOrDefault(LEXICON, Recipe.WORDNET).equals(Recipe.WORDNET)) {
            recipe = recipe.withLexicon(again(notes.get(LEXICON_PATH), LEXICON));
        }
        boolean sameFiles = namesCorpusOf(recipe);
        boolean sameLexicon = namesLexiconOf(recipe);
        for (ReadingOption option : ReadingOption.values()) {
            boolean kept = switch (option.scope()) {
                case FILES -> sameFiles;
                case LEXICON -> sameLexicon;
                case SPEAKERS, SCENES -> true;
            };
            recipe = kept ? recipe.withDefault(option.toString(), stored(option, notes)) : recipe;
        }
        return recipe.continuing(notes);
    }

    /** An option with no note of its own is among the facts, which are all that a snapshot of 1.0.0 has. */
    private static @Nullable String stored(ReadingOption option, Map<String, String> notes) {
        return notes.getOrDefault(option.note(), option.fact().map(notes::get).orElse(null));
    }

    /** Reads a lexicon's file as these notes say that theirs was read. */
    public static Lexicon readLexicon(Path file, Map<String, String> notes) {
        Recipe recipe = Recipe.of().withLexicon(file);
        for (ReadingOption option : ReadingOption.values()) {
            if (option.scope() == ReadingOption.Scope.LEXICON) {
                recipe = recipe.withDefault(option.toString(), stored(option, notes));
            }
        }
        return recipe.continuing(notes).input(warning -> {}).lexicon();
    }

    /** Returns what each word puts into a scene that is made as these notes say. The function is not thread-safe. */
    public static Function<String, Optional<Referent>> referents(Lexicon lexicon, Map<String, String> notes) {
        return new Scoring(lexicon, Recipe.of().continuing(notes).source()).maker::referent;
    }

    /** Returns those of the files that the learner read last which are still there. */
    public List<Path> files() {
        List<Path> corpus =
                corpusPaths().stream().map(Path::of).filter(Bookmark::isStored).toList();
        List<Path> files = new ArrayList<>(corpus);
        if (corpus.stream().anyMatch(Files::isDirectory)) {
            Recipe recipe = Recipe.of().withCorpus(corpus).withDefault("format", stored(ReadingOption.FORMAT, notes));
            files.addAll(recipe.source().files());
        }
        Optional.ofNullable(notes.get(LEXICON_PATH)).map(Path::of).ifPresent(files::add);
        return files.stream().filter(Files::isRegularFile).toList();
    }

    /** Returns the lexicon that the snapshot was made with, as it was named then, if the snapshot says. */
    public Optional<String> lexicon() {
        return Optional.ofNullable(notes.get(LEXICON));
    }

    /** Tells whether the recipe's lexicon has the name that the snapshot's had. */
    public boolean namesLexiconOf(Recipe recipe) {
        return (recipe.lexiconFile().isPresent() && notes.containsKey(LEXICON_PATH))
                ? absolute(recipe.lexiconFile().get()).toString().equals(notes.get(LEXICON_PATH))
                : String.valueOf(recipe.facts().get(LEXICON)).equals(notes.get(LEXICON));
    }

    /** Returns the hash of the pairs that were heard last, if the snapshot says. */
    public Optional<String> fingerprint() {
        return Optional.ofNullable(notes.get(HASH));
    }

    /** Returns the rules for going on from here. */
    public Continuation continuation() {
        return new Continuation(this, snapshot, notes, learner);
    }

    Trail trail() {
        return Trail.parse(notes.getOrDefault(TRAIL, ""));
    }

    boolean namesCorpusOf(Recipe recipe) {
        if (!recipe.corpus().stream().allMatch(Bookmark::isStored)) {
            return false;
        }
        return corpusPaths().isEmpty()
                ? recipe.source().toString().equals(notes.get(CORPUS))
                : recipe.corpus().stream()
                        .map(path -> absolute(path).toString())
                        .toList()
                        .equals(corpusPaths());
    }

    private boolean wasSimulated() {
        return notes.containsKey(SEED)
                && Recipe.of().with(SEED, notes.get(SEED)).source().toString().equals(notes.get(CORPUS));
    }

    private List<String> corpusPaths() {
        List<String> paths = new ArrayList<>();
        while (notes.containsKey(CORPUS_PATH + (paths.size() + 1))) {
            paths.add(notes.get(CORPUS_PATH + (paths.size() + 1)));
        }
        return paths;
    }

    private List<Path> ownCorpus() {
        return corpusPaths().isEmpty()
                ? List.of(again(null, CORPUS))
                : corpusPaths().stream().map(path -> again(path, CORPUS)).toList();
    }

    /** Returns a remembered path, and refuses one that was not remembered, is gone, or was a pipe. */
    private Path again(@Nullable String path, String kind) {
        if (path != null && isStored(Path.of(path))) {
            return Path.of(path);
        }
        String problem = path != null
                ? "was made with the " + kind + " " + path + ", which cannot be read again"
                : "does not say where its " + kind + (notes.containsKey(kind) ? ", " + notes.get(kind) + "," : "")
                        + " is";
        throw InputException.in(snapshot, problem + "; name it with --" + kind);
    }

    private static boolean isStored(Path path) {
        return Files.exists(path) && !Streams.isStream(path);
    }

    private static Path absolute(Path path) {
        return path.equals(Streams.STANDARD) ? path : path.toAbsolutePath().normalize();
    }
}
