package dev.wordlearn.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import dev.wordlearn.InputException;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Collections;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a file all at once, so that a kill, a full disk or a second writer leaves the old content or a new one,
 * never a mixture. The file keeps its permissions, a link keeps pointing at it, and a name that ends in {@code .gz} is
 * compressed. One of the {@link Streams} is added to instead. Thread-safe.
 */
public final class AtomicFile {
    private static final int BUFFER = 1 << 16;
    private static final Set<PosixFilePermission> WRITE_BITS = Set.of(OWNER_WRITE, GROUP_WRITE, OTHERS_WRITE);

    private AtomicFile() {}

    /** Produces a file's content. It must flush any wrapper of its own, and not close the sink. */
    @FunctionalInterface
    public interface Content<T> {
        void writeTo(T sink) throws IOException;
    }

    /** Writes UTF-8 text, creating missing folders. */
    public static void writeText(Path file, Content<Writer> content) {
        write(file, out -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
            content.writeTo(writer);
            writer.flush();
        });
    }

    /** Writes bytes, creating missing folders. */
    public static void write(Path file, Content<OutputStream> content) {
        checkWritable(file);
        try {
            if (isStream(file)) {
                try (OutputStream out = Streams.open(file)) {
                    fill(out, isPacked(file), content);
                }
            } else {
                replace(Streams.followed(file), isPacked(file), content);
            }
        } catch (IOException e) {
            throw failure(file, e);
        } catch (UncheckedIOException e) {
            throw failure(file, Objects.requireNonNull(e.getCause()));
        }
    }

    /** Refuses an output that cannot be written, so that a command can find out before its work and not after. */
    public static void checkWritable(Path file) {
        if (isStream(file)) {
            return;
        }
        if (Files.isDirectory(file)) {
            throw InputException.in(file, "is a folder; name a file to write");
        }
        Path target = Streams.followed(file);
        if (Files.isSymbolicLink(target)) {
            throw InputException.in(file, "cannot be written, because its links go round in a circle");
        }
        if (Files.exists(target) && isReadOnly(target)) {
            throw InputException.in(file, "is read-only; name another output, or give it write permission");
        }
        Path folder = target.getParent();
        while (folder != null && !Files.exists(folder)) {
            folder = folder.getParent();
        }
        if (folder != null && (!Files.isDirectory(folder) || isReadOnly(folder))) {
            throw InputException.in(file, "cannot be written, because " + folder + " is not a writable folder");
        }
    }

    /** Tells whether the path is one of the {@link Streams}, which can be written but not replaced. */
    public static boolean isStream(Path file) {
        return Streams.isStream(file);
    }

    /** Tells whether the file's name asks for gzip. */
    public static boolean isPacked(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    /** Words a failed write for the user. */
    public static UncheckedIOException failure(Path file, IOException cause) {
        return new UncheckedIOException(file + ": could not be written: " + cause.getMessage(), cause);
    }

    /** The system lets root write anything, so the mode is asked too. */
    private static boolean isReadOnly(Path path) {
        PosixFileAttributes attributes = attributes(path);
        return !Files.isWritable(path)
                || (attributes != null && Collections.disjoint(attributes.permissions(), WRITE_BITS));
    }

    private static void replace(Path target, boolean packed, Content<OutputStream> content) throws IOException {
        Path folder = Objects.requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path draft = folder.resolve(
                ".wordlearn-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        draft.toFile().deleteOnExit();
        try {
            try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
                inheritAccess(target, draft);
                fill(Channels.newOutputStream(channel), packed, content);
                channel.force(false);
            }
            Files.move(draft, target, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void fill(OutputStream sink, boolean packed, Content<OutputStream> content) throws IOException {
        GZIPOutputStream gzip = packed ? new GZIPOutputStream(sink, BUFFER) : null;
        OutputStream out = new BufferedOutputStream(gzip == null ? sink : gzip, BUFFER);
        content.writeTo(out);
        out.flush();
        if (gzip != null) {
            gzip.finish();
        }
    }

    /** Done while the draft is empty, so that a private file's content is never open to others. */
    private static void inheritAccess(Path target, Path draft) throws IOException {
        PosixFileAttributes old = attributes(target);
        if (old == null) {
            return;
        }
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        try {
            view.setPermissions(old.permissions());
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException e) {
            // Only root may give a file away, and some mounts have no modes to set.
        }
    }

    /** Returns null for a file that is missing, or on a system without modes. */
    private static @Nullable PosixFileAttributes attributes(Path path) {
        try {
            return Files.readAttributes(path, PosixFileAttributes.class);
        } catch (IOException | UnsupportedOperationException e) {
            return null;
        }
    }
}
