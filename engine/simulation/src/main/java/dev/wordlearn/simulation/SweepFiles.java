package dev.wordlearn.simulation;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.AtomicFile;
import dev.wordlearn.internal.files.MetaFile;
import dev.wordlearn.simulation.internal.Identity;
import dev.wordlearn.simulation.internal.Sheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A sweep's output files. A run's row is written after its curve and its words, so a row means that all are there. */
final class SweepFiles implements AutoCloseable {
    /** The runs' own table comes first. */
    private final List<SheetFile> files = new ArrayList<>();

    /** Opens the files, cuts them back to the last whole run, and returns the extent of the runs that they hold. */
    SheetFile.Extent resume(Map<Sheet, Path> paths, Map<String, Object> identity, Map<String, ?> provenance)
            throws IOException {
        for (Path path : paths.values()) {
            AtomicFile.checkWritable(path);
            if (AtomicFile.isStream(path)) {
                throw InputException.in(path, "is not a regular file, which a sweep needs so that it can continue");
            }
        }
        for (Map.Entry<Sheet, Path> entry : paths.entrySet()) {
            SheetFile file = new SheetFile(entry.getKey(), entry.getValue());
            files.add(file);
            if (file.sheet == Sheet.RUNS && !file.isEmpty()) {
                Identity.requireSame(file.path, storedMeta(file.path), identity);
            }
        }
        long done = Long.MAX_VALUE;
        for (SheetFile file : files) {
            done = done == 0 ? 0 : file.scan(done).runs();
        }
        List<SheetFile.Extent> kept = new ArrayList<>();
        for (SheetFile file : files) {
            if (done == 0 || !Files.exists(MetaFile.beside(file.path))) {
                MetaFile.write(file.path, Identity.meta(provenance, identity));
            }
            SheetFile.Extent extent = done == 0 ? new SheetFile.Extent(0, 0, 0) : file.scan(done);
            file.cut(extent.bytes());
            kept.add(extent);
        }
        return kept.get(0);
    }

    /** Formats results for each file. This is the slow part of writing, and any thread may do it. */
    List<String> format(List<RunResult> results) {
        return files.stream().map(file -> file.sheet.rows(results)).toList();
    }

    void append(List<String> formatted) {
        for (int i = files.size() - 1; i >= 0; i--) {
            files.get(i).append(formatted.get(i));
        }
    }

    @Override
    public void close() throws IOException {
        for (SheetFile file : files) {
            file.close();
        }
    }

    private static String storedMeta(Path results) throws IOException {
        Path meta = MetaFile.beside(results);
        if (!Files.isRegularFile(meta)) {
            throw Identity.unexplained(results, meta.getFileName());
        }
        return Files.readString(meta);
    }
}
