package dev.wordlearn.embeddings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.wordlearn.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TestSetTest {
    private static final WordVectors VECTORS = WordVectors.of(Map.of(
            "man", new float[] {1, 0, 0},
            "woman", new float[] {1, 1, 0},
            "king", new float[] {1, 0, 2},
            "queen", new float[] {1, 1, 2},
            "stone", new float[] {-1, 0, 0}));

    @TempDir
    Path folder;

    /** The cosines rank the pairs 4 3 2 1 and the ratings 4 2 3 1, so rho is 1 - 6 * 2 / 60. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "man woman 9\nman king 4.5\nman queen 5\nman stone 1\nman elf 2\n",
                "\uFEFFWord 1,Word 2,Mean\r\nMan,woman,9\r\n,,\r\nman,king,4.5\r\n\"man\",queen,5\r\nman,stone,1\r\nman,elf,2",
                "Ratings\n\nman;woman;9\nman;king;4,5\nman;queen;5\nman;stone;1\nman;elf;2\n",
                "# a note\nman\twoman\tN\t9\t1\nman\tking\tN\t4.5\t2\nman\tqueen\tN\t5\t3\nman\tstone\tN\t1\t4\nman\telf\tN\t2\t5\n"
            })
    void ratedPairsScoreAlikeInEveryLayout(String text) throws IOException {
        Evaluation result = read(text).evaluate(VECTORS);
        assertThat(result.score()).isCloseTo(0.8, within(1e-12));
        assertThat(result.covered()).isEqualTo(4);
        assertThat(result.total()).isEqualTo(5);
    }

    @Test
    void analogiesAreScoredBySection() throws IOException {
        Evaluation result = read(": right\nman woman king queen\n: wrong\nman woman king stone\nman woman king elf\n")
                .evaluate(VECTORS);
        assertThat(result.score()).isEqualTo(0.5);
        assertThat(result.sections())
                .extracting(Evaluation::name, Evaluation::score, Evaluation::covered, Evaluation::total)
                .containsExactly(tuple("right", 1.0, 1, 1), tuple("wrong", 0.0, 1, 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"man stone", "man stone high", "man stone 1,000"})
    void aRowThatDoesNotFitIsRefusedAtItsLine(String row) {
        assertThatThrownBy(() -> read("man woman 9\nman king 4\n" + row + "\nman queen 5\n"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("set.txt:3:");
    }

    private TestSet read(String text) throws IOException {
        return TestSet.read(Files.writeString(folder.resolve("set.txt"), text));
    }
}
