package dev.wordlearn.corpora;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedInputTest {
    private static final String SYNTAX = "\t\n\r \"',:;|~$#&+-=^@*%<>[]{}()/\\_.0\u0015\u0000é";

    static List<String> kinds() {
        return ParserFuzzer.KINDS;
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void endsInAResultOrAnInputError(String kind) throws IOException {
        Map<String, String> samples = new HashMap<>(Samples.BY_NAME);
        samples.putAll(Map.of(
                "prose", "One line.\n\nAnd another.",
                "lexicon.all", "a:N x:0.5,y z:1,\n\nb w:1,\n",
                "lexicon.csv", "word,feature,weight\na,x,0.5\nb,y,\n",
                "config.ini", "[A]\nlambda=2\npower=1\nmaxtime=9\ndummy=true\n"));
        Random random = new Random(1);
        int parsed = 0;
        for (int trial = 0; trial < 500; trial++) {
            StringBuilder text = new StringBuilder(samples.get(kind));
            for (int edits = random.nextInt(5); edits >= 0 && text.length() > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(4),
                        random.nextBoolean() ? "" : "" + SYNTAX.charAt(random.nextInt(SYNTAX.length())));
            }
            parsed += ParserFuzzer.parses(kind, text.toString().getBytes(UTF_8)) ? 1 : 0;
        }
        assertThat(parsed)
                .as("the damage should leave some files readable, and not all")
                .isBetween(1, 499);
    }

    @Test
    void anArchiveWithAWrongChecksumIsRefused(@TempDir Path folder) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            zip.putNextEntry(new ZipEntry("a.txt"));
            zip.write("the dog\n".getBytes(UTF_8));
        }
        Path file = Files.writeString(
                folder.resolve("a.zip"), bytes.toString(ISO_8859_1).replace("dog", "fog"), ISO_8859_1);
        assertThatThrownBy(() -> Samples.lines(Source.of(file))).hasMessageContaining("a.zip/a.txt: is damaged");
    }
}
