package dev.wordlearn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordlearn.internal.files.Json;
import dev.wordlearn.internal.files.TableReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a command printed, and its exit status. */
record Cli(int status, String out, String err) {
    /** A string is split at its spaces, a list is flattened, and anything else, such as a path, is one argument. */
    static Cli run(Object... parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(arguments(List.of(parts)).toArray(String[]::new), out, err);
        return new Cli(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    static Cli ok(Object... parts) {
        Cli result = run(parts);
        assertThat(result.status).as(result.err).isZero();
        return result;
    }

    /** Starts the command in a JVM of its own. */
    static ProcessBuilder process(String jvmFlag, Object... parts) {
        Stream<String> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                jvmFlag,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        return new ProcessBuilder(Stream.concat(java, arguments(List.of(parts))).toList());
    }

    JsonNode json() throws IOException {
        return Json.mapper().readTree(out);
    }

    static Path shared(String name) {
        Path path = Path.of(System.getProperty("wordlearn.shared"), name);
        assumeTrue(Files.exists(path), "the shared data is absent: " + name);
        return path;
    }

    static List<Object> paperLexicon() {
        return List.of("--lexicon", shared("data/lexicon/all_features_included.all"));
    }

    static List<Object> mothers() {
        return List.of("--corpus", shared("data/manchester-mothers.txt"), paperLexicon());
    }

    static List<Map<String, String>> rows(Path csv, String column) {
        List<Map<String, String>> rows = new ArrayList<>();
        try (TableReader table = TableReader.open(csv, UTF_8, column)) {
            while (table.next()) {
                Map<String, String> row = new HashMap<>();
                table.header().forEach(name -> row.put(name, table.text(table.column(name))));
                rows.add(row);
            }
        }
        return rows;
    }

    private static Stream<String> arguments(Object part) {
        if (part instanceof List<?> list) {
            return list.stream().flatMap(Cli::arguments);
        }
        return part instanceof String text
                ? Stream.of(text.split(" ")).filter(word -> !word.isEmpty())
                : Stream.of(part.toString());
    }
}
