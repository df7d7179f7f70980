package dev.wordlearn.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.AtomicFile;
import dev.wordlearn.simulation.internal.StoredFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;

/** Whole files at any address that Hadoop knows. A file appears complete or not at all, however often it is written. */
record Storage(Configuration configuration) {
    private static final int WRITE_BITS = 0222;

    /** The local system would otherwise leave a checksum file beside each result. */
    FileSystem of(Path path) throws IOException {
        FileSystem system = path.getFileSystem(configuration);
        return system instanceof LocalFileSystem local ? local.getRawFileSystem() : system;
    }

    /** Executors have other working directories than the driver. */
    Path qualified(Path path) throws IOException {
        return of(path).makeQualified(path);
    }

    boolean exists(Path path) throws IOException {
        return of(path).exists(path);
    }

    void delete(Path path) throws IOException {
        of(path).delete(path, false);
    }

    InputStream open(Path path) throws IOException {
        InputStream in = of(path).open(path);
        return isPacked(path) ? new GZIPInputStream(in) : in;
    }

    Optional<String> read(Path path) throws IOException {
        if (!exists(path)) {
            return Optional.empty();
        }
        try (InputStream in = open(path)) {
            return Optional.of(new String(in.readAllBytes(), UTF_8));
        }
    }

    static Path meta(Path path) {
        return path.suffix(".meta.json");
    }

    /** Returns a file as a sweep looks at it, described by this .meta.json. */
    StoredFile stored(Path path, Path meta) {
        return new StoredFile() {
            @Override
            public boolean isEmpty() throws IOException {
                return !exists(path) || of(path).getFileStatus(path).getLen() == 0;
            }

            @Override
            public InputStream open() throws IOException {
                return Storage.this.open(path);
            }

            @Override
            public Optional<String> meta() throws IOException {
                return read(meta);
            }

            @Override
            public String name() {
                return path.getName();
            }

            @Override
            public String toString() {
                return path.toString();
            }
        };
    }

    /** A file that is renamed onto a folder would land inside it, under its draft's name. */
    void checkWritable(Path path) throws IOException {
        if (exists(path)) {
            FileStatus status = of(path).getFileStatus(path);
            if (status.isDirectory()) {
                throw InputException.in(path, "is a folder; name a file to write");
            }
            if ((status.getPermission().toShort() & WRITE_BITS) == 0) {
                throw InputException.in(path, "is read-only; name another output, or give it write permission");
            }
        }
    }

    void write(Path path, String text) throws IOException {
        write(path, out -> out.write(text.getBytes(UTF_8)));
    }

    void write(Path path, AtomicFile.Content<OutputStream> content) throws IOException {
        FileSystem system = of(path);
        Path draft = new Path(path.getParent(), "." + UUID.randomUUID() + ".tmp");
        try {
            try (OutputStream file = system.create(draft);
                    OutputStream out = new BufferedOutputStream(isPacked(path) ? new GZIPOutputStream(file) : file)) {
                if (system.exists(path)) {
                    system.setPermission(draft, system.getFileStatus(path).getPermission());
                }
                content.writeTo(out);
            }
            if (!renamed(system, draft, path)) {
                replace(system, draft, path);
            }
        } finally {
            system.delete(draft, false);
        }
    }

    /** The old file steps aside, so that it can come back. */
    private static void replace(FileSystem system, Path draft, Path path) throws IOException {
        Path old = draft.suffix(".old");
        if (!system.rename(path, old)) {
            throw new IOException(path + " could not be replaced");
        }
        if (!renamed(system, draft, path)) {
            throw new IOException(
                    path + " could not be replaced" + (renamed(system, old, path) ? "" : ", and is now " + old));
        }
        system.delete(old, false);
    }

    /** Asked to rename over a file, HDFS says no and S3 throws. */
    private static boolean renamed(FileSystem system, Path from, Path to) throws IOException {
        try {
            return system.rename(from, to);
        } catch (FileAlreadyExistsException e) {
            return false;
        }
    }

    private static boolean isPacked(Path path) {
        return path.getName().toLowerCase(Locale.ROOT).endsWith(".gz");
    }
}
