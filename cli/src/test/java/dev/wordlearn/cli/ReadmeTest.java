package dev.wordlearn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
    private static final DocPage README = new DocPage("README.md");

    @TempDir
    Path folder;

    @Test
    void theJavaExampleRunsOnTheLearnerAloneWithNoFlag() throws Exception {
        Path source = Files.writeString(
                folder.resolve("Example.java"), README.blocks("java").get(0));
        String learnerAlone = Arrays.stream(
                        System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.matches(".*(engine.learner|wordlearn-learner|fastutil|agrona).*"))
                .collect(Collectors.joining(File.pathSeparator));

        String printed =
                DocPage.run(new ProcessBuilder(DocPage.java(), "-cp", learnerAlone, source.toString()), folder);
        assertThat(printed).hasLineCount(1);
        assertThat(README.blocks("java").get(0)).contains("// " + printed.strip());
    }

    @Test
    void theCommandsRunInOrderInAnEmptyFolderAndAGermanLocale() throws Exception {
        List<String> commands = README.blocks("sh").stream()
                .flatMap(String::lines)
                .filter(line -> line.startsWith("./wordlearn ") && !line.startsWith("./wordlearn bench"))
                .map(line -> line.substring("./wordlearn ".length()).replaceFirst("#.*", ""))
                .toList();
        assertThat(commands).hasSizeGreaterThan(5);
        for (String command : commands) {
            assertThat(DocPage.run(Cli.process("-Duser.language=de", command), folder))
                    .as(command)
                    .isNotBlank()
                    .doesNotContainPattern("\\b0,\\d");
        }
        assertThat(folder.resolve("wordlearn-report/report.html")).isNotEmptyFile();
    }
}
