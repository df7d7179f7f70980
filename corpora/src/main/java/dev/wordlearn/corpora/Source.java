package dev.wordlearn.corpora;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.readers.Language;
import dev.wordlearn.corpora.internal.readers.Notice;
import dev.wordlearn.corpora.internal.readers.Place;
import dev.wordlearn.corpora.internal.readers.ReaderOptions;
import dev.wordlearn.corpora.internal.readers.SimulatedSpeech;
import dev.wordlearn.corpora.internal.readers.Situation;
import dev.wordlearn.corpora.internal.readers.Utterance;
import dev.wordlearn.corpora.internal.scenes.Weighting;
import dev.wordlearn.internal.Workers;
import dev.wordlearn.internal.files.AgeColumn;
import dev.wordlearn.learner.Lexicon;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where utterances come from, and how to read them: files, folders and archives, or the simulated corpus. Each
 * {@code with} method returns a changed copy. Immutable and thread-safe.
 */
public final class Source {
    private static final Set<Notice> BEYOND_WORDS = Set.of(
            Notice.UNUSED_COLUMNS,
            Notice.SECOND_SCENE,
            Notice.ONE_FEATURE,
            Notice.JOINED_OBJECTS,
            Notice.BAD_AGE,
            Notice.NO_CHILD,
            Notice.SEVERAL_CHILDREN);

    private final List<Path> paths;
    private final long seed;
    private final long simulatedUtterances;
    private final Options options;

    /** Never changed once a source holds it. */
    private static final class Options {
        final Map<ReadingOption, Object> given = new EnumMap<>(ReadingOption.class);
        boolean prose;
        boolean paragraphs;
        int threads = Workers.cores();

        @Nullable
        Hold hold;
    }

    private Source(List<Path> paths, long seed, long simulatedUtterances, Options options) {
        this.paths = paths;
        this.seed = seed;
        this.simulatedUtterances = simulatedUtterances;
        this.options = options;
    }

    /**
     * Reads adults' lemmas from UTF-8 files, folders, .zip and .gz, each in the format that its extension names. The
     * path {@code -} is standard input.
     */
    public static Source of(Path... paths) {
        return of(List.of(paths));
    }

    /** Reads these paths in turn, as {@link #of(Path...)} does. */
    public static Source of(List<Path> paths) {
        if (paths.isEmpty()) {
            throw new InputException("name at least one file or folder to read");
        }
        return new Source(List.copyOf(paths), 0, 0, new Options());
    }

    /** Makes English utterances with the statistics of mothers' speech. A shorter corpus is the start of a longer. */
    public static Source simulated(long seed, long utterances) {
        return new Source(List.of(), seed, utterances, new Options());
    }

    /** Reads every file in this format. */
    public Source withFormat(Format format) {
        return with(changed -> changed.given.put(ReadingOption.FORMAT, format));
    }

    /** Reads .txt files, and files of no known extension, as prose: a sentence a line, or a paragraph. */
    public Source withProse(boolean paragraphs) {
        return with(changed -> {
            changed.prose = true;
            changed.paragraphs = paragraphs;
        });
    }

    /** Chooses the speakers, where a file gives their roles. */
    public Source withRoles(Roles roles) {
        return with(changed -> changed.given.put(ReadingOption.ROLES, roles));
    }

    /** Sets a {@link ReadingOption} by its name, from text. */
    public Source with(String name, String value) {
        ReadingOption option = ReadingOption.named(name);
        return withAll(Map.of(option, option.parse(value)));
    }

    /** Sets the most threads that read, on which no result depends. The default is all cores. */
    public Source withThreads(int count) {
        return with(changed -> changed.threads = Workers.usable(count));
    }

    /** Returns the encoding of files that have no byte-order mark. */
    public Charset encoding() {
        return (Charset) value(ReadingOption.ENCODING).orElseThrow();
    }

    /** Returns the paths as they were given. The simulated corpus has none. */
    public List<Path> paths() {
        return paths;
    }

    /** Looks into the folders, and returns every file that reading could open. An archive is one file. */
    public List<Path> files() {
        try (CorpusFiles files = CorpusFiles.of(this)) {
            return files.stored();
        }
    }

    /** Returns the fact {@code formats}, which says how the files are read, unless none is there to look at. */
    public Map<String, Object> formatsAsMap() {
        if (isSimulated() || !paths.stream().allMatch(Files::exists)) {
            return Map.of();
        }
        try (CorpusFiles files = CorpusFiles.of(this)) {
            return Map.of("formats", files.formats());
        }
    }

    /** Tells whether this is the simulated corpus, which every result should say. */
    public boolean isSimulated() {
        return paths.isEmpty();
    }

    /** Streams the words of each chosen utterance. */
    public Tally forEachUtterance(Consumer<List<String>> action) {

        // Words alone have no use for ages, so no unit is in doubt.
        Tally tally = new Tally(withAll(Map.of(ReadingOption.AGE_UNIT, "months")), Lexicon.EMPTY, BEYOND_WORDS);
        tally.read((file, utterance) -> {
            action.accept(utterance.words());
            return true;
        });
        return tally;
    }

    /** Returns what a result should record of this source. */
    public Map<String, Object> asMap() {
        return asMap(ReadingOption.Scope::isOfSpeech);
    }

    Map<String, Object> asMap(Predicate<ReadingOption.Scope> scopes) {
        Map<String, Object> map = new LinkedHashMap<>();
        map.put("corpus", toString());
        options(scopes.and(scope -> !isSimulated() || !scope.isOfSpeech()))
                .forEach((option, value) -> option.fact().ifPresent(name -> map.put(name, value)));
        return map;
    }

    @Override
    public String toString() {
        if (isSimulated()) {
            return "the simulated corpus (seed " + seed + ")";
        }
        String shown = paths.stream().limit(3).map(Path::toString).collect(Collectors.joining(", "));
        return paths.size() > 3 ? shown + " and " + (paths.size() - 3) + " more" : shown;
    }

    Source withAll(Map<ReadingOption, Object> values) {
        return with(changed -> changed.given.putAll(values));
    }

    /** Returns an option's value, or its default, if it has one. */
    Optional<Object> value(ReadingOption option) {
        return Optional.ofNullable(options.given.getOrDefault(option, option.byDefault()));
    }

    /** Returns each option of these scopes that has a value, as text. */
    Map<ReadingOption, String> options(Predicate<ReadingOption.Scope> scopes) {
        Map<ReadingOption, String> map = new EnumMap<>(ReadingOption.class);
        for (ReadingOption option : ReadingOption.values()) {
            if (scopes.test(option.scope())) {
                value(option).ifPresent(value -> map.put(option, value.toString()));
            }
        }
        return map;
    }

    Roles roles() {
        return (Roles) value(ReadingOption.ROLES).orElseThrow();
    }

    Weighting weighting() {
        return (Weighting) value(ReadingOption.WEIGHTS).orElseThrow();
    }

    int threads() {
        return options.threads;
    }

    boolean isProse() {
        return options.prose;
    }

    boolean hasParagraphs() {
        return options.paragraphs;
    }

    /** Reads all the files into memory. */
    Source held() {
        Hold hold = new Hold(this);
        return with(changed -> changed.hold = hold);
    }

    /** Takes the utterances that another source holds, if they are those that this one would read. */
    Source sharing(Source held) {
        boolean same = paths.equals(held.paths)
                && options(ReadingOption.Scope::isOfSpeech).equals(held.options(ReadingOption.Scope::isOfSpeech));
        return same ? with(changed -> changed.hold = held.options.hold) : this;
    }

    /** Makes a pass, unless this source is held and made the same one lately. */
    List<Input.Reading> remembered(Object pass, Supplier<List<Input.Reading>> readings) {
        return options.hold == null
                ? readings.get()
                : options.hold.remembered(
                        List.of(pass, seed, simulatedUtterances, options(scope -> true), weighting()), readings);
    }

    /**
     * Passes on utterances and notices, with their file, while the sink wants more.
     *
     * @param ignored told of each file that is not read
     * @return how many files were reached
     */
    int read(Consumer<String> ignored, BiPredicate<Place, Utterance> sink) {
        if (isSimulated()) {
            SimulatedSpeech speech = new SimulatedSpeech(seed);
            Situation english = Situation.of(Language.ENGLISH);
            boolean wanted = true;
            for (long line = 1; wanted && line <= simulatedUtterances; line++) {
                wanted = sink.test(Place.NOWHERE, Utterance.of(line, english, speech.next()));
            }
            return 0;
        }
        if (options.hold != null) {
            return options.hold.replay(ignored, sink);
        }
        try (CorpusFiles files = CorpusFiles.of(this)) {
            return files.read(ignored, sink);
        }
    }

    ReaderOptions readerOptions() {
        return new ReaderOptions(
                roles()::include,
                "spoken".equals(text(ReadingOption.WORDS)),
                text(ReadingOption.UTTERANCE_COLUMN),
                text(ReadingOption.SCENE_COLUMN),
                Language.UNDECLARED.unless(Objects.toString(text(ReadingOption.LANGUAGE), "")),
                () -> switch (Objects.toString(text(ReadingOption.AGE_UNIT), "")) {
                    case "days" -> AgeColumn.inUnits(AgeColumn.DAYS_PER_MONTH);
                    case "months" -> AgeColumn.inUnits(1);
                    case "years" -> AgeColumn.inUnits(1.0 / 12);
                    default -> AgeColumn.presumingMonths();
                });
    }

    @Nullable
    Format format() {
        return (Format) value(ReadingOption.FORMAT).orElse(null);
    }

    @Nullable
    String text(ReadingOption option) {
        return value(option).map(Object::toString).orElse(null);
    }

    private Source with(Consumer<Options> change) {
        Options changed = new Options();
        changed.given.putAll(options.given);
        changed.prose = options.prose;
        changed.paragraphs = options.paragraphs;
        changed.threads = options.threads;
        changed.hold = options.hold;
        change.accept(changed);
        return new Source(paths, seed, simulatedUtterances, changed);
    }
}
