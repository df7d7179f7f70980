package dev.wordlearn.corpora;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.InputFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Finds the files that some paths stand for, inside folders and zip archives, in the same order on every system. */
final class CorpusFiles implements AutoCloseable {
    /** Downloads hold notes and tables beside their transcripts, so a folder is read in its first format here. */
    private static final List<Format> PRECEDENCE =
            List.of(Format.CHAT, Format.CONLLU, Format.PAIRS, Format.JSONL, Format.TAGGED, Format.TEXT, Format.TABLE);

    private static final Comparator<InputFile> BY_PATH =
            Comparator.comparing(file -> file.name().split("[/\\\\]", -1), Arrays::compare);

    record Entry(InputFile file, Format format) {}

    final List<Entry> entries = new ArrayList<>();
    final List<String> ignored = new ArrayList<>();

    private final List<ZipFile> archives = new ArrayList<>();
    private final Optional<Format> named;
    private final Format forTxt;

    CorpusFiles(Optional<Format> named, Format forTxt) {
        this.named = named;
        this.forTxt = forTxt;
    }

    void add(Path path) {
        try {
            if (Files.isDirectory(path)) {
                choose(path, listFolder(path));
            } else if (isZip(path)) {
                choose(path, listArchive(path));
            } else {
                InputFile file = InputFile.of(path);
                entries.add(new Entry(
                        file,
                        named.or(() -> formatOf(file)).or(this::textByDefault).orElseThrow(() -> unknown(path))));
            }
        } catch (IOException e) {
            throw InputFile.unreadable(path, e);
        } catch (UncheckedIOException e) {
            throw InputFile.unreadable(path, Objects.requireNonNull(e.getCause()));
        }
    }

    private void choose(Path container, List<InputFile> files) {
        files.sort(BY_PATH);
        Format format = named.or(() -> PRECEDENCE.stream()
                        .filter(candidate -> files.stream().anyMatch(file -> is(file, candidate)))
                        .findFirst())
                .orElseThrow(() -> unknown(container));
        boolean byExtension = files.stream().anyMatch(file -> is(file, format));
        if (files.isEmpty()) {
            throw InputException.in(container, "holds no files");
        }
        for (InputFile file : files) {
            if (!byExtension || is(file, format)) {
                entries.add(new Entry(file, format));
            } else {
                ignored.add(file.name());
            }
        }
    }

    private List<InputFile> listFolder(Path folder) throws IOException {
        List<InputFile> files = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                if (!isHidden(folder.relativize(path).toString())) {
                    files.addAll(isZip(path) ? listArchive(path) : List.of(InputFile.of(path)));
                }
            }
        }
        return files;
    }

    private List<InputFile> listArchive(Path path) throws IOException {
        InputFile.of(path);
        // A name that is not flagged as UTF-8 could be in any code page, and every byte is valid in this one.
        ZipFile zip = new ZipFile(path.toFile(), StandardCharsets.ISO_8859_1);
        archives.add(zip);
        List<InputFile> files = new ArrayList<>();
        long unpacked = 0;
        for (ZipEntry entry : zip.stream().toList()) {
            if (!entry.isDirectory() && !isHidden(entry.getName())) {
                unpacked += entry.getSize();
                files.add(InputFile.packed(
                        path + "/" + entry.getName(), entry.getCompressedSize(), () -> zip.getInputStream(entry)));
            }
        }
        if (unpacked > InputFile.unpackedLimit(Files.size(path))) {
            throw InputFile.tooPacked(path);
        }
        return files;
    }

    private Optional<Format> formatOf(InputFile file) {
        return Format.ofExtension(InputFile.extension(file.name()), forTxt);
    }

    /** Training texts, such as text8, often have no extension. */
    private Optional<Format> textByDefault() {
        return forTxt == Format.TEXT ? Optional.of(Format.TEXT) : Optional.empty();
    }

    private boolean is(InputFile file, Format format) {
        return formatOf(file).equals(Optional.of(format));
    }

    private static boolean isZip(Path path) {
        return Tokens.lower(path.toString()).endsWith(".zip");
    }

    /** macOS leaves ._ shadows of every file, with the same extension. */
    private static boolean isHidden(String path) {
        return Arrays.stream(path.split("[/\\\\]", -1))
                .anyMatch(name -> (name.startsWith(".") && !name.equals(".")) || name.equals("__MACOSX"));
    }

    private static InputException unknown(Path path) {
        return InputException.in(
                path,
                "no corpus format is known by extension (.cha .conllu .txt .dev .tst .csv .tsv .jsonl);"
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
