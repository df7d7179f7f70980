package dev.wordlearn.internal;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Outputs that can be added to but not replaced: {@code -}, open descriptors, pipes and devices. Thread-safe. */
public final class Streams {
    /** The name of standard output, and of standard input. */
    public static final Path STANDARD = Path.of("-");

    private static final int MOST_LINKS = 40;
    private static final int FILE_TYPE_BITS = 0xF000;
    private static final int CHARACTER_DEVICE = 0x2000;

    private Streams() {}

    /** Tells whether the path names a stream. A descriptor is one even when a regular file is behind it. */
    public static boolean isStream(Path file) {
        return file.equals(STANDARD)
                || isDescriptor(followed(file))
                || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file));
    }

    /** Guards standard output if it is a terminal. Data for a file or a pipe stays exact. */
    public static OutputStream guardedIfTerminal(OutputStream standardOutput) {
        return isTerminal(Path.of("/dev/fd/1")) ? new TerminalSafe(standardOutput) : standardOutput;
    }

    /** Opens a stream at its end. */
    public static OutputStream open(Path stream) throws IOException {
        Path target = followed(stream);
        String descriptor = isDescriptor(target) ? target.getFileName().toString() : "";
        // Opened anew, a standard stream would have a position of its own, and later messages would overwrite it.
        if (stream.equals(STANDARD) || descriptor.equals("1")) {
            return guardedIfTerminal(new Borrowed(System.out));
        }
        OutputStream out =
                descriptor.equals("2") ? new Borrowed(System.err) : Files.newOutputStream(stream, WRITE, APPEND);
        return isTerminal(stream) ? new TerminalSafe(out) : out;
    }

    /** Follows links, also to a file that is not there yet, but not past a descriptor. */
    public static Path followed(Path file) {
        Path path = file.toAbsolutePath();
        try {
            for (int links = 0; links < MOST_LINKS && !isDescriptor(path) && Files.isSymbolicLink(path); links++) {
                path = Objects.requireNonNull(path.getParent()).toRealPath().resolve(Files.readSymbolicLink(path));
            }
            return path;
        } catch (IOException e) {
            throw AtomicFile.failure(file, e);
        }
    }

    private static boolean isDescriptor(Path path) {
        return (path.startsWith("/dev") || path.startsWith("/proc"))
                && path.normalize().toString().matches("/(dev|proc/[^/]+)/fd/\\d+");
    }

    @SuppressWarnings("SystemConsoleNull") // Where a JDK always has a console, guarding is the safe mistake.
    private static boolean isTerminal(Path stream) {
        try {
            return ((Integer) Files.getAttribute(stream, "unix:mode") & FILE_TYPE_BITS) == CHARACTER_DEVICE;
        } catch (IOException | UnsupportedOperationException e) {
            return System.console() != null;
        }
    }

    /** A standard stream that stays open, and whose failures are not hidden. */
    private static final class Borrowed extends OutputStream {
        private final PrintStream stream;

        Borrowed(PrintStream stream) {
            this.stream = stream;
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            stream.write(bytes, offset, length);
            if (stream.checkError()) {
                throw new IOException("the stream is closed or full");
            }
        }
    }
}
