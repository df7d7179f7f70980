package dev.wordlearn.internal.files;

import dev.wordlearn.internal.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/**
 * Writes CSV in which numbers read back exactly, a missing value (null or NaN) is an empty cell, and text is never a
 * spreadsheet formula: text that starts like one gains a leading apostrophe. Not thread-safe.
 */
public final class CsvOutput {
    private static final CSVFormat FORMAT = CSVFormat.DEFAULT
            .builder()
            .setRecordSeparator('\n')
            .setQuoteMode(QuoteMode.MINIMAL)
            .get();
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private final Appendable out;

    public CsvOutput(Appendable out) {
        this.out = out;
    }

    /** Writes a whole file atomically. */
    public static void write(Path file, List<String> header, AtomicFile.Content<CsvOutput> rows) {
        AtomicFile.writeText(file, writer -> {
            CsvOutput csv = new CsvOutput(writer);
            csv.row(header);
            rows.writeTo(csv);
        });
    }

    public void row(@Nullable Object... cells) throws IOException {
        row(Arrays.asList(cells));
    }

    public void row(List<? extends @Nullable Object> cells) throws IOException {
        FORMAT.printRecord(out, cells.stream().map(CsvOutput::text).toArray());
    }

    private static String text(@Nullable Object cell) {
        if (cell == null || (cell instanceof Double number && number.isNaN())) {
            return "";
        }
        String text = cell.toString();
        boolean formula = !(cell instanceof Number) && !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0;
        return formula ? "'" + text : text;
    }
}
