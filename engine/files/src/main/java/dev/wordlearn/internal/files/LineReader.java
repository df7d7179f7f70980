package dev.wordlearn.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * Streams the lines of a text file, as strings or as checked UTF-8 bytes. A line ends at LF, CRLF or CR, and loses a
 * leading byte-order mark. Every failure is an {@link InputException}. Not thread-safe.
 */
public final class LineReader implements AutoCloseable {
    /** The longest line in bytes, unless the caller names another limit. */
    public static final int DEFAULT_LINE_LIMIT = 4 << 20;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final String name;
    private final Charset encoding;
    private final int lineLimit;
    private final InputStream in;
    private final CharsetDecoder checker = UTF_8.newDecoder();
    private final CharBuffer checked = CharBuffer.allocate(1024);

    private byte[] buffer = new byte[1 << 16];
    private int filled;
    private int next;
    private int start;
    private int end;
    private long number;
    private boolean ascii;
    private boolean afterReturn;
    private boolean terminated;
    private boolean wrapping;
    private boolean wrapped;

    /** Opens a file. */
    public LineReader(InputFile file, Charset encoding, int lineLimit) {
        this.name = file.name();
        this.encoding = encoding;
        this.lineLimit = lineLimit;
        this.in = encoding.equals(UTF_8) ? file.open() : transcoded(file.open());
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

    /** Moves to the next line, and tells whether there is one. */
    public boolean next() {
        if (afterReturn && (next < filled || refill()) && buffer[next] == '\n') {
            next++;
        }
        afterReturn = false;
        ascii = true;
        number += wrapped ? 0 : 1;
        wrapped = false;
        int at = findEnd(next);
        while (at == filled && at - next <= lineLimit) {
            int length = at - next;
            boolean more = refill();
            if (!more && length == 0) {
                number--;
                return false;
            }
            at = findEnd(next + length);
            if (!more) {
                break;
            }
        }
        if (at - next > lineLimit) {
            at = wrapPoint();
        }
        terminated = at < filled;
        start = next;
        end = at;
        afterReturn = at < filled && buffer[at] == '\r';
        next = Math.min(at + 1, filled);
        if (!ascii) {
            checkEncoding();
        }
        return true;
    }

    /** Returns the buffer that holds the line from {@link #start} to {@link #end}, until the next move. */
    public byte[] bytes() {
        return buffer;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** Returns the current line. */
    public String text() {
        return text(0, end - start);
    }

    /** Returns the part of the current line between two offsets in bytes, which must not cut a character. */
    public String text(int from, int to) {
        return new String(buffer, start + from, to - from, ascii ? ISO_8859_1 : UTF_8);
    }

    /** Tells whether the current line has a line end. One with none may have been cut short. */
    public boolean terminated() {
        return terminated;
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

    /** Passes over eight bytes at a time while none is a line end, NUL or outside ASCII. */
    private int findEnd(int from) {
        byte[] bytes = buffer;
        int limit = filled;
        int at = from;
        while (at < limit) {
            if (at + Long.BYTES <= limit) {
                long eight = (long) LONGS.get(bytes, at);
                long special = ((eight - 0x0E0E0E0E0E0E0E0EL) | eight) & 0x8080808080808080L;
                if (special == 0) {
                    at += Long.BYTES;
                    continue;
                }
                at += Long.numberOfTrailingZeros(special) >>> 3;
            }
            byte b = bytes[at];
            if (b == '\n' || b == '\r') {
                return at;
            }
            if (b == 0) {
                throw undecodable(number, encoding.equals(UTF_8) ? "UTF-16" : "UTF-8");
            }
            ascii &= b > 0;
            at++;
        }
        return limit;
    }

    private boolean refill() {
        if (next > 0) {
            System.arraycopy(buffer, next, buffer, 0, filled - next);
            filled -= next;
            next = 0;
        }
        if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, (int) Math.min(2L * filled, lineLimit + 2L));
        }
        try {
            int count = in.read(buffer, filled, buffer.length - filled);
            filled += Math.max(count, 0);
            return count >= 0;
        } catch (IOException e) {
            throw InputFile.unreadable(name, e);
        }
    }

    private int wrapPoint() {
        for (int at = next + lineLimit; wrapping && at > next; at--) {
            if (buffer[at] == ' ') {
                wrapped = true;
                return at;
            }
        }
        throw error("the line is longer than the limit of " + lineLimit + " bytes");
    }

    private void checkEncoding() {
        ByteBuffer line = ByteBuffer.wrap(buffer, start, end - start);
        checker.reset();
        while (line.hasRemaining()) {
            if (checker.decode(line, checked.clear(), true).isError()) {
                boolean wideMark = number == 1 && (buffer[start] & 0xFE) == 0xFE;
                throw undecodable(number, wideMark ? "UTF-16" : "windows-1252");
            }
        }
        // Files that were joined together have a mark on later lines too.
        while (end - start >= 3
                && buffer[start] == (byte) 0xEF
                && buffer[start + 1] == (byte) 0xBB
                && buffer[start + 2] == (byte) 0xBF) {
            start += 3;
        }
    }

    private InputException undecodable(long line, String likely) {
        return InputException.at(
                name,
                line,
                "this is not " + encoding.name() + " text; name its encoding, such as --encoding " + likely
                        + ", or save it as UTF-8");
    }

    /** An undecodable byte becomes NUL, which is then refused on its own line and not somewhere ahead of it. */
    private InputStream transcoded(InputStream raw) {
        CharsetDecoder decoder = encoding.newDecoder()
                .replaceWith("\0")
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE);
        try {
            return ReaderInputStream.builder()
                    .setReader(new InputStreamReader(raw, decoder))
                    .setCharset(UTF_8)
                    .get();
        } catch (IOException e) {
            throw InputFile.unreadable(name, e);
        }
    }
}
