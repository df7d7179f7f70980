package dev.wordlearn.corpora;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuthorsConfigTest {
    private static final String REQUIRED = "[All]\nbeta=100\nalpha=20\ntheta=0.7\nsimtype=COS\nassoc-type=SUM\n";

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    @Test
    void translatesEveryKeyThatMatters() {
        assertThat(read("""
                        # a comment
                        [Smoothing]
                        beta = 500
                        lambda=-1
                        power: 0.5
                        [Features]
                        alignment-method=2
                        novelty=True
                        novelty-decay=0.1
                        simtype=JSD
                        forget=false
                        assoc-type=SUM
                        maxlearned=-1
                        stats=true
                        maxtime=100
                        remove-singleton-utterances=true
                        thetta=0.5
                        """))
                .isEqualTo(Map.of(
                        "arithmetic",
                        "authors",
                        "rule",
                        "word-comp",
                        "beta",
                        "500",
                        "lambda_power",
                        "0.5",
                        "novelty",
                        "0.1",
                        "score",
                        "jsd",
                        "pairs",
                        "100",
                        "min_distinct",
                        "2"));
        assertThat(warnings).singleElement().asString().contains("config.ini:17", "thetta");
    }

    @Test
    void theRuleIsFasUnlessItIsGiven() {
        assertThat(read("lambda=0.001\npower=2\nmaxtime=-1"))
                .isEqualTo(Map.of("arithmetic", "authors", "rule", "fas", "lambda", "0.001"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "forget=true",
                "category=TRUE",
                "semantic-network=true",
                "maxlearned=10",
                "minfreq=2",
                "assoc-type=ACT",
                "simtype=EUC",
                "alignment-method=6",
                "lambda=0",
                "theta=7"
            })
    void refusesByNameAndLine(String line) {
        assertThatThrownBy(() -> read("[Section]\n" + line))
                .hasMessageContainingAll("config.ini:2", line.substring(0, line.indexOf('=')));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '»', textBlock = """
            dummy=TRUE               » true  » 0
            dummy=true ; a remark    » true  » 0
            dummy=no                 » false » 0
            dummy=                   » false » 0
            dummy=yes                » false » 1
            dummy=1                  » false » 1
            dummy=true # a remark    » false » 1
            dummy=true;              » false » 1
            dummy=true/  # a remark  » false » 2
            dummy=false/dummy=true   » true  » 1
            [DEFAULT]/dummy=true/[A] » true  » 0
            """)
    void onlyTheWordTrueIsTrue(String lines, String dummy, int messages) {
        assertThat(read(lines.replace('/', '\n'))).containsEntry("dummy", dummy);
        assertThat(warnings).hasSize(messages);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "minfreq=-1",
                "forget=",
                "forget=yes",
                "filter-threshold=0.5",
                "alignment-method=-1",
                "alignment_method=2",
                "novelty-decay=-1",
                "REM novelty=true"
            })
    void aKeyThatIsOffOrUnreadChangesNothing(String line) {
        assertThat(read(REQUIRED + "lambda=0.1\nepsilon=1\n" + line))
                .isEqualTo(read(REQUIRED + "lambda=0.1\nepsilon=1"));
    }

    @Test
    void anAbsentNumberIsMinusOne() {
        assertThat(read(REQUIRED + "epsilon=1\npower=1"))
                .containsEntry("lambda_power", "1")
                .doesNotContainKey("lambda");
        assertThatThrownBy(() -> read(REQUIRED + "epsilon=1")).hasMessageContainingAll("lambda or power", "-1");
        assertThatThrownBy(() -> read(REQUIRED + "power=1")).hasMessageContainingAll("epsilon", "-1");
        assertThat(read(REQUIRED + "power=1\nalignment-method=2")).containsEntry("rule", "word-comp");
    }

    private Map<String, String> read(String text) {
        return AuthorsConfig.read(Samples.write(folder, "config.ini", text), warnings::add);
    }
}
