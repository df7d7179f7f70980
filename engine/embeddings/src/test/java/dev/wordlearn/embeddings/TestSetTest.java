package dev.wordlearn.embeddings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.wordlearn.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
                "word1,word2,sd,similarity\nman,woman,1,9\nman,king,2,4.5\nman,queen,3,5\nman,stone,4,1\nman,elf,5,2\n",
                "POS,w1,w2,conc,SimLex999\nN,man,woman,1,9\nN,man,king,2,4.5\nV,man,queen,3,5\nN,man,stone,4,1\nN,man,elf,5,2\n",
                "Word 1,Word 2,1,Human (mean)\nman,woman,1,9\nman,king,2,4.5\nman,queen,3,5\nman,stone,4,1\nman,elf,5,2\n",
                "# Word 1\tWord 2\tSD\tMean\nman\twoman\t1\t9\nman\tking\t2\t4.5\nman\tqueen\t3\t5\nman\tstone\t4\t1\nman\telf\t5\t2",
                "a,b,value\n1,man,woman,9\n2,man,king,4.5\n3,man,queen,5\n4,man,stone,1\n5,man,elf,2\n",
                "t man woman 9\ns man king 4.5\ns man queen 5\nt man stone 1\nt man elf 2\n",
                "man woman V 9 SYN\nman king V 4.5 NONE\nman queen V 5 NONE\nman stone V 1 NONE\nman elf V 2 NONE\n",
                "9 man woman\n4.5 man king\n5 man queen\n1 man stone\n2 man elf\n",
                "man-n woman-n 9\nman-v king-n 4.5\nman-n queen-j 5\nman-n stone-v 1\nman-n elf-n 2\n",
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",word1,word2,word3,target\n0,man,woman,king,queen\n1,man,woman,king,stone\n",
                "7 man woman king queen\n3 man woman king stone\n",
                "a;b;c;d\nman;woman;king;queen\nman;woman;king;stone\n",
                "category,w1,w2,w3,w4,weight\nsex,man,woman,king,queen,1\nsex,man,woman,king,stone,2\n"
            })
    void analogiesAreToldFromRatings(String text) throws IOException {
        assertThat(read(text).evaluate(VECTORS))
                .extracting(Evaluation::measure, Evaluation::score, Evaluation::total)
                .containsExactly("accuracy", 0.5, 2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "word1,word2,adults,children\nman,woman,9,1\nman,king,4,2\n",
                "word1,word2,sd\nman,woman,9\nman,king,4\n",
                "0,man,woman\n1,man,king\n2,man,queen\n"
            })
    void noColumnIsTakenForTheRatingByChance(String text) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(InputException.class).hasMessageContaining("similarity");
    }

    @Test
    void anItemIsNotLostAsAHeader() throws IOException {
        assertThat(read("man\u00A0woman king queen\nfirst second third fourth\nman woman king stone\n")
                        .evaluate(VECTORS)
                        .total())
                .isEqualTo(3);
        List<String> notes = new ArrayList<>();
        Path file = Files.writeString(folder.resolve("set.csv"), "man,elf,n/a\nman,king,4\nman,queen,5\n");
        TestSet.read(file, StandardCharsets.UTF_8, notes::add);
        assertThat(notes).singleElement().asString().contains("set.csv:1: skipped");
    }

    private TestSet read(String text) throws IOException {
        return TestSet.read(Files.writeString(folder.resolve("set.txt"), text));
    }
}
