package dev.wordlearn.internal.files;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.wordlearn.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/**
 * Writes CSV in which numbers and text read back exactly, a missing value (null or NaN) is an empty cell, and text is
 * never a spreadsheet formula: text that starts like one, after any apostrophes, gains one apostrophe more. Spaces
 * at the edges of a text are written, but {@link TableReader} drops them. Not thread-safe.
 */
public final class CsvOutput {
    private static final CSVFormat FORMAT = CSVFormat.DEFAULT;
    private static final String FORMULA_STARTS = "=+-@\t\r";
    private static final int MOST_RECENT = 1 << 15;

    private final Appendable out;
    private final StringBuilder line = new StringBuilder();

    /** A large table repeats its names and many of its numbers. */
    private final Map<Object, String> recent = new HashMap<>();

    public CsvOutput(Appendable out) {
        this.out = out;
    }

    /** Writes a header and every row. */
    public void table(Table table) throws IOException {
        row(table.columns());
        // An iterator would first gather all the rows of each part of a flattened stream.
        table.rows().get().forEachOrdered(cells -> {
            try {
                row(cells);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    public void row(List<? extends @Nullable Object> cells) throws IOException {
        line.setLength(0);
        for (int column = 0; column < cells.size(); column++) {
            String text = text(cells.get(column));
            if (column > 0) {
                line.append(',').append(text);
            } else {
                // A row that starts with nothing could be taken for a blank line.
                line.append(text.isEmpty() ? "\"\"" : text);
            }
        }
        out.append(line.append('\n'));
    }

    private String text(@Nullable Object cell) throws IOException {
        Object key = cell == null ? "" : cell instanceof Number ? cell : cell.toString();
        String text = recent.get(key);
        if (text == null) {
            if (recent.size() == MOST_RECENT) {
                recent.clear();
            }
            text = key instanceof Number number ? digits(number) : quoted((String) key);
            recent.put(key, text);
        }
        return text;
    }

    /** Before Java 19, the JDK takes several times as long over a double, and may give more digits than it needs. */
    private static String digits(Number number) {
        if (Double.isNaN(number.doubleValue())) {
            return "";
        }
        return number instanceof Double ? NumberOutput.toString(number.doubleValue(), true) : number.toString();
    }

    private static String quoted(String text) throws IOException {
        StringBuilder cell = new StringBuilder();
        if (!text.isEmpty()) {
            FORMAT.print(guarded(text), cell, true);
        }
        return cell.toString();
    }

    /** Returns the text that was written as this cell. */
    public static String unguarded(String cell) {
        return cell.startsWith("'") && needsGuard(cell) ? cell.substring(1) : cell;
    }

    private static String guarded(String text) {
        return needsGuard(text) ? "'" + text : text;
    }

    private static boolean needsGuard(String text) {
        int start = 0;
        while (start < text.length() && text.charAt(start) == '\'') {
            start++;
        }
        return start < text.length() && FORMULA_STARTS.indexOf(text.charAt(start)) >= 0;
    }
}
