package dev.wordlearn.benchmarks.harness.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordlearn.internal.files.Json;
import dev.wordlearn.internal.files.MetaFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest {
    @TempDir
    Path folder;

    private final List<Object> arguments = new ArrayList<>(List.of("history"));

    /** Names the files so that their order is not the alphabet's. */
    private Path add(String jdk, double operationsPerSecond) throws IOException {
        Path file = Files.writeString(
                folder.resolve("night-" + arguments.size() + ".json"), """
                [{"benchmark": "org.other.Parser.parse</script>", "mode": "thrpt", "jdkVersion": "%s",
                  "primaryMetric": {"scoreUnit": "ops/s", "rawData": [[%s]]}}]
                """.formatted(jdk, operationsPerSecond));
        arguments.add(file);
        return file;
    }

    private Bench history(Object... options) {
        return Bench.run(Stream.concat(arguments.stream(), Stream.of(options)).toArray());
    }

    @Test
    void aChangeNamesTheFirstFileAfterItAndTheRatioOfTimes() throws IOException {
        for (int night = 0; night < 16; night++) {
            add("17.0." + night, (night < 9 ? 1000 : 800) + night % 2);
        }
        Path page = folder.resolve("history.html");
        JsonNode changes =
                Json.mapper().readTree(history("--json", "--out", page).out());
        assertThat(changes).hasSize(1);
        assertThat(changes.get(0).get("benchmark").asText()).startsWith("org.other.Parser.parse");
        assertThat(changes.get(0).get("file").asText()).endsWith("night-10.json");
        assertThat(changes.get(0).get("ratio").asDouble()).isCloseTo(1.25, within(0.001));
        assertThat(page)
                .content()
                .contains("1 change point in 1 series over 16 files")
                .doesNotContain("parse</script>");
    }

    @Test
    void twoJdksAreKeptApart() throws IOException {
        for (int night = 0; night < 16; night++) {
            add(night / 4 % 2 == 0 ? "17.0.15" : "25.0.3", night / 4 % 2 == 0 ? 1000 : 1500);
        }
        Bench bench = history();
        assertThat(bench.out()).contains("0 change points in 2 series");
        assertThat(bench.err()).contains("kept apart");
    }

    @Test
    void aMetaFileAmongTheResultsIsNotOne() throws IOException {
        arguments.add(Files.writeString(MetaFile.beside(add("17", 1)), "{}"));
        Bench bench = history();
        assertThat(bench.out()).contains("over 1 file");
        assertThat(bench.err()).contains("fewer than 6 results");
    }
}
