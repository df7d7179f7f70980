package dev.wordlearn.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordlearn.corpora.Input;
import dev.wordlearn.corpora.Lexicons;
import dev.wordlearn.corpora.Source;
import dev.wordlearn.learner.Learner;
import dev.wordlearn.learner.Selection;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.Snapshot;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumeTest {
    private static final String SPEECH = "ball dog\ncup\ndog cup\nball cup dog\nball\ncup ball\ndog ball\n";
    private static final String LEXICON =
            "word,feature\nball,round\nball,toy\ndog,animal\ndog,pet\ncup,round\ncup,dish\n";

    @TempDir
    Path folder;

    private Path speech;
    private Path lexicon;
    private Path half;

    @BeforeEach
    void writeInput() throws IOException {
        speech = write("speech.txt", SPEECH);
        lexicon = write("lexicon.csv", LEXICON);
        half = folder.resolve("half.snapshot");
    }

    @Test
    void everyOptionLeftOutIsRememberedAndTheResultIsTheUnbrokenOne() throws IOException {
        StringBuilder table = new StringBuilder("said\n");
        table.append(SPEECH.replace("cup", "café").repeat(6));
        Path latin = Files.writeString(folder.resolve("said.csv"), table, StandardCharsets.ISO_8859_1);
        Files.writeString(lexicon, LEXICON.replace("cup", "café"), StandardCharsets.UTF_16LE);
        List<Object> options = List.of(
                "--corpus",
                latin,
                "--utterance-column said --encoding ISO-8859-1 --lexicon",
                lexicon,
                "--lexicon-encoding UTF-16LE --min-length 2 --uncertainty 1 --skip 1",
                "--absent 0.3 --distractors 1 --seed 7 --decay 0.05 --rule ref-comp");
        Cli.ok("learn", options, outputs("whole"));
        Cli.ok("learn --pairs 4 --save", half, options);
        Cli.ok("learn --pairs 3 --resume", half, "--save", half);

        JsonNode resumed = Cli.ok("learn --json --resume", half, outputs("resumed"), "--save", half)
                .json();
        assertThat(resumed.get("pairs").asInt()).isEqualTo(14);
        assertThat(resumed.get("skip").asInt()).isEqualTo(8);
        assertSameOutputs("whole", "resumed");

        byte[] finished = Files.readAllBytes(half);
        assertThat(Cli.ok("learn --resume", half, "--save", half, outputs("again"))
                        .err())
                .contains("is left to hear");
        assertSameOutputs("whole", "again");
        assertThat(half).hasBinaryContent(finished);
    }

    @Test
    void theSimulatedCorpusGoesOnWithItsSeed() throws IOException {
        Cli.ok("learn --seed 5 --pairs 60", outputs("whole"));
        Cli.ok("learn --seed 5 --pairs 25 --save", half);
        Cli.ok("learn --pairs 35 --resume", half, outputs("resumed"));
        assertSameOutputs("whole", "resumed");
    }

    @Test
    void thePlaceFollowsThePairsAndNotTheFilesName() throws IOException {
        Cli.ok("learn --corpus", speech, "--lexicon", lexicon, "--save", half);
        Path grown = write("grown.txt", SPEECH + "cup dog\nball\n");
        assertThat(pairs("--corpus", grown)).isEqualTo(9);
        assertThat(pairs("--corpus", write("other.txt", "cup dog\nball\ndog\n")))
                .isEqualTo(10);
        assertThat(pairs("--skip 5")).isEqualTo(9);
        assertThat(pairs("--skip 0")).isEqualTo(14);
        assertRefused("gives no pairs", "--skip 9");
    }

    @Test
    void inputThatWouldNotGoOnIsRefused() throws IOException {
        Cli.ok("learn --pairs 4 --corpus", speech, "--lexicon", lexicon, "--save", half);
        assertRefused("Give --skip 4", "--min-length 2");
        assertRefused("saved with decay 0", "--decay 0.1");
        assertRefused("cannot go on by child", "--by child");
        assertRefused("knows 'ball' where the corpus has 'ball:N'", "--corpus", write("tags.txt", "ball:N dog:N\n"));
        assertRefused("is also an input", "--scores", speech);
        assertRefused("is also an input", "--scores", lexicon);
        assertRefused("is also an input", "--scores", half);

        write("speech.txt", "dog\n" + SPEECH);
        assertRefused("Give --skip 4");
        assertThat(Cli.ok("learn --skip 4 --resume", half).err()).contains("will differ from an unbroken run");
        Files.delete(lexicon);
        assertRefused("name it with --lexicon");
        Files.delete(speech);
        assertRefused("name it with --corpus");
    }

    @Test
    void noOutputReplacesAFileInTheRememberedFolder() throws IOException {
        Path inside = Files.writeString(
                Files.createDirectory(folder.resolve("corpus")).resolve("day.log"), SPEECH);
        Cli.ok("learn --pairs 2 --format tagged --corpus", inside.getParent(), "--lexicon", lexicon, "--save", half);
        assertRefused("is also an input", "--scores", inside);
        assertThat(inside).hasContent(SPEECH);
    }

    @Test
    void ownScenesNeverGiveWayToWordNet() throws IOException {
        Path trials = write("trials.csv", "utterance,scene\nball dog,round;animal\nball,round\n");
        Cli.ok("learn --pairs 1 --corpus", trials, "--save", half);
        assertThat(Cli.ok("learn --json --resume", half)
                        .json()
                        .get("mean_score")
                        .isNull())
                .isTrue();
        assertThat(Cli.ok("learn --json --skip 1 --resume", half, "--lexicon", lexicon)
                        .json()
                        .get("mean_score"))
                .isEqualTo(Cli.ok("learn --json --corpus", trials, "--lexicon", lexicon)
                        .json()
                        .get("mean_score"));
        assertRefused("give --lexicon", "--corpus", speech);
    }

    @Test
    void aSnapshotWithNoNotesMustBeToldItsInput() throws IOException {
        Input input = new Input(Source.of(speech), Lexicons.read(lexicon));
        Snapshot.save(Learner.trainedOn(input.corpus(Selection.ALL.withPairs(3)), Settings.defaults()), half);
        assertRefused("name it with --corpus");
        assertRefused("name it with --lexicon", "--corpus", speech);
        assertThat(pairs("--skip 3 --corpus", speech, "--lexicon", lexicon)).isEqualTo(7);

        input = Input.of(Source.of(speech));
        Snapshot.save(Learner.trainedOn(input.corpus(Selection.ALL.withPairs(3)), Settings.defaults()), half);
        assertThat(pairs("--corpus", speech)).isEqualTo(7);
    }

    /** The fixture is from 1.0.0's {@code learn --min-length 2 --pairs 2}, and the score from its unbroken run. */
    @Test
    void aSnapshotOfTheFirstReleaseGoesOnToItsResult() throws IOException {
        Files.copy(Path.of(System.getProperty("wordlearn.root"), "cli/src/test/resources/learn-1.0.0.snapshot"), half);
        for (String place : List.of("", "--skip 2 --min-length 2")) {
            JsonNode result = Cli.ok("learn --json --resume", half, "--corpus", speech, "--lexicon", lexicon, place)
                    .json();
            assertThat(result.get("pairs").asInt()).isEqualTo(5);
            assertThat(result.get("mean_score").asDouble()).isCloseTo(0.8401331574160085, within(1e-12));
        }
        assertRefused("name it with --corpus");
        assertRefused("name it with --lexicon", "--corpus", speech);

        // It knows its place by its words, as it must where the built-in meanings have changed.
        assertThat(pairs("--corpus", speech, "--lexicon", write("richer.csv", LEXICON + "dog,furry\n")))
                .isEqualTo(5);
    }

    private int pairs(Object... options) throws IOException {
        return Cli.ok("learn --json --resume", half, List.of(options))
                .json()
                .get("pairs")
                .asInt();
    }

    private void assertRefused(String message, Object... options) {
        Cli result = Cli.run("learn --resume", half, List.of(options));
        assertThat(result.status()).as(result.err()).isEqualTo(Main.BAD_INPUT);
        assertThat(result.err()).contains(message);
    }

    private List<Object> outputs(String name) {
        return List.of(
                "--scores", folder.resolve(name + ".csv"), "--associations", folder.resolve(name + "-table.csv"));
    }

    private void assertSameOutputs(String first, String second) {
        for (String ending : List.of(".csv", "-table.csv")) {
            assertThat(folder.resolve(second + ending)).hasSameBinaryContentAs(folder.resolve(first + ending));
        }
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
