package dev.wordlearn.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ReadingTest {
    @Property(seed = "1", tries = 300)
    void linesAreTheJdksHoweverTheBytesArrive(
            @ForAll @Chars({'a', 'b', ' ', '\t', '\r', '\n', 'é', '語'}) String text,
            @ForAll @IntRange(min = 1, max = 20) int chunk) {
        InputFile file = InputFile.packed("f", 1, () -> new ByteArrayInputStream(text.getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, chunk));
            }
        });
        assertThat(lines(file, UTF_8)).isEqualTo(text.lines().toList());
    }

    @Test
    void otherEncodingsAreRefusedUntilNamed() {
        InputFile latin = file("f", "a\ncafé\n".getBytes(ISO_8859_1));
        assertThatThrownBy(() -> lines(latin, UTF_8)).hasMessageContainingAll("f:2:", "--encoding");
        assertThat(lines(latin, ISO_8859_1)).containsExactly("a", "café");
        InputFile wide = file("f", "a\r\nb".getBytes(UTF_16));
        assertThatThrownBy(() -> lines(wide, UTF_8)).hasMessageContainingAll("f:1:", "--encoding UTF-16");
        assertThat(lines(wide, UTF_16)).containsExactly("a", "b");
        assertThat(lines(file("f", "\uFEFFa".getBytes(UTF_8)), UTF_8)).containsExactly("a");
    }

    @Test
    void gzipIsUnpackedAndDamageIsNamed() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write("a\nb\n".getBytes(UTF_8));
        }
        assertThat(lines(file("f.GZ", packed.toByteArray()), UTF_8)).containsExactly("a", "b");
        assertThatThrownBy(() -> lines(file("f.gz", Arrays.copyOf(packed.toByteArray(), 14)), UTF_8))
                .hasMessageContaining("cut short");
        assertThatThrownBy(() -> LineReader.open(Path.of("absent"))).hasMessage("absent: no such file or folder");
    }

    @Test
    void aLineMayReachTheLimitAndNotPassIt() {
        String longest = "x".repeat(LineReader.DEFAULT_LINE_LIMIT);
        assertThat(lines(file("f", (longest + "\r\ny").getBytes(UTF_8)), UTF_8)).hasSize(2);
        assertThatThrownBy(() -> lines(file("f", ("y\n" + longest + "x").getBytes(UTF_8)), UTF_8))
                .hasMessageContainingAll("f:2:", "limit");
    }

    @Test
    void aFilePackedPastTheLimitIsRefusedBeforeItsFirstLine() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        byte[] megabyte = "\n".repeat(1 << 20).getBytes(UTF_8);
        try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
            for (int i = 0; i < 100; i++) {
                gzip.write(megabyte);
            }
        }
        assertThatThrownBy(file("f.gz", packed.toByteArray())::open).hasMessageContaining("unpacks to more than");
    }

    @Test
    void wrappingCutsALongLineAtSpacesAndKeepsItsNumber() {
        List<String> pieces = new ArrayList<>();
        try (LineReader reader = new LineReader(file("f", "aa bb cc dd\ne".getBytes(UTF_8)), UTF_8, 6).wrapping()) {
            while (reader.next()) {
                pieces.add(reader.number() + " " + reader.text());
            }
        }
        assertThat(pieces).containsExactly("1 aa bb", "1 cc dd", "2 e");
    }

    @Test
    void tablesAreReadAsSpreadsheetsSaveThem() {
        assertThat(rows("\"Norms\r\n;;\r\n Concept ;Mean_Weight;\r\n\r\n\"a;\nb\";0,5;\r\n;;\r\n'-c;1e2\r\n"))
                .containsExactly("5 a;\nb 0.5", "8 -c 100.0");
        assertThat(rows("word\tmean weight\nx, y\t2")).containsExactly("2 x, y 2.0");
    }

    @Test
    void faultsInTablesNameTheLine() {
        assertThatThrownBy(() -> rows("a,b\n")).hasMessageContaining("no header row with the columns word or concept");
        assertThatThrownBy(() -> rows("word,meanweight\nx,NaN")).hasMessageContainingAll("f:2:", "'NaN'");
        assertThatThrownBy(() -> rows("word;meanweight\nx;1,234")).hasMessageContaining("thousands");
        assertThatThrownBy(() -> rows("word,meanweight\nx,1,5")).hasMessageContainingAll("f:2:", "3 cells");
        assertThatThrownBy(() -> rows("word,meanweight\n\"x,1\ny,2")).hasMessageContainingAll("f:2:", "never closed");
    }

    private static List<String> rows(String text) {
        List<String> rows = new ArrayList<>();
        try (TableReader table = TableReader.open(file("f", text.getBytes(UTF_8)), UTF_8, "word|concept")) {
            while (table.next()) {
                rows.add(table.line() + " " + table.text(table.column("word|concept")) + " "
                        + table.number(table.column("mean_weight")));
            }
        }
        return rows;
    }

    private static InputFile file(String name, byte[] bytes) {
        return InputFile.packed(name, bytes.length, () -> new ByteArrayInputStream(bytes));
    }

    private static List<String> lines(InputFile file, Charset encoding) {
        List<String> lines = new ArrayList<>();
        try (LineReader reader = LineReader.open(file, encoding)) {
            while (reader.next()) {
                lines.add(reader.text());
            }
        }
        return lines;
    }
}
