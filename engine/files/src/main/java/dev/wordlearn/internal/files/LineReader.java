package dev.wordlearn.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Streams the lines of a text file, up to a limit on their length. A byte-order mark decides the encoding, and a line
 * ends at LF, CRLF or CR. Every failure is an {@link InputException}. Not thread-safe.
 */
public final class LineReader implements AutoCloseable {
    /** The longest line in characters, unless the caller names another limit. */
    public static final int DEFAULT_LINE_LIMIT = 4 << 20;

    /** No text holds NUL, so it stands for bytes that do not decode, which are then refused on their own line. */
    public static final char UNDECODABLE = '\0';

    private final String name;
    private final Charset encoding;
    private final int lineLimit;
    private final BufferedReader in;

    private String text = "";
    private long number;
    private boolean wrapping;
    private boolean lenient;

    /** What followed the last space of a piece of a wrapped line. */
    private String carried = "";

    private long readForLine;
    private Ending ending = Ending.LINE_END;

    private enum Ending {
        LINE_END,
        FILE_END,
        LIMIT
    }

    /** Opens a file, in this encoding unless it has a byte-order mark. */
    public LineReader(InputFile file, Charset encoding, int lineLimit) {
        this(file.name(), file.open(), encoding, lineLimit);
    }

    /** Takes over a stream that is already open. */
    public LineReader(String name, InputStream stored, Charset encoding, int lineLimit) {
        this.name = name;
        this.lineLimit = lineLimit;
        try {
            BOMInputStream bytes = BOMInputStream.builder()
                    .setInputStream(stored)
                    .setByteOrderMarks(
                            ByteOrderMark.UTF_8,
                            ByteOrderMark.UTF_16LE,
                            ByteOrderMark.UTF_16BE,
                            ByteOrderMark.UTF_32LE,
                            ByteOrderMark.UTF_32BE)
                    .get();
            this.encoding = bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : encoding;
            this.in = new BufferedReader(new Limited(new InputStreamReader(
                    bytes,
                    this.encoding
                            .newDecoder()
                            .replaceWith(String.valueOf(UNDECODABLE))
                            .onMalformedInput(CodingErrorAction.REPLACE)
                            .onUnmappableCharacter(CodingErrorAction.REPLACE))));
        } catch (IOException e) {
            IOUtils.closeQuietly(stored);
            throw InputFile.unreadable(name, e);
        }
    }

    public static LineReader open(Path file) {
        return open(file, UTF_8);
    }

    public static LineReader open(Path file, Charset encoding) {
        return open(InputFile.of(file), encoding);
    }

    public static LineReader open(InputFile file, Charset encoding) {
        return new LineReader(file, encoding, DEFAULT_LINE_LIMIT);
    }

    /** From now on a line past the limit is not refused, but arrives in pieces that end at spaces. */
    public LineReader wrapping() {
        wrapping = true;
        return this;
    }

    /** From now on a line may hold {@link #UNDECODABLE}, for a caller that can do without a part of it. */
    public LineReader lenient() {
        lenient = true;
        return this;
    }

    /** Moves to the next line, and tells whether there is one. */
    public boolean next() {
        boolean continues = ending == Ending.LIMIT;
        ending = Ending.LINE_END;
        readForLine = 0;
        String line;
        try {
            line = in.readLine();
        } catch (IOException e) {
            throw InputFile.unreadable(name, e);
        }
        if (continues) {
            line = line == null ? carried : carried + line;
        } else if (line == null) {
            return false;
        } else {
            number++;
        }
        if (!lenient && line.indexOf(UNDECODABLE) >= 0) {
            throw undecodable();
        }
        text = ending == Ending.LIMIT || (line.length() > lineLimit && !wrapping) ? firstPiece(line) : line;
        // Files that were joined together have a mark on later lines too.
        if (!text.isEmpty() && text.charAt(0) == ByteOrderMark.UTF_BOM) {
            text = text.substring(1);
        }
        return true;
    }

    /** Returns the current line. */
    public String text() {
        return text;
    }

    /** Tells whether the current line has a line end. One with none may have been cut short. */
    public boolean terminated() {
        return ending != Ending.FILE_END;
    }

    /** Returns the current line's number, counted from 1. */
    public long number() {
        return number;
    }

    /** Returns the file's name as messages give it. */
    public String name() {
        return name;
    }

    /** Words a fault on the current line. */
    public InputException error(String problem) {
        return InputException.at(name, number, problem);
    }

    @Override
    public void close() {
        try {
            in.close();
        } catch (IOException e) {
            throw InputFile.unreadable(name, e);
        }
    }

    private String firstPiece(String line) {
        int space = wrapping ? line.lastIndexOf(' ') : -1;
        if (space < 0) {
            throw error("the line is longer than the limit of " + lineLimit + " characters");
        }
        carried = line.substring(space + 1);
        return line.substring(0, space);
    }

    private InputException undecodable() {
        return error("this is not " + encoding.name() + " text; save it as UTF-8, or name its encoding, such as"
                + " --encoding windows-1252 or --encoding UTF-16LE");
    }

    /** Seems to end once a line is past the limit, so that a file with no line ends cannot fill the heap. */
    private final class Limited extends Reader {
        private final Reader decoded;

        Limited(Reader decoded) {
            this.decoded = decoded;
        }

        @Override
        public int read(char[] into, int offset, int length) throws IOException {
            // The count may include the LF of the line before.
            if (readForLine > lineLimit + 1L) {
                ending = Ending.LIMIT;
                return -1;
            }
            int count = decoded.read(into, offset, length);
            if (count < 0) {
                ending = Ending.FILE_END;
            }
            readForLine += count;
            return count;
        }

        @Override
        public void close() throws IOException {
            decoded.close();
        }
    }
}
