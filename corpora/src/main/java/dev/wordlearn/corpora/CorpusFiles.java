package dev.wordlearn.corpora;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.readers.ChatReader;
import dev.wordlearn.corpora.internal.readers.Chronology;
import dev.wordlearn.corpora.internal.readers.ConlluReader;
import dev.wordlearn.corpora.internal.readers.JsonLinesReader;
import dev.wordlearn.corpora.internal.readers.MorTier;
import dev.wordlearn.corpora.internal.readers.PairsReader;
import dev.wordlearn.corpora.internal.readers.Place;
import dev.wordlearn.corpora.internal.readers.ReadAhead;
import dev.wordlearn.corpora.internal.readers.ReaderOptions;
import dev.wordlearn.corpora.internal.readers.Situation;
import dev.wordlearn.corpora.internal.readers.TableSpellings;
import dev.wordlearn.corpora.internal.readers.TaggedReader;
import dev.wordlearn.corpora.internal.readers.TextReader;
import dev.wordlearn.corpora.internal.readers.TrialTableReader;
import dev.wordlearn.corpora.internal.readers.Utterance;
import dev.wordlearn.corpora.internal.readers.UtteranceReader;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.InputFile;
import dev.wordlearn.internal.files.LineReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;

/** The files that a source stands for, inside folders and zip archives, read in the same order on every system. */
final class CorpusFiles implements AutoCloseable {
    /** Downloads hold notes and tables beside their transcripts, so a folder is read in its first format here. */
    private static final List<Format> PRECEDENCE =
            List.of(Format.CHAT, Format.CONLLU, Format.PAIRS, Format.JSONL, Format.TAGGED, Format.TEXT, Format.TABLE);

    /** What is kept beside texts, under the same extension. */
    private static final Pattern NOTE = Pattern.compile(
            "(?i)[\\W_0]*(read[ _-]?me([\\W_].*)?|licen[cs]e|copying|citation|changelog|notes)(\\.(txt|md))?(\\.gz)?");

    /**
     * A file to read.
     *
     * @param stored the file on disk, or the archive that holds it
     * @param container which of the paths held it, if that was a folder or an archive, or else -1
     */
    private record Entry(InputFile file, Format format, Place place, Path stored, int container) {
        /** Returns what the files with which this one may change places have in common. */
        Object group() {
            return container >= 0 && (format == Format.CHAT || format == Format.CONLLU)
                    ? List.of(container, place.folder())
                    : this;
        }
    }

    private record Found(InputFile file, Place place, Path stored) {}

    private final List<String> ignored = new ArrayList<>();

    private final List<Entry> entries = new ArrayList<>();
    private final List<ZipFile> archives = new ArrayList<>();
    private final Source source;
    private final ReaderOptions options;
    private final Optional<Format> named;
    private final Format forTxt;

    private int containers;

    private CorpusFiles(Source source) {
        this.source = source;
        options = source.readerOptions();
        named = Optional.ofNullable(source.format());
        forTxt = source.format() == Format.TEXT || (source.isProse() && source.format() != Format.TAGGED)
                ? Format.TEXT
                : Format.TAGGED;
    }

    /** Looks into the source's paths, and refuses a named column that none of the files could have. */
    static CorpusFiles of(Source source) {
        CorpusFiles files = new CorpusFiles(source);
        try {
            source.paths().forEach(files::add);
            if ((source.text(ReadingOption.UTTERANCE_COLUMN) != null || source.text(ReadingOption.SCENE_COLUMN) != null)
                    && files.withColumns().isEmpty()) {
                throw InputException.in(
                        source, "is not read as a table or as JSON lines, so it has no column to name; see --format");
            }
            return files;
        } catch (InputException e) {
            files.close();
            throw e;
        }
    }

    private void add(Path path) {
        try {
            if (!InputFile.isStandardInput(path) && Files.isDirectory(path)) {
                choose(path, listFolder(path));
            } else if (isZip(path)) {
                choose(path, listArchive(path));
            } else {
                Found found = found(path);
                found.file.refuseSpreadsheet();
                Format format = named.or(() -> formatOf(found.file))
                        .or(this::textByDefault)
                        .orElseThrow(() -> unknown(found.file));
                entries.add(entry(found, format, -1));
            }
        } catch (IOException e) {
            throw InputFile.unreadable(path, e);
        } catch (UncheckedIOException e) {
            throw InputFile.unreadable(path, Objects.requireNonNull(e.getCause()));
        }
    }

    List<Path> stored() {
        return entries.stream().map(Entry::stored).distinct().toList();
    }

    String formats() {
        return entries.stream().map(entry -> entry.format.toString()).distinct().collect(Collectors.joining(", "));
    }

    /** Reads as {@link Source#read} does. */
    int read(Consumer<String> others, BiPredicate<Place, Utterance> sink) {
        ignored.forEach(others);
        MorTier.Cache cache = new MorTier.Cache();
        Set<Place> tables = withColumns();
        TableSpellings spellings = new TableSpellings();
        return ReadAhead.read(
                source.threads(),
                inOrder(entry -> new ReadAhead.Job(
                        entry.place,
                        () -> LineReader.open(entry.file, source.encoding()),
                        lines -> reader(entry.format, lines, cache))),
                tables.isEmpty()
                        ? sink
                        : (file, said) -> sink.test(file, tables.contains(file) ? spellings.of(said) : said));
    }

    private UtteranceReader reader(Format format, LineReader lines, MorTier.Cache cache) {
        Situation situation = Situation.of(options.language());
        return switch (format) {
            case TAGGED -> new TaggedReader(lines, situation, source.format() == Format.TAGGED);
            case PAIRS -> new PairsReader(lines, situation);
            case CHAT -> new ChatReader(lines, options, cache);
            case CONLLU -> new ConlluReader(lines, options);
            case TEXT -> new TextReader(lines, situation, source.hasParagraphs());
            case TABLE -> new TrialTableReader(lines, options);
            case JSONL -> new JsonLinesReader(lines, options);
        };
    }

    private Set<Place> withColumns() {
        return entries.stream()
                .filter(entry -> entry.format == Format.TABLE || entry.format == Format.JSONL)
                .map(Entry::place)
                .collect(Collectors.toSet());
    }

    /**
     * Returns the files in the order in which they are heard. Paths that were named one by one keep their order, and a
     * folder's transcripts go by the child's age, for which their headers are read once the folder is reached.
     */
    private Iterator<ReadAhead.Job> inOrder(Function<Entry, ReadAhead.Job> job) {
        Map<Object, List<ReadAhead.Job>> groups = entries.stream()
                .collect(Collectors.groupingBy(Entry::group, Collectors.mapping(job, Collectors.toList())));
        Map<Object, Iterator<ReadAhead.Job>> reached = new HashMap<>();
        return entries.stream()
                .map(entry -> reached.computeIfAbsent(
                                entry.group(), group -> byAge(Objects.requireNonNull(groups.get(group))))
                        .next())
                .iterator();
    }

    private static Iterator<ReadAhead.Job> byAge(List<ReadAhead.Job> jobs) {
        return (jobs.size() == 1 ? jobs : Chronology.byAge(jobs, ReadAhead.Job::peekAge)).iterator();
    }

    private void choose(Path container, List<Found> listed) {
        List<Found> all = Chronology.byName(listed, found -> found.file.name());
        if (all.isEmpty()) {
            throw InputException.in(container, "holds no files");
        }

        List<Found> texts = all.stream().filter(found -> !isNote(found)).toList();
        if (texts.isEmpty()) {
            throw InputException.in(container, "holds only notes, such as " + all.get(0).file);
        }
        Format format = named.or(() -> PRECEDENCE.stream()
                        .filter(candidate -> texts.stream().anyMatch(found -> is(found, candidate)))
                        .findFirst())
                .orElseThrow(() -> {
                    texts.forEach(found -> found.file.refuseSpreadsheet());
                    return unknown(container);
                });
        boolean byExtension = texts.stream().anyMatch(found -> is(found, format));
        // A workbook beside text tables is most often their source, and would be heard a second time.
        boolean inText = texts.stream().anyMatch(found -> is(found, format) && !isWorkbook(found));
        for (Found found : all) {
            if (!isNote(found) && (!byExtension || is(found, format)) && !(inText && isWorkbook(found))) {
                entries.add(entry(found, format, containers));
            } else if (!found.file.name().endsWith(".meta.json")) {
                ignored.add(found.file.name());
            }
        }
        containers++;
    }

    private Entry entry(Found found, Format format, int container) {
        if (isWorkbook(found) && format != Format.TABLE) {
            throw InputException.in(found.file, "is a workbook, which can be read only with --format table");
        }
        boolean table = named.isEmpty()
                && format == forTxt
                && found.file.canBeReadTwice()
                && TrialTableReader.recognises(found.file, source.encoding(), options);
        return new Entry(found.file, table ? Format.TABLE : format, found.place, found.stored, container);
    }

    private List<Found> listFolder(Path folder) throws IOException {
        List<Found> files = new ArrayList<>();
        try (Stream<Path> paths = Files.find(
                folder, Integer.MAX_VALUE, (path, kind) -> kind.isRegularFile(), FileVisitOption.FOLLOW_LINKS)) {
            for (Path path : paths.toList()) {
                if (!isHidden(folder.relativize(path).toString())) {
                    files.addAll(isZip(path) ? listArchive(path) : List.of(found(path)));
                }
            }
        }
        return files;
    }

    private List<Found> listArchive(Path path) throws IOException {
        String folder = found(path).place.folder() + "/" + path.getFileName() + "/";
        // A name that is not flagged as UTF-8 could be in any code page, and every byte is valid in this one.
        ZipFile zip = new ZipFile(path.toFile(), StandardCharsets.ISO_8859_1);
        archives.add(zip);
        List<Found> files = new ArrayList<>();
        long unpacked = 0;
        for (ZipEntry entry : zip.stream().toList()) {
            if (!entry.isDirectory() && !isHidden(entry.getName())) {
                unpacked += entry.getSize();
                InputFile file = InputFile.packed(
                        path + "/" + entry.getName(),
                        entry.getCompressedSize(),
                        () -> InputFile.verified(zip.getInputStream(entry), entry));
                Place place = new Place(file.name(), FilenameUtils.getFullPathNoEndSeparator(folder + entry.getName()));
                files.add(new Found(file, place, path));
            }
        }
        if (unpacked > InputFile.unpackedLimit(Files.size(path))) {
            throw InputFile.tooPacked(path);
        }
        return files;
    }

    private static Found found(Path path) {
        InputFile file = InputFile.of(path);
        String folder = String.valueOf(path.toAbsolutePath().normalize().getParent());
        return new Found(file, new Place(file.name(), folder), path);
    }

    private Optional<Format> formatOf(InputFile file) {
        return Format.ofExtension(InputFile.extension(file.name()), forTxt);
    }

    /** Training texts, such as text8, often have no extension. */
    private Optional<Format> textByDefault() {
        return forTxt == Format.TEXT ? Optional.of(Format.TEXT) : Optional.empty();
    }

    private boolean is(Found found, Format format) {
        return formatOf(found.file).equals(Optional.of(format));
    }

    private static boolean isWorkbook(Found found) {
        return InputFile.isWorkbook(found.file.name());
    }

    private static boolean isNote(Found found) {
        return NOTE.matcher(FilenameUtils.getName(found.file.name())).matches();
    }

    private static boolean isZip(Path path) {
        return Tokens.lower(path.toString()).endsWith(".zip");
    }

    /** macOS leaves ._ shadows of every file, with the same extension. */
    private static boolean isHidden(String path) {
        for (String name : path.replace('\\', '/').split("/", -1)) {
            // Office keeps a lock file beside one that is open.
            if ((name.startsWith(".") && !name.equals(".")) || name.startsWith("~$") || name.equals("__MACOSX")) {
                return true;
            }
        }
        return false;
    }

    private static InputException unknown(Object path) {
        return InputException.in(
                path,
                "no corpus format is known by extension (.cha .conllu .txt .dev .tst .csv .tsv .xlsx .jsonl);"
                        + " name one with --format: " + Format.names());
    }

    @Override
    public void close() {
        for (ZipFile zip : archives) {
            try {
                zip.close();
            } catch (IOException e) {
                throw InputFile.unreadable(zip.getName(), e);
            }
        }
    }
}
