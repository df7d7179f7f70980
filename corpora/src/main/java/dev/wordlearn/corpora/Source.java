package dev.wordlearn.corpora;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.readers.ChatReader;
import dev.wordlearn.corpora.internal.readers.ConlluReader;
import dev.wordlearn.corpora.internal.readers.JsonLinesReader;
import dev.wordlearn.corpora.internal.readers.MorTier;
import dev.wordlearn.corpora.internal.readers.PairsReader;
import dev.wordlearn.corpora.internal.readers.ReadAhead;
import dev.wordlearn.corpora.internal.readers.SimulatedSpeech;
import dev.wordlearn.corpora.internal.readers.TaggedReader;
import dev.wordlearn.corpora.internal.readers.TextReader;
import dev.wordlearn.corpora.internal.readers.TrialTableReader;
import dev.wordlearn.corpora.internal.readers.Utterance;
import dev.wordlearn.corpora.internal.readers.Utterance.Notice;
import dev.wordlearn.corpora.internal.readers.UtteranceReader;
import dev.wordlearn.internal.files.LineReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Where utterances come from, and how to read them: files, folders and archives, or the simulated corpus. Each
 * {@code with} method returns a changed copy. Immutable and thread-safe.
 */
public final class Source {
    private final List<Path> paths;
    private final long seed;
    private final long simulatedUtterances;
    private final Options options;

    private record Options(
            Optional<Format> format, Format forTxt, Roles roles, Words words, Charset encoding, boolean paragraphs) {
        static final Options DEFAULT =
                new Options(Optional.empty(), Format.TAGGED, Roles.ADULTS, Words.LEMMAS, StandardCharsets.UTF_8, false);
    }

    private Source(List<Path> paths, long seed, long simulatedUtterances, Options options) {
        this.paths = paths;
        this.seed = seed;
        this.simulatedUtterances = simulatedUtterances;
        this.options = options;
    }

    /** Reads adults' lemmas from UTF-8 files, folders, .zip and .gz, each in the format that its extension names. */
    public static Source of(Path... paths) {
        return of(List.of(paths));
    }

    /** Reads these paths in turn, as {@link #of(Path...)} does. */
    public static Source of(List<Path> paths) {
        if (paths.isEmpty()) {
            throw new InputException("name at least one file or folder to read");
        }
        return new Source(List.copyOf(paths), 0, 0, Options.DEFAULT);
    }

    /** Makes English utterances with the statistics of mothers' speech. A shorter corpus is the start of a longer. */
    public static Source simulated(long seed, long utterances) {
        return new Source(List.of(), seed, utterances, Options.DEFAULT);
    }

    /** Reads every file in this format. */
    public Source withFormat(Format format) {
        Options o = options;
        return with(new Options(
                Optional.of(format),
                format == Format.TEXT ? format : o.forTxt,
                o.roles,
                o.words,
                o.encoding,
                o.paragraphs));
    }

    /** Reads .txt files, and files of no known extension, as prose: a sentence a line, or a paragraph. */
    public Source withProse(boolean paragraphs) {
        Options o = options;
        Format forTxt = o.format.equals(Optional.of(Format.TAGGED)) ? Format.TAGGED : Format.TEXT;
        return with(new Options(o.format, forTxt, o.roles, o.words, o.encoding, paragraphs));
    }

    /** Chooses the speakers, in CHAT and CoNLL-U. */
    public Source withRoles(Roles roles) {
        Options o = options;
        return with(new Options(o.format, o.forTxt, roles, o.words, o.encoding, o.paragraphs));
    }

    /** Chooses lemmas or spoken words, in CHAT and CoNLL-U. */
    public Source withWords(Words words) {
        Options o = options;
        return with(new Options(o.format, o.forTxt, o.roles, words, o.encoding, o.paragraphs));
    }

    /** Reads files that are not UTF-8. */
    public Source withEncoding(Charset encoding) {
        Options o = options;
        return with(new Options(o.format, o.forTxt, o.roles, o.words, encoding, o.paragraphs));
    }

    /** Tells whether this is the simulated corpus, which every result should say. */
    public boolean isSimulated() {
        return paths.isEmpty();
    }

    /** Streams the words of each chosen utterance. */
    public Tally forEachUtterance(Consumer<List<String>> action) {
        Tally tally = new Tally();
        read(tally, (file, utterance) -> {
            action.accept(utterance.words());
            return true;
        });
        return tally;
    }

    /** Returns what a result should record of this source. */
    public Map<String, Object> asMap() {
        Map<String, Object> map = new LinkedHashMap<>();
        map.put("corpus", toString());
        if (!isSimulated()) {
            options.format.ifPresent(format -> map.put("format", format.toString()));
            map.put("roles", options.roles.toString());
            map.put("word_forms", options.words.toString());
        }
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

    /** Counts everything in the tally, and passes the chosen utterances, with their file, while the sink wants more. */
    void read(Tally tally, BiPredicate<String, Utterance> sink) {
        BiPredicate<String, Utterance> counting = (file, utterance) -> {
            tally.count(file, utterance);
            return utterance.notice() != null || sink.test(file, utterance);
        };
        if (isSimulated()) {
            SimulatedSpeech speech = new SimulatedSpeech(seed);
            boolean wanted = true;
            for (long line = 1; wanted && line <= simulatedUtterances; line++) {
                wanted = counting.test("simulated", Utterance.of(line, "", speech.next()));
            }
        } else {
            readFiles(tally, counting);
        }
        if (tally.chosenUtterances() == 0) {
            throw InputException.in(this, "has no utterances to read" + whyNone(tally));
        }
    }

    private void readFiles(Tally tally, BiPredicate<String, Utterance> sink) {
        try (CorpusFiles files = new CorpusFiles(options.format, options.forTxt)) {
            paths.forEach(files::add);
            files.ignored.forEach(name -> tally.note(Notice.OTHER_FILE, name, 0));
            MorTier.Cache cache = new MorTier.Cache();
            List<Supplier<UtteranceReader>> openers = files.entries.stream()
                    .<Supplier<UtteranceReader>>map(entry -> () -> open(entry, cache))
                    .toList();
            tally.files = ReadAhead.read(
                    openers,
                    (file, utterance) ->
                            sink.test(files.entries.get(file).file().name(), utterance));
        }
    }

    private UtteranceReader open(CorpusFiles.Entry entry, MorTier.Cache cache) {
        Supplier<LineReader> lines = () -> LineReader.open(entry.file(), options.encoding);
        return switch (entry.format()) {
            case TAGGED -> new TaggedReader(lines.get());
            case PAIRS -> new PairsReader(lines.get());
            case CHAT -> new ChatReader(lines.get(), options.roles, options.words, cache);
            case CONLLU -> new ConlluReader(lines.get(), options.roles, options.words);
            case TEXT -> new TextReader(lines.get(), options.paragraphs);
            case TABLE -> new TrialTableReader(entry.file(), options.encoding);
            case JSONL -> new JsonLinesReader(lines.get());
        };
    }

    private String whyNone(Tally tally) {
        if (tally.utterances() > 0 && tally.count(Notice.OTHER_ROLE) == tally.utterances()) {
            return ": --roles is " + options.roles + ", and its roles are "
                    + (tally.byRole().isEmpty()
                            ? "not given"
                            : String.join(", ", tally.byRole().keySet()));
        }
        return tally.findings().stream().map(finding -> "; " + finding).collect(Collectors.joining());
    }

    private Source with(Options changed) {
        return new Source(paths, seed, simulatedUtterances, changed);
    }
}
