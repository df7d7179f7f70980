package dev.wordlearn.simulation.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.InputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** The whole lines of a sweep's table, and the bytes that they take. A kill can leave half a line after them. */
final class Lines implements Closeable {
    private static final int LONGEST = 1 << 20;

    private final StoredFile file;
    private final InputStream in;
    private final byte[] buffer = new byte[LONGEST];
    private int filled;
    private int start;
    private int end;
    private long bytes;
    private long number;

    Lines(StoredFile file) throws IOException {
        this.file = file;
        in = file.open();
    }

    boolean next() throws IOException {
        start = end;
        number++;
        do {
            if (end == filled && !refill()) {
                return false;
            }
        } while (buffer[end++] != '\n');
        bytes += end - start;
        return true;
    }

    /** Returns the bytes up to the end of this line. */
    long bytes() {
        return bytes;
    }

    long run() {
        long run = 0;
        int at = start;
        for (; buffer[at] >= '0' && buffer[at] <= '9'; at++) {
            run = 10 * run + buffer[at] - '0';
        }
        if (at == start || buffer[at] != ',') {
            throw edited();
        }
        return run;
    }

    List<String> cells() throws IOException {
        String text = new String(buffer, start, end - start - 1, UTF_8);
        if (text.indexOf('"') < 0) {
            return List.of(text.split(",", -1)); // making a parser costs more than reading a row
        }
        try (CSVParser parser = CSVParser.parse(text, CSVFormat.DEFAULT)) {
            return parser.iterator().next().toList();
        } catch (UncheckedIOException e) {
            throw edited();
        }
    }

    InputException edited() {
        return refusal("this is not what the sweep wrote, so it cannot continue");
    }

    InputException refusal(String cause) {
        return InputException.at(file, number, cause + Identity.WAY_OUT);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private boolean refill() throws IOException {
        if (end - start == LONGEST) {
            throw edited();
        }
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        filled = end + in.readNBytes(buffer, end, LONGEST - end);
        return filled > end;
    }
}
