package dev.wordlearn.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;

/**
 * Gives the first visible sheet of an .xlsx file as tab-separated text, in which a line's number is its row's. So a
 * sheet has every rule and limit of other tables. Only a workbook loads this class and its libraries. Not thread-safe.
 */
final class Workbook {
    private static final Pattern LITERAL_IN_FORMAT = Pattern.compile("\"[^\"]*+\"|\\[[^\\]]*+]|[\\\\_*].|(?i)general");
    private static final Pattern DATE_OR_TIME = Pattern.compile("(?i)[ymdhs]");
    private static final Pattern BREAKS = Pattern.compile("\r\n|[\t\r\n]");

    private final String name;
    private final byte[] stored;
    private final List<List<String>> rows = new ArrayList<>();
    private long room;
    private boolean anyFormula;
    private boolean anyResult;

    private Workbook(String name, byte[] stored) {
        this.name = name;
        this.stored = stored;
    }

    /** Reads the whole file, and closes it. */
    static InputStream firstSheet(String name, InputStream file) throws IOException {
        Workbook workbook;
        try (file) {
            workbook = new Workbook(name, file.readAllBytes());
        }
        try {
            workbook.read(workbook.inspect());
        } catch (InputException e) {
            throw e;
        } catch (IOException | XMLStreamException | RuntimeException e) {
            throw new InputException(
                    name + ": is not an .xlsx workbook, or is damaged or has a password; save the sheet as CSV", e);
        }
        return workbook.text();
    }

    /** Unpacks every part to nowhere, since its stated size or checksum may be false, and tells whether one holds styles. */
    private boolean inspect() throws IOException, XMLStreamException {
        room = InputFile.unpackedLimit(stored.length);
        boolean styled = false;
        WorkbookIndexes indexes = new WorkbookIndexes();
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(stored))
                .get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                styled |= entry.getName().endsWith("styles.xml");
                try (InputStream part = InputFile.verified(zip.getInputStream(entry), entry)) {
                    take(IOUtils.skip(part, room + 1));
                }
                if (entry.getName().endsWith(".xml")) {
                    try (InputStream part = zip.getInputStream(entry)) {
                        indexes.scan(part);
                    }
                }
            }
        }
        indexes.finish();
        return styled;
    }

    /** One shared string or distant cell can stand for much text, so the text has the limit too. */
    private void read(boolean styled) throws IOException {
        room = InputFile.unpackedLimit(stored.length);
        try (ReadableWorkbook book =
                        new ReadableWorkbook(new ByteArrayInputStream(stored), new ReadingOptions(styled, false));
                Stream<Row> sheet = book.getSheets()
                        .filter(each -> each.getVisibility() == SheetVisibility.VISIBLE)
                        .findFirst()
                        .orElseThrow()
                        .openStream()) {
            sheet.forEachOrdered(this::add);
        }
        // One formula may give empty text, but a script that writes a workbook works none of them out.
        if (anyFormula && !anyResult) {
            throw InputException.in(name, "its formulas have no values; open it in a spreadsheet and save it again");
        }
    }

    private void add(Row row) {
        while (rows.size() + 1 < row.getRowNum()) {
            take(Long.BYTES);
            rows.add(List.of());
        }
        take(row.getCellCount());
        List<String> cells = new ArrayList<>();
        for (int column = 0; column < row.getCellCount(); column++) {
            String text = row.hasCell(column) ? shown(row.getCell(column)) : "";
            if (!text.isEmpty()) {
                take(text.length() + (long) Integer.BYTES * (column - cells.size()));
                cells.addAll(Collections.nCopies(column - cells.size(), ""));
                cells.add(text);
            }
        }
        rows.add(cells);
    }

    private String shown(org.dhatim.fastexcel.reader.Cell cell) {
        if (cell.getFormula() != null) {
            anyFormula = true;
            anyResult |= cell.getValue() != null;
        }
        if (!(cell.getValue() instanceof BigDecimal number)) {
            return BREAKS.matcher(cell.getText()).replaceAll(" ");
        }
        // A date is stored as a count of days, and must not pass for a number.
        String format = cell.getDataFormatString();
        if (format != null
                && DATE_OR_TIME
                        .matcher(LITERAL_IN_FORMAT.matcher(format).replaceAll(""))
                        .find()) {
            return cell.asDate().toString();
        }
        // 2.2 is stored as 2.2000000000000002.
        return BigDecimal.valueOf(number.doubleValue()).stripTrailingZeros().toPlainString();
    }

    private void take(long size) {
        room -= size;
        if (room < 0) {
            throw InputFile.tooPacked(name);
        }
    }

    /** Its byte-order mark overrides any encoding that was named for text files. */
    private InputStream text() {
        int width = Math.max(2, rows.stream().mapToInt(List::size).max().orElse(0));
        take(rows.stream().filter(cells -> !cells.isEmpty()).count() * width);
        return new SequenceInputStream(Collections.enumeration(new AbstractList<InputStream>() {
            @Override
            public int size() {
                return rows.size();
            }

            @Override
            public InputStream get(int row) {
                return new ByteArrayInputStream(
                        ((row == 0 ? "\uFEFF" : "") + line(rows.get(row), width)).getBytes(UTF_8));
            }
        }));
    }

    private static String line(List<String> cells, int width) {
        return cells.isEmpty() ? "\n" : Separator.TAB.format.format(Arrays.copyOf(cells.toArray(), width)) + "\n";
    }
}
