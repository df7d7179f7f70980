package dev.wordlearn.internal.files;

import dev.wordlearn.InputException;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Streams a table with a header, as spreadsheets save it: a workbook, or commas, semicolons or tabs, with title rows,
 * blank rows, and the header repeated. A column is named as {@code "word"}, or with alternatives in order of preference
 * as {@code "word|concept"}; case, spaces, hyphens and underscores do not matter. Every failure is an
 * {@link InputException}. Not thread-safe.
 */
public final class TableReader implements AutoCloseable {
    /** The most rows that may stand above the header, not counting blank lines. */
    public static final int TITLE_ROW_LIMIT = 50;

    private static final Pattern IGNORED_IN_NAMES = Pattern.compile("[\\h\\s_-]+");

    private final LineReader lines;
    private final Separator separator;
    private final List<String> header;
    private final List<String> keys;
    private final Iterator<CSVRecord> records;
    private List<String> row = List.of();
    private long line;
    private long rowLength;
    private String firstLineOfRow = "";

    private TableReader(LineReader lines, Separator separator) throws IOException {
        this.lines = lines;
        this.separator = separator;
        this.header = List.copyOf(separator.cells(lines.text()));
        this.keys = keys(header);
        this.line = lines.number();
        this.records = CSVParser.parse(new OneLineAtATime(), separator.format).iterator();
    }

    public static TableReader open(Path file, Charset encoding, String... required) {
        return open(InputFile.of(file), encoding, required);
    }

    /** Opens a table whose header is the first row to hold all the required columns. */
    public static TableReader open(InputFile file, Charset encoding, String... required) {
        String wanted =
                Arrays.stream(required).map(names -> names.replace("|", " or ")).collect(Collectors.joining("; "));
        return open(
                LineReader.open(file, encoding),
                cells -> Arrays.stream(required).allMatch(names -> hasColumn(cells, names)),
                "header row with the columns " + wanted);
    }

    /**
     * Takes over the lines of a table whose header is the first row that a test accepts.
     *
     * @param wanted what the test looks for, to follow "has no" in a message
     */
    public static TableReader open(LineReader lines, Predicate<List<String>> isHeader, String wanted) {
        boolean workbook = InputFile.isWorkbook(lines.name());
        try {
            int titles = 0;
            while (titles <= TITLE_ROW_LIMIT && lines.next()) {
                if (!lines.text().isBlank()) {
                    titles++;
                    Optional<Separator> separator =
                            Separator.of(lines.text(), isHeader).filter(found -> found == Separator.TAB || !workbook);
                    if (separator.isPresent()) {
                        return new TableReader(lines, separator.get());
                    }
                }
            }
            String part = workbook ? "its first sheet " : "";
            throw InputException.in(lines.name(), part + (titles == 0 ? "is empty; it needs a " : "has no ") + wanted);
        } catch (IOException e) {
            lines.close();
            throw InputFile.unreadable(lines.name(), e);
        } catch (InputException e) {
            lines.close();
            throw e;
        }
    }

    /** Tells whether one of these cells is one of these names, as {@link #column} compares them. */
    public static boolean hasColumn(List<String> cells, String names) {
        return indexOf(keys(cells), names) >= 0;
    }

    /** Returns a column's name in the form in which names are compared. */
    public static String key(String name) {
        return IGNORED_IN_NAMES.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** Returns the column names as written. */
    public List<String> header() {
        return header;
    }

    /** Returns the index of a column, or -1 if there is none. Refuses a name that two columns share. */
    public int column(String names) {
        try {
            return column(header, keys, names);
        } catch (InputException e) {
            throw InputException.in(name(), String.valueOf(e.getMessage()));
        }
    }

    /** Finds a column among any names, such as a JSON object's keys. Its refusal names no file. */
    public static int column(List<String> header, String names) {
        return column(header, keys(header), names);
    }

    private static int column(List<String> header, List<String> keys, String names) {
        int index = indexOf(keys, names);
        if (index >= 0 && keys.lastIndexOf(keys.get(index)) != index) {
            throw new InputException("two columns are named '" + header.get(index) + "'; rename one");
        }
        return index;
    }

    /** Moves to the next row that holds anything, and tells whether there is one. */
    public boolean next() {
        do {
            rowLength = 0;
            try {
                if (!records.hasNext()) {
                    return false;
                }
                row = Separator.trimmed(records.next());
            } catch (UncheckedIOException e) {
                throw error("a quotation mark opens a cell and is never closed");
            }
        } while (isEmptyFrom(0) || row.equals(header));
        if (lines.number() > line && isWholeRow(firstLineOfRow) && isWholeRow(lines.text())) {
            throw error("a quotation mark opens here and closes on line " + lines.number()
                    + ", which would join those rows into one; remove the marks, or double them inside a quoted cell");
        }
        if (!isEmptyFrom(header.size())) {
            throw error("the row has " + row.size() + " cells and the header " + header.size()
                    + "; put quotation marks around a cell that holds the separator");
        }
        return true;
    }

    /** Returns how many cells the current row has, which may be fewer than the header's. */
    public int cellCount() {
        return row.size();
    }

    /** Returns a trimmed cell, empty if the row or the table lacks it. Undoes {@link CsvOutput}'s formula guard. */
    public String text(int column) {
        String cell = column < 0 || column >= row.size() ? "" : row.get(column);
        return CsvOutput.unguarded(cell);
    }

    /** Reads a cell, as with {@code Cell::labels} or {@code ages::read}, and gives a refusal its file, line and column. */
    public <T> T read(int column, Function<String, T> reading) {
        try {
            return reading.apply(text(column));
        } catch (InputException e) {
            throw error(column, String.valueOf(e.getMessage()));
        }
    }

    /** Returns {@link Cell#name}, which is empty if it is missing. */
    public String name(int column) {
        return Cell.name(text(column));
    }

    /** Returns {@link #name} where a list, as a data frame's column of lists is written, would pass for one. */
    public String oneName(int column) {
        String name = name(column);
        if (name.startsWith("[\"") || name.startsWith("['")) {
            throw error(column, Cell.quoted(name) + " is a list; give each value a row");
        }
        return name;
    }

    /** Returns {@link Cell#label}, which is empty if it is missing. */
    public String label(int column) {
        return Cell.label(text(column));
    }

    /** Returns {@link Cell#names}. */
    public List<String> names(int column) {
        return read(column, Cell::names);
    }

    /** Returns {@link Cell#labels}. */
    public List<String> labels(int column) {
        return read(column, Cell::labels);
    }

    /** Returns {@link Cell#number}, which is NaN if it is missing. */
    public double optionalNumber(int column) {
        return read(column, Cell::number);
    }

    /** Returns {@link Cell#number}, and refuses a missing one. */
    public double number(int column) {
        double value = optionalNumber(column);
        if (Double.isNaN(value)) {
            throw error(column, String.valueOf(Cell.notANumber(text(column)).getMessage()));
        }
        return value;
    }

    /** Returns the line on which the current row starts. */
    public long line() {
        return line;
    }

    /** Returns the file's name as messages give it. */
    public String name() {
        return lines.name();
    }

    /** Words a fault in the current row. */
    public InputException error(String problem) {
        return InputException.at(name(), line, problem);
    }

    /** Words a fault in a cell of the current row. */
    public InputException error(int column, String problem) {
        if (column < 0) {
            return error(problem);
        }
        String cell = Cell.quoted(text(column));
        String place = "in column '" + header.get(column) + "'";
        return error(
                problem.startsWith(cell)
                        ? cell + " " + place + problem.substring(cell.length())
                        : place + ", " + problem);
    }

    @Override
    public void close() {
        lines.close();
    }

    private static int indexOf(List<String> keys, String names) {
        return Arrays.stream(names.split("\\|", -1))
                .mapToInt(name -> keys.indexOf(key(name)))
                .filter(index -> index >= 0)
                .findFirst()
                .orElse(-1);
    }

    private static List<String> keys(List<String> names) {
        return names.stream().map(TableReader::key).toList();
    }

    private boolean isEmptyFrom(int column) {
        for (int at = column; at < row.size(); at++) {
            if (!row.get(at).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** A cell may hold a line end, but the lines on both sides of it then have too few separators to be rows. */
    private boolean isWholeRow(String text) {
        return text.chars().filter(c -> c == separator.mark).count() >= header.size() - 1;
    }

    /** Keeps the parser from reading ahead, so that line numbers are exact and an open quote cannot fill the heap. */
    private final class OneLineAtATime extends Reader {
        private String text = "";
        private int at;

        @Override
        public int read(char[] into, int offset, int length) {
            if (at == text.length()) {
                do {
                    if (!lines.next()) {
                        return -1;
                    }
                } while (rowLength == 0 && lines.text().isBlank());
                if (rowLength == 0) {
                    line = lines.number();
                    firstLineOfRow = lines.text();
                }
                text = lines.text() + "\n";
                at = 0;
                rowLength += text.length();
                if (rowLength > LineReader.DEFAULT_LINE_LIMIT) {
                    throw error("the row is longer than the limit of " + LineReader.DEFAULT_LINE_LIMIT
                            + " characters; look for a quotation mark that is never closed");
                }
            }
            int count = Math.min(length, text.length() - at);
            text.getChars(at, at + count, into, offset);
            at += count;
            return count;
        }

        @Override
        public void close() {}
    }
}
