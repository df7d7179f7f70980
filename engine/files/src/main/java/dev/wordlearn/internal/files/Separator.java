package dev.wordlearn.internal.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** What stands between a table's cells, and the one place where that is decided. Immutable and thread-safe. */
public enum Separator {
    TAB('\t'),
    SEMICOLON(';'),
    COMMA(','),
    BAR('|');

    final char mark;

    @SuppressWarnings("ImmutableEnumChecker") // a CSVFormat never changes
    final CSVFormat format;

    Separator(char mark) {
        this.mark = mark;
        this.format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(mark)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .get();
    }

    /**
     * Returns the first separator that cuts a line into the cells that the caller looks for, such as a header's. A
     * line that none cuts is one cell between commas.
     */
    public static Optional<Separator> of(String line, Predicate<List<String>> wanted) {
        for (Separator separator : values()) {
            if (separator == COMMA || line.indexOf(separator.mark) >= 0) {
                List<String> cells = separator.cells(line);
                if (!cells.isEmpty() && wanted.test(cells)) {
                    return Optional.of(separator);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns one line's trimmed cells, or none if it opens a quotation mark and never closes it, as a title may. */
    public List<String> cells(String line) {
        try (CSVParser parser = CSVParser.parse(line, format)) {
            return parser.stream().findFirst().map(Separator::trimmed).orElse(List.of());
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /** Quoted cells too: R quotes all text, so quotation marks do not show that a stray space was meant. */
    static List<String> trimmed(CSVRecord record) {
        List<String> cells = new ArrayList<>(record.size());
        for (String cell : record.values()) {
            cells.add(cell.replace('\u00A0', ' ').strip());
        }
        return cells;
    }
}
