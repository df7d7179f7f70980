package dev.wordlearn.corpora;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.wordlearn.corpora.internal.readers.Chronology;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Meaning;
import dev.wordlearn.learner.Referent;
import dev.wordlearn.learner.Selection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who heard each pair, at what age, and in what order. */
class ChildrenTest {
    private static final List<Selection> ALL = List.of(Selection.ALL);
    private static final Lexicon OWN_NAMES = word -> Optional.of(Meaning.of(Referent.of(word)));

    @TempDir
    Path folder;

    @Test
    void filesSortAsPeopleNumberThem() {
        List<String> names = List.of("day/9", "day 2/1", "day1", "Day2", "day2b", "day010", "day99999999999999999999");
        names.forEach(name -> Samples.write(folder, name + ".txt", name.replace(' ', '_')));

        assertThat(Samples.lines(Source.of(folder)))
                .isEqualTo(names.stream().map(name -> name.replace(' ', '_')).toList());
    }

    @Test
    void aFoldersTranscriptsGoByAgeAndTheAgelessKeepTheirPlace() {
        chat("a/1.cha", "x", "Tam", "2;10.05", "third");
        chat("a/2.cha", "x", "Tam", "", "ageless");
        chat("a/3.cha", "x", "Tam", "1;11.", "first");
        chat("a/4.cha", "x", "Tam", "2;2.14", "second");
        chat("b/1.cha", "x", "Uwe", "1;0.0", "elsewhere");

        assertThat(Samples.lines(source())).containsExactly("first", "ageless", "second", "third", "elsewhere");
        assertThat(Samples.lines(Source.of(folder.resolve("a/1.cha"), folder.resolve("a/3.cha"))
                        .with("words", "spoken")))
                .as("named one by one")
                .containsExactly("third", "first");
        assertThat(input().read(ALL).heard().get(0).ages())
                .containsExactly(23, Double.NaN, 26 + 14 / 30.4375, 34 + 5 / 30.4375, 12);
    }

    @Test
    void namesakesAndNamelessChildrenStayApart() {
        chat("one/anne/year2/1.cha", "Leeds", "Anne", "2;0.", "b");
        chat("one/anne/year1/1.cha", "Leeds", "Anne", "3;0.", "c");
        chat("one/anne/year3/1.cha", "leeds", "ANNE", "1;0.", "a");
        chat("one/kid/1.cha", "Leeds", "", "2;0.", "d");
        chat("one/kid/2.cha", "Leeds", "", "2;1.", "e");
        chat("two/anne.cha", "York", "Anne", "2;0.", "f");
        chat("two/kid/1.cha", "York", "", "2;0.", "g");

        assertThat(speechByChild(ALL))
                .containsExactly(
                        entry("Leeds/Anne", "a b c"),
                        entry("Leeds/kid", "d e"),
                        entry("York/Anne", "f"),
                        entry("York/kid", "g"));
    }

    @Test
    void aNamelessTranscriptInAChildsOwnFolderIsThatChilds() {
        chat("liz/1.cha", "x", "Liz", "2;0.", "a");
        chat("liz/2.cha", "x", "CHI", "2;1.", "b");
        chat("visits/1.cha", "x", "Tam", "2;0.", "c");
        chat("visits/2.cha", "x", "", "2;1.", "d");

        assertThat(speechByChild(ALL)).containsExactly(entry("Liz", "a b"), entry("Tam", "c"), entry("visits", "d"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"@Types:\tcross, toyplay, TD\n", "@Birth of CHI:\t%d-JAN-2001\n"})
    void namelessTranscriptsThatCannotBeOneChildsAreNot(String header) {
        chat("amy.cha", "x", "", "2;0.", "a", header.formatted(1));
        chat("doug.cha", "x", "", "2;0.", "b", header.formatted(2));

        assertThat(speechByChild(ALL)).containsExactly(entry("amy", "a"), entry("doug", "b"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '»', quoteCharacter = '`', textBlock = """
            a.csv » Child,Age,utterance/Tam,30,c/Uwe,NA,x/Tam,"2;00.00",b/Tam,"12,5",a
            a.jsonl » {"child":"Tam","age":30,"utterance":"c"}/{"child":"Uwe","age":null,"utterance":"x"}/{"utterance":"b","child":"Tam","age":"2;0"}/{"child":"Tam","age":12.5,"utterance":"a"}
            a.conllu » # newdoc/# child_name = Tam/# speaker_age = 30/1 c _ _ _ _ _ _ _ _//# age = 24/1 b _ _ _ _ _ _ _ _//# age = 12.5/1 a _ _ _ _ _ _ _ _//# newdoc id = 2/# child = Uwe/1 x _ _ _ _ _ _ _ _
            """)
    void childrenAndAgesComeFromColumnsAndComments(String name, String text) {
        Samples.write(folder, name, text.replace('/', '\n').replaceAll(" (?=_)|(?<=\n1) ", "\t"));
        List<Input.Reading> children = input().readByChild(ALL);

        assertThat(speechByChild(ALL)).containsExactly(entry("Tam", "a b c"), entry("Uwe", "x"));
        assertThat(children.get(0).heard().get(0).ages()).containsExactly(12.5, 24, 30);
        assertThat(children.get(1).heard().get(0).ageMonths(0)).isNaN();
        assertThat(input().read(ALL).tally().warnings())
                .singleElement()
                .asString()
                .contains("--by child");
    }

    @Test
    void theSelectionAppliesToEachChild() {
        Samples.write(folder, "a.csv", "child,age,utterance\nTam,3,c\nTam,2,b\nTam,1,a\nUwe,1,x\nUwe,2,y\nVi,1,z");
        List<Selection> second = List.of(Selection.ALL.withSkip(1).withPairs(1));

        assertThat(speechByChild(second)).containsExactly(entry("Tam", "b"), entry("Uwe", "y"));
        assertThat(input().readByChild(second).get(0).tally().warnings())
                .singleElement()
                .asString()
                .contains("left out", "Vi");
    }

    @Test
    void byChildRefusesWhatItWouldHaveToGuess() {
        Samples.write(folder, "a.csv", "utterance\nball");
        assertThatThrownBy(() -> input().readByChild(ALL)).hasMessageContaining("mentions no child");

        Samples.write(folder, "a.csv", "child,age,utterance\nTam,two,ball");
        assertThatThrownBy(() -> input().readByChild(ALL)).hasMessageContainingAll("a.csv:2", "'two'", "2;03.15");
        assertThat(input().read(ALL).tally().warnings())
                .singleElement()
                .asString()
                .contains("'two'");
    }

    @Test
    void whatWasHeardIsOfThePairsSelected() {
        chat("1.cha", "x", "Tam", "1;0.", "skipped");
        chat("2.cha", "x", "Tam", "2;0.", "heard");
        chat("3.cha", "x", "Tam", "3;0.", "unreached");
        Heard heard = input().read(List.of(Selection.ALL.withSkip(1).withPairs(1)))
                .heard()
                .get(0);
        String file = folder.resolve("2.cha").toString();

        assertThat(heard.origin(0)).isEqualTo(new Origin(file, "MOT", "Mother", "Tam", 24));
        assertThat(heard.summary()).isEqualTo(file + "; speaker: Mother 1; child: Tam");
    }

    @Test
    void manchesterHasTwelveChildrenWhoOnlyGrowOlder() {
        List<Input.Reading> children =
                new Input(Source.of(Samples.shared("data/manchester")), OWN_NAMES).readByChild(ALL);

        assertThat(children)
                .extracting(Input.Reading::child)
                .containsExactly(
                        "Anne", "Aran", "Becky", "Carl", "Dominic", "Gail", "Joel", "John", "Liz", "Nicole", "Ruth",
                        "Warren");
        for (Input.Reading child : children) {
            double[] ages = child.heard().get(0).ages();
            assertThat(ages).isSorted();
            assertThat(ages[ages.length - 1] - ages[0]).isBetween(9.0, 14.0);
        }
    }

    private Map<String, String> speechByChild(List<Selection> selections) {
        Map<String, String> speech = new LinkedHashMap<>();
        for (Input.Reading child : input().readByChild(selections)) {
            Corpus corpus = child.corpora().get(0);
            List<String> words = new ArrayList<>();
            IntStream.range(0, corpus.size())
                    .forEach(pair -> words.addAll(corpus.pair(pair).words()));
            speech.put(child.child(), String.join(" ", words));
        }
        return speech;
    }

    private Source source() {
        return Source.of(folder).with("words", "spoken");
    }

    private Input input() {
        return new Input(source(), OWN_NAMES);
    }

    private void chat(String file, String corpus, String child, String age, String word, String... headers) {
        Samples.write(folder, file, """
                @Begin
                @Participants:\tCHI %s Target_Child, MOT Mother
                @ID:\teng|%s|CHI|%s||||Target_Child|||
                %s*MOT:\t%s .
                @End
                """.formatted(child, corpus, age, String.join("", headers), word));
    }

    @Test
    void namesSortAsPeopleNumberThem() {
        List<String> names =
                List.of("0", "00", "A/01.cha", "a/1.cha", "a/1a.cha", "a/2.cha", "a/10.cha", "a.b", "a-b/1", "a1", "B");
        List<String> backwards = new ArrayList<>(names);
        Collections.reverse(backwards);
        assertThat(Chronology.byName(backwards, name -> name)).isEqualTo(names);
    }
}
