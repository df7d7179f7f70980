package dev.wordlearn.corpora;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Referent;
import dev.wordlearn.learner.Selection;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A corpus's cells mean what they do in any table. */
class CellsTest {
    private static final List<Selection> ALL = List.of(Selection.ALL);
    private static final String GERMAN = "die Katze hat einen kleinen Ball/wo ist denn deine Mütze/";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '»', quoteCharacter = '`', textBlock = """
            a.csv » utterance/"['the', 'goat']"/"c(""a"", NA)"/NA/ » the goat, a
            a.csv » utterance/"Look, a goat!"/look 01 ?/1.0/ » Look a goat, Look 01, 01
            a.jsonl » {"words": ["Goat!", null, NaN, 2.0]}/{"words": "goat 2"}/{"words": 2.0} » Goat 2, Goat 2, 2
            a.csv » gloss,utterance_id,token_order/goat,1,2/the,1,1/no,2,1/no,2,2/ » the goat, no no
            a.csv » gloss,utterance_id,transcript_id/a,1,1/b,2,1/c,1,2/d,NA,2/e,NA,2/ » a, b, c, d, e
            a.jsonl » {"gloss": "a", "utterance_id": 1}/{"gloss": "b", "utterance_id": 1.0} » a b
            a.csv » gloss/pat xxx goat/yyy/www./ » pat goat
            a.jsonl » {"words": ["pat", "xxx"]} » pat
            a.txt » pat:V xxx:N Pat! www/yyy/ » pat:V Pat!
            a.dev » SENTENCE: pat xxx/SEM_REP: ,x;/ » pat
            a.cha » @Participants:\tMOT Mother/*MOT:\tpat yyy www ./%mor:\tv|pat n|yyy n|www ./@End/ » pat:V
            """)
    void theWordsAre(String name, String text, String words) {
        assertThat(String.join(", ", Samples.lines(source(name, text)))).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '»', quoteCharacter = '`', textBlock = """
            gloss,utterance_id/a,1/b,2/c,1/ » a.csv:4: the utterance_id 1 was met before
            gloss,token_order/a,1/ » rows are tokens
            gloss/"['a', 'b'"/ » a.csv:2: '['a', 'b'' in column 'gloss' has the brackets
            gloss,age/a,547.875/ » a.csv:2: the age '547.875' as an age in months is over 18 years
            gloss,age/a,2.9/b,2.10/ » a.csv: ages such as 2.9 and 2.10
            gloss,child/a,Anne/b,/c,Ben/ » a.csv:3: other rows of the file have a child
            gloss,child,speaker_role/a,Anne,Target_Child/b,NA,Mother/ » a.csv:3: other rows
            """)
    void whatWouldBeMisreadIsRefused(String text, String message) {
        assertThatThrownBy(() -> Input.of(source("a.csv", text)).readByChild(ALL))
                .hasMessageContaining(message);
    }

    @Test
    void theFirstSpellingHoldsAcrossFiles() {
        source("1.csv", "words,objects/Dax,Cup. fern/");
        source("2.csv", "words,objects/dax!,\"['cup', 'Fern']\"/dax,NA/");
        Pair first = Pair.of("Dax", Referent.of("Cup"), Referent.of("fern"));
        assertThat(pairs(Source.of(folder))).containsExactly(first, first, Pair.of("Dax"));
    }

    @Test
    void featuresKeepTheirPunctuation() {
        assertThat(pairs(source(
                        "a.csv", "words,scene/a,\"+round,what?;-round\"/a,\"[['+Round', 'what?'], ['-round']]\"/")))
                .hasSize(2)
                .containsOnly(Pair.of("a", Referent.of("+round", "what?"), Referent.of("-round")));
    }

    @Test
    void aRowForEachObjectIsOnePair() {
        assertThat(pairs(source("a.csv", "utterance_id,words,object/1,a dax,cup/1,a dax,fern/")))
                .containsExactly(Pair.of("a dax", Referent.of("cup"), Referent.of("fern")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '»', textBlock = """
            NA,11,5/NA,12,5/NA,11.0,5 » 11 2, 12 1
            Robin,11,5/Robin,52,6 » 11/Robin 1, 52/Robin 1
            Robin,11,5/Robin,11,6/Kit,12,6 » 5/11/Robin 1, 6/11/Robin 1, Kit 1
            NA,11,5/NA,11,6 » 5/11 1, 6/11 1
            NA,11,5/Robin,11,5/Rob,11,5 » Robin 3
            Robin,11,5/robin,NA,NA » Robin 2
            NA,NA,NA/NA,NA,NA » a 2
            """)
    void anIdDecidesWhoAChildIs(String rows, String children) {
        Source source = source(
                "a.csv",
                "gloss,age,target_child_name,target_child_id,corpus_id/dog,20," + rows.replace("/", "/dog,20,"));
        assertThat(Input.of(source).readByChild(ALL).stream()
                        .map(child ->
                                child.child() + " " + child.corpora().get(0).size())
                        .collect(Collectors.joining(", ")))
                .isEqualTo(children);
    }

    @Test
    void agesHaveTheUnitThatIsGivenAndWordsAloneNeedNone() {
        Source days = source("a.csv", "gloss,age/dog,730.5/dog,2;06/");
        assertThat(ages(days.with("age-unit", "days"))).containsExactly(24, 30);
        assertThat(ages(source("b.csv", "gloss,age/dog,2.5/").with("age_unit", "Years")))
                .containsExactly(30);
        assertThat(Samples.lines(days)).hasSize(2);
        Source conllu = source("a.conllu", "# age = 730.5/1\tdog\tdog\tNOUN\t_\t_\t0\troot\t_\t_/");
        assertThatThrownBy(() -> ages(conllu)).hasMessageContaining("--age-unit days");
        assertThat(ages(conllu.with("age-unit", "days"))).containsExactly(24);
    }

    @Test
    void theUnitAndTheLanguageAreRecordedOnlyWhenGiven() {
        Source source = source("a.csv", "gloss/dog/");
        assertThat(source.asMap()).containsOnlyKeys("corpus", "roles", "word_forms");
        assertThat(source.asMap()).containsOnlyKeys("corpus", "roles", "word_forms");
        Source given = source.with("age-unit", "days").with("language", "de");
        assertThat(given.asMap()).containsEntry("age_unit", "days").containsEntry("language", "de");
        assertThat(given.asMap()).containsEntry("age_unit", "days").containsEntry("language", "de");
    }

    @Test
    void aChildesDbExportGivesItsChildrenTheirAges() {
        Source warren = Source.of(Samples.shared("data/tables/childesdb-Warren.csv"));
        assertThatThrownBy(() -> ages(warren)).hasMessageContaining("--age-unit days");
        Map<String, Double> ages = Input.of(warren.with("age-unit", "days")).readByChild(ALL).stream()
                .collect(Collectors.toMap(
                        Input.Reading::child, child -> child.heard().get(0).ageMonths(0)));
        assertThat(ages)
                .hasSize(20)
                .containsAllEntriesOf(Map.of("Alfred", 30.0, "Megan", 18.0, "Wendy", 24.0, "Sandra", 74.0));
    }

    @Test
    void theBuiltInLexiconIsNotAppliedToSpeechThatItHardlyKnows() {
        Source german = source("de.txt", GERMAN);
        assertThatThrownBy(() -> Input.of(german).read(ALL)).hasMessageContainingAll("de.txt", "--language");
        Tally counted = Input.of(german).forEachPair(pair -> true);
        assertThat(counted.warnings()).anyMatch(warning -> warning.contains("built-in lexicon is English"));
        assertThatThrownBy(counted::lexicon).hasMessageContaining("--language");
        assertThat(featuresOfHat(german.with("language", "de"))).containsExactly("hat");
        assertThat(featuresOfHat(german.with("language", "en"))).hasSizeGreaterThan(1);
        assertThat(featuresOfHat(source("a.csv", "gloss,language/hat,deu/").with("language", "en")))
                .containsExactly("hat");
        assertThat(Input.of(source("b.csv", "words,objects/zim vorn,cup/"))
                        .corpus(Selection.ALL)
                        .size())
                .isOne();
    }

    @Test
    void englishNeitherHidesAForeignFileNorFallsByItsFirstWords() {
        Source english = source("b.txt", "zim vorn/" + "the dog has a ball/".repeat(200));
        assertThat(Input.of(english).corpus(Selection.ALL.withPairs(1)).size()).isOne();
        source("a.txt", GERMAN.repeat(20));
        assertThatThrownBy(() -> Input.of(Source.of(folder)).read(ALL)).hasMessageContaining("a.txt: the built-in");
    }

    @Test
    void aLexiconTableMakesItsWordsAndFeaturesOne() {
        Lexicon lexicon = Lexicons.read(
                Samples.write(folder, "a.csv", "word,feature\nBall,Toy\nball,round\n01,toy\nlook!,see\n"));
        assertThat(lexicon.meaning("ball").orElseThrow().referent()).isEqualTo(Referent.of("Toy", "round"));
        assertThat(lexicon.meaning("1").orElseThrow().referent()).isEqualTo(Referent.of("Toy"));
        assertThat(lexicon.meaning("look")).isPresent();
        assertThatThrownBy(() -> Lexicons.read(Samples.write(folder, "b.csv", "word,feature\nball,NA\n")))
                .hasMessageContaining("b.csv:2: a feature has no name");
    }

    @Test
    void punctuationInALexiconTableMakesNoSecondWord() {
        List<String> notes = new ArrayList<>();
        Path file = Samples.write(folder, "a.csv", "word,feature\ngong.,loud\ngong,round\nno,no\nno!,no!\n");
        Lexicon lexicon = Lexicons.read(file, StandardCharsets.UTF_8, notes::add);
        assertThat(lexicon.meaning("gong").orElseThrow().referent()).isEqualTo(Referent.of("loud", "round"));
        assertThat(notes).containsExactly(file + ":2: 'gong.' is taken for 'gong'");
        assertThat(lexicon.meaning("no").orElseThrow().referent()).isEqualTo(Referent.of("no"));
        assertThat(lexicon.meaning("no!").orElseThrow().referent()).isEqualTo(Referent.of("no!"));
        assertThatThrownBy(() -> Lexicons.read(Samples.write(folder, "b.csv", "word,feature,pos\nbat,a,N\nbat.,b,V\n")))
                .hasMessageContaining("b.csv:3: 'bat.' has two meanings");
    }

    @ParameterizedTest
    @CsvSource({"2.9, 2.10, 1, 1", "2.9, 2.10, 30000, 1", "2.9, 2.10, 30000, 2", "180, 540, 30000, 2"})
    void agesMeanTheSameHoweverFewPairsAreTaken(String early, String late, int rows, int threads) {
        Source source = source("a.csv", "gloss,age/" + ("dog," + early + "/").repeat(rows) + "dog," + late)
                .withThreads(threads);
        Selection first = Selection.ALL.withPairs(1);
        assertThatThrownBy(() -> Input.of(source).corpus(first)).hasMessageContainingAll(late, "--age-unit");
        assertThat(Input.of(source.with("age-unit", "months")).corpus(first).size())
                .isOne();
        Source sound =
                source("b.csv", "gloss,age/" + "dog,18/".repeat(rows + 1)).withThreads(threads);
        assertThat(Input.of(sound).read(List.of(first)).tally().utterances()).isOne();
    }

    @Test
    void aWorkbookBesideTextTablesIsCountedAndNotHeardAgain() {
        source("a.csv", "gloss/dog/");
        source("a.xlsx", "");
        assertThat(Samples.findings(Source.of(folder))).isEqualTo(Map.of("other_file", 1L));
    }

    private Source source(String name, String text) {
        return Source.of(Samples.write(folder, name, text.replace('/', '\n')));
    }

    private static List<Pair> pairs(Source source) {
        return Samples.pairs(new Input(source, Lexicon.EMPTY));
    }

    private static double[] ages(Source source) {
        return Input.of(source).read(ALL).heard().get(0).ages();
    }

    private static List<String> featuresOfHat(Source source) {
        Lexicon gold = Input.of(source).corpus(Selection.ALL).lexicon();
        return gold.meaning("hat").orElseThrow().referent().features();
    }
}
