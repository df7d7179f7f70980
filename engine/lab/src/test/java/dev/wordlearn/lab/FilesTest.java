package dev.wordlearn.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.lab.internal.recovery.Recovery;
import dev.wordlearn.lab.internal.recovery.Speech;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Referent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these tables a slash ends a line. */
class FilesTest {
    private static final String TRIALS_HEADER = "condition,trial,words,objects/";
    private static final String TRIALS = TRIALS_HEADER + "A,1,a b,x y/A,2,a,x/B,1,a,x y";
    private static final String TESTS_HEADER =
            "condition,item,word,correct_object,objects,response_counts,human_accuracy,n_subjects/";
    private static final String TESTS = TESTS_HEADER + "A,1,a,x,x y,3 1,0.75,4/B,1,a,x,x y,1 1,0.5,2";

    private static final Referent DOG = Referent.of("dog");
    private static final Referent CUP = Referent.of("cup");

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void filesAsSpreadsheetsSaveThemAreTheSameDesign() throws IOException {
        Design clean = design(TRIALS, TESTS);
        Design saved = design(
                "\uFEFFMy study\r/\r/Condition;Trial;Words;Objects\r/A;1;a  b;y x\r/;;;\r/B;1;a;x y\r/A;2;a;x\r/",
                "Word\tCorrect object\tObjects\tCondition\tResponse counts/a\tx\tx y\tA\t3 1/a\tx\tx y\tB\t1 1");

        assertThat(saved.fingerprint()).isEqualTo(clean.fingerprint());
        assertThat(warnings).isEmpty();
    }

    @Test
    void theLeastThatWillDoIsOneConditionTestedOnAllItsObjects() throws IOException {
        Design design = design("words,objects/bosa 猫,🐈 =cup/bosa,🐈 z", "word,correct_object/bosa,🐈");

        assertThat(Experiment.of(design, Model.of("counts"))
                        .predict(Progress.NONE)
                        .predicted())
                .containsExactly(0.5);
        assertThat(design.hasHumanData()).isFalse();
    }

    @Test
    void anAccentMayBeSpeltEitherWayAndAnEmptyCellAsNa() throws IOException {
        Design composed =
                design(TRIALS_HEADER + "\u00e9,1,\u00f1,x/\u00e9,2,\u00f1,", TESTS_HEADER + "\u00e9,1,\u00f1,x");
        Design mixed = design(
                TRIALS_HEADER + "e\u0301,1,n\u0303,x/\u00e9,2,\u00f1,NA",
                TESTS_HEADER + "\u00e9,1,\u00f1,x,NA,NA,NA,NA");

        assertThat(mixed.conditions()).isEqualTo(composed.conditions());
    }

    @Test
    void whatIsReorderedLeftOutOrDoubtfulIsReported() throws IOException {
        Design design = design(
                TRIALS_HEADER + "A,10,a,x/A,9,a b,x y/B,1,a,x", TESTS_HEADER + "A,1,a,x,x y,,0.5,4/A,2,c,x,x y,,NA,4");

        assertThat(design.conditions().get(0).trials()).isEqualTo(RivalsTest.trials("a b:x y", "a:x"));
        assertThat(warnings)
                .map(warning -> warning.substring(folder.toString().length() + 1))
                .containsExactly(
                        "trials.csv: the rows are not in the order of their trial numbers, and the numbers were followed (conditions: A)",
                        "tests.csv: items whose word or correct object is in no trial of their condition: 1 (line 3)",
                        "tests.csv: items with no human accuracy, left out of the SSE: 1 (line 3)",
                        "tests.csv: conditions with trials but no test items, left out: 1 (B)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "C,1,a,x,x y | :2: condition 'C' has no trials",
                "A,1,a,x,y z | :2: the display lacks the correct object 'x'",
                "A,1,a,z | :2: the display lacks the correct object 'z'",
                "A,1,a,x,x y x | :2: the display holds the object 'x' twice",
                "A,1,a,x,x X | :2: the display holds the object 'x' twice",
                "A,1,a,x,y x,14 6,0.7 | :2: the human accuracy is 0.7, but the response counts give 'x' 6 of 20",
                "A,1,a,x,,,1/A,2,a,x,,,0 | : repeats its questions with accuracies of 0 and 1",
                "A,1,NaN,x | :2: the word is missing",
                "NA,1,a,x | :2: the condition is missing",
                "A,1,a,x/A,1.0,b,y | :3: this condition already has an item '1'",
                "A,1,a b,x | :2: the word 'a b' holds a space",
                "A,1,,x | :2: the word is missing",
                "A,1,a,x/,2,a,x | :3: the condition is missing",
                "A,1,a,x/A,1,b,y | :3: this condition already has an item '1'",
                "A,1,a,x,,1 2 | :2: response counts follow the order of the display",
                "A,1,a,x,x y,1 2 3 | :2: there are 3 response counts for 2",
                "A,1,a,x,x y,0.5 0.5 | :2: in column 'response_counts', the response count '0.5' is not a whole number",
                "A,1,a,x,x y,,75 | :2: the human accuracy is 75.0; give a proportion",
                "A,1,a,x,x y,,high | :2: 'high' in column 'human_accuracy'",
                "A,1,a,x,,,1,4/A,2,b,y,,,1,5 | :3: n_subjects is 5",
                "A,1,a,x,,,1,4/B,1,a,x,,,1 | : only one of conditions 'A' and 'B' has a number of subjects",
                "`` | : has no rows"
            })
    void aFaultyTestIsRefusedWithItsLine(String rows, String message) {
        assertThatThrownBy(() -> design(TRIALS, TESTS_HEADER + rows))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(folder.resolve("tests.csv") + message);
    }

    @Test
    void aColumnUnderAnotherNameIsPointedOutAndNamedTrialsKeepTheirOrder() throws IOException {
        Design design = design(TRIALS_HEADER + "A,t9,a,x/A,t10,b,y", "word,correct_object,choices/a,x,x z");

        assertThat(design.conditions().get(0).trials()).isEqualTo(RivalsTest.trials("a:x", "b:y"));
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("columns that are not read: choices", " or objects or ");
    }

    @Test
    void twoRowsForOneTrialAreRefused() {
        assertThatThrownBy(() -> design(TRIALS + "/A,1,b,y", TESTS))
                .hasMessageContaining("trials.csv:5: condition 'A' has this trial's number on line 2 too");
    }

    @Test
    void everyObjectNeedsFeaturesOfItsOwn() throws IOException {
        Features onlyX = Features.read(file("features.csv", "object,feature/x,round/x,red"), UTF_8);

        assertThat(onlyX.referents(List.of("x")).get(0).features()).containsExactly("red", "round");
        assertThatThrownBy(() -> Design.read(
                        file("trials.csv", TRIALS), file("tests.csv", TESTS), Map.of(), onlyX, UTF_8, warnings::add))
                .hasMessageEndingWith("trials.csv:2: no features are given for the object 'y'");
        assertThatThrownBy(() -> Features.read(file("features.csv", "object,features/x,round red/y,red round"), UTF_8))
                .hasMessageContaining("features.csv: objects 'x' and 'y' have the same features");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "A,1 | : condition 'B' is in no fold",
                "A,1/B,1 | : cross-validation needs conditions in at least two folds",
                "A,1/B,2/A,2 | :4: condition 'A' is already in fold 1",
                "A,1/B,NA | :3: a fold needs a name",
                "A,1/B,01 | : cross-validation needs conditions in at least two folds",
                "A,1/B,All | :3: a fold needs a name"
            })
    void faultyFoldsAreRefused(String rows, String message) {
        assertThatThrownBy(() -> Folds.read(
                        design(TRIALS, TESTS), file("folds.csv", "condition,fold/" + rows), UTF_8, warnings::add))
                .hasMessageStartingWith(folder.resolve("folds.csv") + message);
    }

    @Test
    void aLexiconIsScoredOnEveryPairAndTheLowestBestThresholdIsChosen() throws IOException {
        Speech speech = Speech.read(
                List.of(
                        Pair.of("the dog", DOG, CUP),
                        Pair.of("the dog dog", DOG),
                        Pair.of("the cup", CUP),
                        Pair.of("hello")),
                file("gold.csv", "word,object/dog,DOG/cup,cup/Cup!,cup./cat,cat"),
                UTF_8,
                warnings::add);
        Recovery recovery = new Recovery(speech, Model.of("counts"), RunOptions.defaults());

        List<Recovery.Score> scores = recovery.tune(Progress.NONE).scores();

        // the: 1/2 for each object; dog: 2/3 and 1/3; cup: 1.
        assertThat(scores.get(49)).isEqualTo(new Recovery.Score(0.49, 2 / 4.0, 2 / 3.0, 4 / 7.0, 4));
        assertThat(Recovery.best(scores)).isEqualTo(new Recovery.Score(0.5, 1, 2 / 3.0, 0.8, 2));
        assertThat(recovery.score(1, Progress.NONE)).isEqualTo(new Recovery.Score(1, Double.NaN, 0, 0, 0));
        assertThat(recovery.lexicon(0.5).rows().get().toList())
                .isEqualTo(List.of(List.of("cup", "cup", 1.0, 1.0, true), List.of("dog", "dog", 2 / 3.0, 1.0, true)));
        assertThat(warnings).singleElement().asString().endsWith("which count as missed: 1 (cat cat)");
    }

    @Test
    void labelsAreOneAcrossAllTheFilesAndKeepTheirFirstSpelling() throws IOException {
        Design clean = Design.read(
                file("trials.csv", "condition,words,objects/Easy,01 Bosa,Cup fern/Easy,01,Cup/02,01,fern"),
                file("tests.csv", "condition,word,correct_object,objects/Easy,01,Cup,Cup fern/02,01,fern,"),
                Map.of(),
                Features.read(file("features.csv", "object,features/Cup,+round red/fern,-round red"), UTF_8),
                UTF_8,
                warnings::add);
        Design typed = Design.read(
                file("trials.csv", "condition,words,objects/Easy,01 Bosa!,Cup fern/easy,1,cup./02,1.0,Fern"),
                file("tests.csv", "condition,word,correct_object,objects/EASY,1,cup,CUP Fern/2.0,1?,FERN,NaN"),
                Map.of(),
                Features.read(file("features.csv", "object,features/cup,+round;red/FERN,-round/fern.,Red"), UTF_8),
                UTF_8,
                warnings::add);
        Folds folds = Folds.read(typed, file("folds.csv", "condition,fold/easy,1/2,2/EASY,1.0"), UTF_8, warnings::add);

        assertThat(typed.fingerprint()).isEqualTo(clean.fingerprint());
        assertThat(folds.byCondition()).isEqualTo(Map.of("Easy", "1", "02", "2"));
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s,%s",
                "%s, %s",
                "%s;%s",
                "[\"\"%s\"\",\"\"%s\"\"]",
                "['%s', '%s', None]",
                "[%s %s]",
                "c(%s, %s)"
            })
    void aListIsReadHoweverItIsPrinted(String form) throws IOException {
        String list = '"' + form + '"';

        Design printed = design(
                TRIALS.replace("a b", list.formatted("a", "b")).replace("x y", list.formatted("x", "y")),
                TESTS.replace("x y", list.formatted("x", "y")).replace("3 1", list.formatted("3.0", "1")));

        assertThat(printed.conditions()).isEqualTo(design(TRIALS, TESTS).conditions());
    }

    @Test
    void aLabelThatAPrintedListGaveASpaceCanBeTested() throws IOException {
        Design design = design("words,objects/['ice cream'],['a cone']", "word,correct_object/Ice cream,a cone");

        assertThat(design.conditions().get(0).items()).containsExactly(Item.of("1", "ice cream", "a cone", List.of()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "T1 T10 T2 | :4: trial 'T2' comes after 'T10', so the order is in doubt",
                "T1 t01 | :3: trial 't01' comes after 'T1'",
                "b1_t2 b2_t1 b1_t3 | :4: trial 'b1_t3' comes after 'b2_t1'",
                "2 NA 1 | :3: only some trials have a number",
                "practice 2 1 | :3: only some trials have a number",
                "T1 2 | :3: only some trials have a number"
            })
    void trialsWhoseOrderIsInDoubtAreRefused(String names, String message) {
        assertThatThrownBy(() -> named(names)).hasMessageStartingWith(folder.resolve("trials.csv") + message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"warm1 warm2 T1", "b1_t9 b1_t10 b2_t1", "one two three", "NA NA NaN", "01 2.0 3"})
    void trialsThatAreInOrderAreKept(String names) throws IOException {
        assertThat(named(names).conditions().get(0).trials())
                .containsExactly(Trial.of("w0", "x"), Trial.of("w1", "x"), Trial.of("w2", "x"));
    }

    @Test
    void trialsThatAreListedForEachParticipantAreHeardOnce() throws IOException {
        String trials = "subject,words,objects/1,a b,x y/1,a,x/2,a b,y x/2,a,x";
        String tests = "word,correct_object/a,x";

        assertThat(design(trials, tests).conditions().get(0).trials())
                .containsExactly(Trial.of("a b", "x y"), Trial.of("a", "x"));
        assertThat(warnings).isEmpty();
        assertThatThrownBy(() -> design(trials + "/3,a,x/3,a b,x y", tests))
                .hasMessageContaining("trials.csv:6: this participant's trials differ");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "accuracy | 1,a,x,x y,1/1,b,y,x y,0/2,b,y,y x,0/2,a,x,y x,0/3,a,x,x y,NA | ,0.5 | ,0",
                "correct | 1,a,x,x y,TRUE/1,b,y,x y,false/02,b,y,x y,True/2,a,x,x y,true | ,1 | ,0.5",
                "chosen | 1,a,x,x y,X/1,b,y,x y,x/2,a,x,y x,x/2,b,y,y x,y | 2 0, | 1 1,"
            })
    void aRowForEachParticipantIsPooled(String answer, String rows, String first, String second) throws IOException {
        String trials = "words,objects/a b,x y";
        Design averaged = design(
                trials,
                "word,correct_object,objects,response_counts,human_accuracy,n_subjects/a,x,x y,%s,2/b,y,x y,%s,2"
                        .formatted(first, second));

        Design pooled = design(trials, "Participant ID,word,correct_object,objects," + answer + "/" + rows);

        assertThat(pooled.conditions()).isEqualTo(averaged.conditions());
        assertThat(warnings).noneMatch(warning -> warning.contains("not read"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "1,,a,x,x y,x/2,,a,x,x z,x | : the participants of condition '1' differ",
                "1,q,a,x,,x/2,q,a,x,,x/3,q,b,y,,x | : item 'q' of condition '1' is not the same question",
                "1,,a,x,x y,z | :2: the display lacks the chosen object 'z'",
                "1,,a,x,x y,y,1 | :2: the participant chose 'y' where 'x' is correct, but is scored 1.0",
                "1,,a,x,,x/NA,,a,x,,x | :3: the participant is missing"
            })
    void rowsThatCannotBePooledAreRefused(String rows, String message) {
        assertThatThrownBy(() -> design(
                        "words,objects/a b,x y z", "subject,item,word,correct_object,objects,chosen,correct/" + rows))
                .hasMessageStartingWith(folder.resolve("tests.csv") + message);
    }

    @Test
    void anAccuracyMayBeRoundedBesideItsCounts() {
        assertThat(new Item("1", "a", "x", List.of("x", "y"), 0.67, List.of(2, 1)).humanAccuracy())
                .isEqualTo(0.67);
    }

    @Test
    void goldPairsFindTaggedWordsAndReferentsOfSeveralFeatures() throws IOException {
        Speech speech = Speech.read(
                List.of(
                        Pair.of("dog:V", Referent.of("furry", "big")),
                        Pair.of("dog:N", DOG),
                        Pair.ofFeatures(List.of("dog:N", "cup:N"), List.of("cup", "dog"))),
                file("gold.csv", "word,object/Dog,\"Furry, big\"/cup:n,cup"),
                UTF_8,
                warnings::add);

        assertThat(speech.gold())
                .containsExactly(new Speech.Entry("cup:N", "cup"), new Speech.Entry("dog:N", "big,furry"));
        assertThat(warnings).isEmpty();
    }

    private Design named(String names) throws IOException {
        StringBuilder trials = new StringBuilder("trial,words,objects");
        int word = 0;
        for (String name : names.split(" ", -1)) {
            trials.append("/%s,w%d,x".formatted(name, word++));
        }
        return design(trials.toString(), "word,correct_object/w0,x");
    }

    private Design design(String trials, String tests) throws IOException {
        return Design.read(file("trials.csv", trials), file("tests.csv", tests), warnings::add);
    }

    private Path file(String name, String lines) throws IOException {
        return Files.writeString(folder.resolve(name), lines.replace('/', '\n'));
    }
}
