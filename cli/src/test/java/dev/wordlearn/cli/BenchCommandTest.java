package dev.wordlearn.cli;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordlearn.InputException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchCommandTest {
    @Test
    void aDistributionSaysHowToGetTheBenchmarks(@TempDir Path distribution) {
        assertThatThrownBy(() -> BenchCommand.benchmarksJar(distribution.resolve("lib/wordlearn.jar")))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("clone", "Maven", "./wordlearn bench");
    }
}
