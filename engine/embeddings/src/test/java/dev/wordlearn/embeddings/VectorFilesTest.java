package dev.wordlearn.embeddings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordlearn.InputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VectorFilesTest {
    private static final Path FIXTURES = Path.of("src/test/resources");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"format-1.vec", "format-1.bin"})
    void storedVectorsOpenAndAreWrittenAsTheyWere(String name) {
        WordVectors vectors = VectorFiles.read(FIXTURES.resolve(name));
        assertIsTheFixture(vectors);
        VectorFiles.write(vectors, folder.resolve(name));
        assertThat(folder.resolve(name)).hasSameBinaryContentAs(FIXTURES.resolve(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.vec", "a.bin", "a.vec.gz", "A.BIN.GZ"})
    void numbersOfEverySizeReadBackExactly(String name) {
        Random random = new Random(1);
        Map<String, float[]> written = new LinkedHashMap<>();
        for (int word = 0; word < 50; word++) {
            float[] vector = new float[20];
            for (int i = 0; i < vector.length; i++) {
                vector[i] = (float) Math.scalb(random.nextGaussian(), random.nextInt(100) - 50);
            }
            written.put("語" + word, vector);
        }
        VectorFiles.write(WordVectors.of(written), folder.resolve(name));
        WordVectors read = VectorFiles.read(folder.resolve(name));
        assertThat(read.words()).containsExactlyElementsOf(written.keySet());
        written.forEach((word, vector) -> assertThat(read.vector(word)).containsExactly(vector));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dog:N 1 0.25 -3\ncafé 0 0.1 2",
                "\uFEFF2 3\r\ndog:N 1 0.25 -3 \r\n\r\ncafé 0 0.1 2 \r\n",
                "2\t3\ndog:N\t1.0\t2.5E-1\t-3\ncafé\t0\t.1\t+2\n"
            })
    void textAsOtherProgramsSaveItReadsTheSame(String text) throws IOException {
        assertIsTheFixture(VectorFiles.read(Files.writeString(folder.resolve("a.txt"), text)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "3 2/a 1 2/b 3 4/|3: the file ends after 2 of the 3",
                "1 2/a 1 2/b 3 4/|3: there are more than the 1",
                "a 1 2/b 3/|2: 'b' has 1 numbers",
                "a 1 2/b 3 4 5/|2: 'b' has 3 numbers",
                "a 0.1 0.2/b 0.3 0.4 0.5/|2: 'b' has 3 numbers",
                "a 1 2/7 3/|2: '7' has 1 numbers",
                "a 1 2/ice cream 3/|2: 'cream' is not a finite",
                "a 1 2/b 3 NaN/|2: 'NaN' is not a finite",
                "a 1 2/b 3 0,5/|2: '0,5' is not a finite",
                "a 1 2/b 3 4f/|2: '4f' is not a finite"
            })
    void faultyTextIsRefusedAtItsLine(String lines, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("a.vec"), lines.replace('/', '\n'));
        assertThatThrownBy(() -> VectorFiles.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("a.vec:" + message);
    }

    @Test
    void aBinaryFileCutAnywhereIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(FIXTURES.resolve("format-1.bin"));
        // The last newline is optional.
        for (int length = 0; length < whole.length - 1; length++) {
            Path file = Files.write(folder.resolve("cut.bin"), Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> VectorFiles.read(file), "cut at %d", length)
                    .isInstanceOf(InputException.class);
        }
    }

    @Test
    void aRepeatedWordKeepsItsFirstVectorAndIsReported() throws IOException {
        List<String> warnings = new ArrayList<>();
        Path file = Files.writeString(folder.resolve("a.vec"), "a 1 2\na 3 4\nb 5 6\n");
        assertThat(VectorFiles.read(file, UTF_8, 10, warnings::add).vector("a")).containsExactly(1, 2);
        assertThat(warnings).singleElement().asString().contains("skipped 1", "'a'");
    }

    @ParameterizedTest
    @CsvSource({"format-1.vec, a.bin", "format-1.bin, a.vec", "format-1.bin, a"})
    void theContentDecidesTheFormat(String fixture, String name) throws IOException {
        assertIsTheFixture(VectorFiles.read(Files.copy(FIXTURES.resolve(fixture), folder.resolve(name))));
    }

    /** Each character stands for one byte, so the last word is cut inside a character. */
    @ParameterizedTest
    @CsvSource({
        "dog and bone, true",
        "route 66, true",
        "new foo, true",
        "'. . .', true",
        "' ', false",
        "ab\u00D0, false"
    })
    void oneOddWordCostsNoOther(String odd, boolean kept) throws IOException {
        String text = "dog 0.5 0.25\n" + odd + " 0.75 -1.5\nbus 2.5 0.125\n";
        ByteBuffer binary = ByteBuffer.allocate(37 + odd.length()).order(ByteOrder.LITTLE_ENDIAN);
        binary.put("3 2\ndog ".getBytes(ISO_8859_1)).putFloat(0.5f).putFloat(0.25f);
        binary.put((odd + " ").getBytes(ISO_8859_1)).putFloat(0.75f).putFloat(-1.5f);
        binary.put("bus ".getBytes(ISO_8859_1)).putFloat(2.5f).putFloat(0.125f);
        for (byte[] bytes : List.of(text.getBytes(ISO_8859_1), ("3 2\n" + text).getBytes(ISO_8859_1), binary.array())) {
            List<String> warnings = new ArrayList<>();
            WordVectors read = VectorFiles.read(Files.write(folder.resolve("a"), bytes), UTF_8, 10, warnings::add);
            assertThat(read.words()).isEqualTo(kept ? List.of("dog", odd, "bus") : List.of("dog", "bus"));
            assertThat(read.vector("dog")).containsExactly(0.5f, 0.25f);
            assertThat(read.vector("bus")).containsExactly(2.5f, 0.125f);
            assertThat(warnings).singleElement().asString().contains(kept ? "read 1" : "skipped 1");
            if (kept) {
                assertThat(read.vector(odd)).containsExactly(0.75f, -1.5f);
            }
        }
    }

    @Test
    void aFileInAnotherEncodingIsRefusedAndNotThinnedOut() throws IOException {
        Path file = Files.writeString(folder.resolve("a.vec"), "café 1 2\nthé 3 4\neau 5 6\n", ISO_8859_1);
        assertThatThrownBy(() -> VectorFiles.read(file)).hasMessageContainingAll("2 words", "--encoding");
        assertThat(VectorFiles.read(file, ISO_8859_1, 10, warning -> {}).words())
                .contains("café", "thé");
    }

    @Test
    void gloveMayAddARowThatItsHeaderDoesNotCount() throws IOException {
        Path file = Files.writeString(folder.resolve("a.vec"), "1 2\na 1 2\n<unk> 3 4\n");
        assertThat(VectorFiles.read(file).words()).containsExactly("a", "<unk>");
    }

    private static void assertIsTheFixture(WordVectors vectors) {
        assertThat(vectors.words()).containsExactly("dog:N", "café");
        assertThat(vectors.vector("dog")).containsExactly(1, 0.25f, -3);
        assertThat(vectors.vector("café")).containsExactly(0, 0.1f, 2);
    }
}
