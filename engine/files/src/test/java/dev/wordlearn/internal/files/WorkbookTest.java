package dev.wordlearn.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class WorkbookTest {
    private static final String HEADER = "<row r='3'>" + text("A3", "word") + text("C3", "age") + "</row>";

    @Test
    void theFirstVisibleSheetIsATableWhoseLinesAreItsRows() throws IOException {
        String sheet = "<row r='1'>" + text("A1", "Norms, word, age") + "</row>" + HEADER
                + "<row r='4'><c r='A4' t='s'><v>0</v></c><c r='C4'><v>2.2000000000000002</v></c></row>"
                + "<row r='6'><c r='A6'><v>1.0</v></c><c r='C6'><f>5*2</f><v>10</v></c>" + text("F6", "note") + "</row>"
                + "<row r='7'>" + text("A7", "café") + "</row>";
        assertThat(rows(workbook(sheet, "\"a\",\tb\nc"))).containsExactly("4 \"a\", b c 2.2", "6 1 10.0", "7 café NaN");
        assertThatThrownBy(() -> rows(workbook("", ""))).hasMessageContaining("its first sheet is empty");
    }

    @Test
    void aTimeIsNoNumberAndAFormulaNeedsItsValue() throws IOException {
        byte[] time = workbook(HEADER + "<row r='4'><c r='C4' s='1'><v>0.085</v></c></row>", "");
        assertThatThrownBy(() -> rows(time)).hasMessageContainingAll("a.xlsx:4:", "column 'age'", "not a plain");
        byte[] formula = workbook(HEADER + "<row r='4'><c r='C4'><f>1+1</f><v/></c></row>", "");
        assertThatThrownBy(() -> rows(formula)).hasMessageContainingAll("a.xlsx: ", "formulas have no values");
    }

    @Test
    void aDamagedWorkbookIsRefusedWithTheWayOut() throws IOException {
        for (byte[] bytes : List.of(
                new byte[0],
                "word,age\n".getBytes(UTF_8),
                Arrays.copyOf(workbook(HEADER, ""), 500),
                workbook(HEADER + "<row><c>", ""))) {
            assertThatThrownBy(() -> rows(bytes)).hasMessageContainingAll("a.xlsx: ", "save the sheet as CSV");
        }
    }

    @Test
    void aCorruptIndexIsNeitherAnEmptyCellNorAFullHeap() throws IOException {
        byte[] wrongChecksum = workbook(HEADER, "");
        wrongChecksum[new String(wrongChecksum, ISO_8859_1).lastIndexOf("PK\1\2") + 16] ^= 1;
        for (byte[] bytes : List.of(
                wrongChecksum,
                workbook(HEADER + "<row r='4'><c r='A4' t='s'><v>1</v></c></row>", "dog"),
                workbook(HEADER + "<row r='4'><c r='A4' t='s'><v>-1</v></c></row>", "dog"),
                workbook(HEADER + "<row r='4'><c r='A4' t='s'><v>2000000000</v></c></row>", "dog"),
                workbook(HEADER + "<row r='4'>" + text("ZZZZZZ4", "dog") + "</row>", ""),
                workbook(HEADER + "<row r='2000000000'/>", ""))) {
            assertThatThrownBy(() -> rows(bytes)).hasMessageContainingAll("a.xlsx: ", "is damaged");
        }
    }

    @Test
    void aWorkbookHasTheLimitsOfOtherTables() throws IOException {
        byte[] packed = workbook(HEADER + " ".repeat(90 << 20), "");
        assertThatThrownBy(() -> rows(packed)).hasMessageContaining("unpacks to more than");
        String shared = "<row><c t='s'><v>0</v></c></row>";
        byte[] repeated = workbook(HEADER + shared.repeat(100), "x".repeat(1 << 20));
        assertThatThrownBy(() -> rows(repeated)).hasMessageContaining("unpacks to more than");
        byte[] wide = workbook(HEADER + shared, "x".repeat(LineReader.DEFAULT_LINE_LIMIT + 1));
        assertThatThrownBy(() -> rows(wide)).hasMessageContainingAll("a.xlsx:4:", "limit");
    }

    private static List<String> rows(byte[] bytes) {
        List<String> rows = new ArrayList<>();
        InputFile file = InputFile.packed("a.xlsx", bytes.length, () -> new ByteArrayInputStream(bytes));
        try (TableReader table = TableReader.open(file, UTF_16LE, "word", "age")) {
            while (table.next()) {
                rows.add(table.line() + " " + table.text(0) + " " + table.optionalNumber(table.column("age")));
            }
        }
        return rows;
    }

    private static String text(String address, String text) {
        return "<c r='" + address + "' t='inlineStr'><is><t>" + text + "</t></is></c>";
    }

    private static byte[] workbook(String rows, String sharedString) throws IOException {
        String type = "ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.";
        Map<String, String> parts = Map.of(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/strings.xml' " + type + "sharedStrings+xml'/>"
                        + "<Override PartName='/xl/styles.xml' " + type + "styles+xml'/></Types>",
                "xl/workbook.xml",
                "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets>"
                        + "<sheet name='a' r:id='a' state='hidden'/><sheet name='b' r:id='b'/></sheets></workbook>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='b' Target='b.xml'/></Relationships>",
                "xl/styles.xml",
                "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='20'/></cellXfs></styleSheet>",
                "xl/strings.xml",
                "<sst><si><t>" + sharedString + "</t></si></sst>",
                "xl/b.xml",
                "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
