package dev.wordlearn.internal.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordlearn.InputException;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellTest {
    @Test
    void labelsAreOneWhateverTheirCasePunctuationOrZerosAndKeepTheFirstSpelling() {
        assertThat(new Spellings()
                        .of(Cell.labels("Fern \"fern!\" 01 1 1.0 1. 10 .5 5 +a -a a dog's dogs -1 ? e\u0301 É")))
                .containsExactly(
                        "Fern", "Fern", "01", "01", "01", "01", "10", ".5", "5", "+a", "-a", "a", "dog's", "dogs", "-1",
                        "é", "é");
        assertThat(Cell.names("what? what")).containsExactly("what?", "what");
        assertThat(Cell.label(".")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "zim 2",
                "zim,2",
                "zim; 2",
                "zim|2",
                "['zim', '2']",
                "['zim' '2']",
                "[\"zim\",2]",
                "[zim, 2]",
                "c(\"zim\", NA, \"2\")",
                "('zim', 2.0)",
                "['zim', nan, None, 2.]",
                "[\"z\\u0069m\", null, NaN, 2]"
            })
    void aListIsReadHoweverItWasPrinted(String cell) {
        assertThat(Cell.labels(cell)).containsExactly("zim", "2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "['a', 'b'",
                "['a' ... 'z']",
                "array(['a'], dtype=object)",
                "[np.str_('a')]",
                "{'a': 1}",
                "[['a', 'b'], ['c']]",
                "[[[['a']]]]",
                "[1] \"a\" \"b\"",
                "c(x = \"a\")"
            })
    void otherPrintedValuesAreRefusedForTheirBrackets(String cell) {
        assertThatThrownBy(() -> Cell.labels(cell)).hasMessageContaining("brackets");
    }

    @Property(seed = "1", tries = 300)
    void aListInJsonGivesBackItsItems(
            @ForAll @Size(max = 5)
                    List<@Chars({'a', 'é', '"', '\'', '\\', ',', '[', ']', ')'}) @StringLength(min = 1, max = 5) String>
                            items) {
        assertThat(Cell.names(Json.compact(items))).isEqualTo(items);
    }

    @Property(seed = "1", tries = 2000)
    void anyCellIsReadOrRefused(
            @ForAll @Chars({'c', '1', '.', '"', '\'', '\\', ',', '[', ']', '(', ')', ' '}) @StringLength(max = 8)
                    String cell) {
        try {
            assertThat(Cell.labels(cell)).doesNotContain("");
        } catch (InputException e) {
            assertThat(e).hasMessageContaining("brackets");
        }
    }

    @Test
    void speechKeepsItsOwnBracketsAndLosesItsCodes() {
        assertThat(Cell.words("[laughs] xxx, n|dog YYY:N www. xxxl [sighs]"))
                .containsExactly("[laughs]", "n|dog", "xxxl", "[sighs]");
        assertThat(Cell.names("[+animate]")).containsExactly("[+animate]");
        assertThat(Cell.words("[=! sings]")).containsExactly("[=", "sings]");
        assertThat(Cell.words("('cause) I")).containsExactly("('cause)", "I");
    }

    @Test
    void onlyAWholeCellIsMissing() {
        for (String missing : List.of("", "NA", "N/A", "NaN")) {
            assertThat(Cell.name(missing)).isEmpty();
            assertThat(Cell.labels(missing)).isEmpty();
            assertThat(Cell.number(missing)).isNaN();
        }
        assertThat(Cell.name("Nan")).isEqualTo("Nan");
        assertThat(Cell.labels("BA NA")).containsExactly("BA", "NA");
        assertThat(Cell.labels("['nan', 'None']")).containsExactly("nan", "None");
        assertThat(Cell.labels("character(0)")).isEmpty();
    }

    @Test
    void agesAreMonths() {
        assertThat(ages(AgeColumn.presumingMonths(), "2;03", "18,5", "216", "NA"))
                .containsExactly(27, 18.5, 216, Double.NaN);
        assertThat(ages(AgeColumn.inUnits(AgeColumn.DAYS_PER_MONTH), "547.875", "1;06"))
                .containsExactly(18, 18);
        assertThat(ages(AgeColumn.inAnyUnit(), "730", "2.9", "2.10")).containsExactly(730, 2.9, 2.1);
        assertThat(ages(AgeColumn.inAnyUnit(), "2.9", "2.11", "3.57")).containsExactly(2.9, 2.11, 3.57);
    }

    @Test
    void agesInDoubtAreRefused() {
        assertThatThrownBy(() -> ages(AgeColumn.presumingMonths(), "217")).hasMessageContaining("--age-unit days");
        assertThatThrownBy(() -> ages(AgeColumn.presumingMonths(), "2.9", "2.10"))
                .hasMessageContaining("2.9 and 2.10");
        assertThatThrownBy(() -> ages(AgeColumn.inAnyUnit(), "2.10", "3", "2.9"))
                .hasMessageContaining("2;10");
        assertThatThrownBy(() -> ages(AgeColumn.inAnyUnit(), "2;06", "3")).hasMessageContaining("one way");
        assertThatThrownBy(() -> ages(AgeColumn.inAnyUnit(), "-1")).hasMessageContaining("not an age");
    }

    private static double[] ages(AgeColumn column, String... cells) {
        double[] ages = Arrays.stream(cells).mapToDouble(column::read).toArray();
        column.finish();
        return ages;
    }

    @Test
    void wideLettersSpellTheSameLabel() {
        assertThat(new Spellings().of(List.of("gong", "Ｇｏｎｇ", "1", "０１", "ph", "pʰ")))
                .containsExactly("gong", "gong", "1", "1", "ph", "pʰ");
    }
}
