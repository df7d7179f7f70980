package dev.wordlearn.embeddings.internal;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A long run of ints in pages, which overflow to a temporary file. Once filled, any threads may read it. */
public final class TokenStore implements AutoCloseable {
    public static final int PAGE = 1 << 14;

    private final long pagesInMemory;
    private final List<int[]> memory = new ArrayList<>();
    private @Nullable FileChannel overflow;
    private int[] last = new int[PAGE];
    private int used;
    private long fullPages;

    public TokenStore(long memoryBytes) {
        pagesInMemory = memoryBytes / (PAGE * Integer.BYTES);
    }

    public void add(int token) {
        if (used == PAGE) {
            turnPage();
        }
        last[used++] = token;
    }

    public long pages() {
        return fullPages + 1;
    }

    /** Copies a page to the start of {@code into}, and returns its length. */
    public int read(long page, int[] into) {
        if (page == fullPages) {
            System.arraycopy(last, 0, into, 0, used);
            return used;
        }
        if (overflow == null || page < pagesInMemory) {
            System.arraycopy(memory.get((int) page), 0, into, 0, PAGE);
            return PAGE;
        }
        ByteBuffer bytes = pageBuffer();
        try {
            while (bytes.hasRemaining()) {
                if (overflow.read(bytes, (page - pagesInMemory) * bytes.capacity() + bytes.position()) < 0) {
                    throw new EOFException("it was cut short");
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
        bytes.flip().asIntBuffer().get(into, 0, PAGE);
        return PAGE;
    }

    private void turnPage() {
        if (fullPages < pagesInMemory) {
            memory.add(last);
            last = new int[PAGE];
        } else {
            spill();
        }
        fullPages++;
        used = 0;
    }

    private void spill() {
        ByteBuffer bytes = pageBuffer();
        bytes.asIntBuffer().put(last);
        try {
            if (overflow == null) {
                overflow = FileChannel.open(Files.createTempFile("wordlearn-", ".ids"), READ, WRITE, DELETE_ON_CLOSE);
            }
            while (bytes.hasRemaining()) {
                overflow.write(bytes);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static ByteBuffer pageBuffer() {
        return ByteBuffer.allocate(PAGE * Integer.BYTES).order(ByteOrder.nativeOrder());
    }

    private static UncheckedIOException failure(IOException cause) {
        return new UncheckedIOException(
                "the text's temporary file in " + System.getProperty("java.io.tmpdir") + " failed: "
                        + cause.getMessage() + "; -Djava.io.tmpdir names another folder",
                cause);
    }

    @Override
    public void close() {
        try {
            if (overflow != null) {
                overflow.close();
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }
}
