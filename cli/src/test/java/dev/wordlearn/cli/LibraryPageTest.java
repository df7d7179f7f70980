package dev.wordlearn.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/library.md as a reader would. */
class LibraryPageTest {
    private static final DocPage PAGE = new DocPage("docs/library.md");
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void thePluginIsBuiltSweptInLanesSavedAndResumed() throws Exception {
        Files.writeString(folder.resolve("Sharp.java"), PAGE.blocks("java").get(1));
        String script = """
                set -eu
                PATH=$JDK/bin:$PATH
                wordlearn() { java --add-modules=jdk.incubator.vector dev.wordlearn.cli.Main "$@"; }
                """ + String.join("", PAGE.blocks("sh")).replace("$LIB/*", "$CLASSPATH") + """
                wordlearn sweep --plugin sharp.jar --rule word-comp --pairs 2000 --out plain.csv
                """;
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", script);
        shell.environment().putAll(Map.of("JDK", System.getProperty("java.home"), "CLASSPATH", CLASS_PATH));
        assertThat(DocPage.run(shell, folder)).contains(System.getProperty("wordlearn.expected.backend", "simd"));

        List<Map<String, String>> rows = Cli.rows(folder.resolve("sharp.csv"), "sharpness");
        assertThat(rows.stream().map(row -> row.get("mean_score"))).hasSize(8).doesNotHaveDuplicates();
        assertThat(rows.get(1)).containsEntry("sharpness", "1.0");
        assertThat(Double.parseDouble(rows.get(1).get("mean_score")))
                .isCloseTo(
                        Double.parseDouble(Cli.rows(folder.resolve("plain.csv"), "rule")
                                .get(0)
                                .get("mean_score")),
                        within(1e-12));
    }

    @Test
    void theOtherExamplesRun() throws Exception {
        Files.createDirectory(folder.resolve("transcripts"));
        Files.writeString(folder.resolve("transcripts/1.cha"), """
                @Begin
                @Participants:\tMOT Mother
                *MOT:\tthe ball .
                %mor:\tdet|the n|ball .
                @End
                """);
        String imports = Stream.of(
                        "java.nio.file",
                        "java.util",
                        "dev.wordlearn.corpora",
                        "dev.wordlearn.learner",
                        "dev.wordlearn.simulation")
                .map(name -> "import " + name + ".*;\n")
                .collect(Collectors.joining());
        String body = PAGE.blocks("java").get(0) + PAGE.blocks("java").get(2)
                + "System.out.println(ball[0] > 0 && hard.pairs() == 1);";
        Files.writeString(
                folder.resolve("Page.java"),
                imports + "class Page { public static void main(String[] args) {" + body + "}}");
        assertThat(DocPage.run(new ProcessBuilder(DocPage.java(), "-cp", CLASS_PATH, "Page.java"), folder))
                .isEqualToIgnoringNewLines("true");
        assertThat(Cli.rows(folder.resolve("grid.csv"), "lambda")).hasSize(64);
    }
}
