package dev.wordlearn.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.internal.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;

/** Whole files at any address that Hadoop knows. A file appears complete or not at all, however often it is written. */
record Storage(Configuration configuration) {
    /** The local system would otherwise leave a checksum file beside each result. */
    FileSystem of(Path path) throws IOException {
        FileSystem system = path.getFileSystem(configuration);
        return system instanceof LocalFileSystem local ? local.getRawFileSystem() : system;
    }

    boolean exists(Path path) throws IOException {
        return of(path).exists(path);
    }

    InputStream open(Path path) throws IOException {
        return of(path).open(path);
    }

    String read(Path path) throws IOException {
        try (InputStream in = open(path)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    void write(Path path, String text) throws IOException {
        write(path, out -> out.write(text.getBytes(UTF_8)));
    }

    void write(Path path, AtomicFile.Content<OutputStream> content) throws IOException {
        FileSystem system = of(path);
        Path draft = new Path(path.getParent(), "." + UUID.randomUUID() + ".tmp");
        try {
            try (OutputStream out = system.create(draft)) {
                content.writeTo(out);
            }
            // HDFS does not rename over a file.
            if (!system.rename(draft, path) && !(system.delete(path, false) && system.rename(draft, path))) {
                throw new IOException(path + " could not be replaced");
            }
        } finally {
            system.delete(draft, false);
        }
    }
}
