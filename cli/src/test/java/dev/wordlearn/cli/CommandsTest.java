package dev.wordlearn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
    @TempDir
    Path folder;

    @Test
    void resumingWithSkipEqualsTheUnbrokenRun() {
        Path snapshot = folder.resolve("half.snapshot");
        String model = "--rule fas --novelty 0.5 --min-distinct 2";
        Cli.ok("learn --pairs 300", model, "--scores", folder.resolve("whole.csv"));
        Cli.ok("learn --pairs 120", model, "--save", snapshot);
        Cli.ok("learn --skip 120 --pairs 180 --resume", snapshot, "--scores", folder.resolve("resumed.csv"));

        assertThat(folder.resolve("resumed.csv")).hasSameBinaryContentAs(folder.resolve("whole.csv"));
        assertThat(Cli.run("learn --lambda 0.1 --resume", snapshot).err()).contains("was saved with lambda 5.0E-6");
        assertThat(Cli.ok("show", snapshot, "YOU").out()).contains("you:N: frequency", "second_person#0");
        assertThat(Cli.run("show", snapshot, "yuo").err()).contains("did you mean", "you:N");
        assertThat(Cli.ok("similar", snapshot, "he").out()).contains("him:N");
    }

    @Test
    void aSweepsRowEqualsLearnAtThatSetting() throws IOException {
        Path grid = folder.resolve("grid.csv");
        Cli.ok("sweep --pairs 300 --lambda 1e-7:1e-1:11:log --uncertainty 0,1 --out", grid);
        Map<String, String> row = Cli.rows(grid, "rule").get(14);
        assertThat(Cli.ok("learn --json --pairs 300 --uncertainty 1 --lambda", row.get("lambda"))
                        .json()
                        .get("mean_score")
                        .asDouble())
                .isCloseTo(Double.parseDouble(row.get("mean_score")), within(1e-12));
    }

    @Test
    void aKilledSweepIsFinishedToTheSameBytes() throws Exception {
        String grid = "sweep --pairs 500 --threads 1 --lambda 1e-7:1e-1:1500:log --out";
        Path killed = folder.resolve("killed.csv");
        Process sweep =
                Cli.process("-Xmx512m", grid, killed).redirectErrorStream(true).start();
        while (sweep.isAlive() && !(Files.exists(killed) && Files.size(killed) > 2_000)) {
            Thread.sleep(5);
        }
        sweep.toHandle().destroyForcibly();
        sweep.waitFor();
        assertThat(new String(sweep.getInputStream().readAllBytes(), UTF_8))
                .contains("without SIMD lanes, because Java was started without");

        assertThat(Cli.ok(grid, killed).out()).doesNotContain("; 0 were", "; 1,500 were");
        Cli.ok(grid, folder.resolve("whole.csv"));
        assertThat(killed).hasSameBinaryContentAs(folder.resolve("whole.csv"));
    }

    @Test
    void aConfigFileSetsTheRunAndFlagsOverrideIt() throws IOException {
        Path config = Files.writeString(
                folder.resolve("config.ini"), "[A]\nlambda=-1\npower=1\nalignment-method=1\nmaxtime=40\n");
        assertThat(Cli.ok("learn --json --config", config).out())
                .contains(
                        "\"rule\":\"ref-comp\"", "\"arithmetic\":\"authors\"", "\"lambda_power\":1.0", "\"pairs\":40");
        assertThat(Cli.ok("learn --json --rule fas --lambda 0.5 --pairs 9 --config", config)
                        .out())
                .contains("\"rule\":\"fas\"", "\"pairs\":9")
                .doesNotContain("lambda_power");
    }

    @Test
    void aConvertedCorpusAndItsLexiconGiveTheSameRun() throws IOException {
        Cli.ok("corpus --pairs 200 --to pairs --out", folder.resolve("a.dev"));
        Cli.ok("lexicon --pairs 200 --out", folder.resolve("a.csv"));
        assertThat(Cli.ok("learn --json --corpus", folder.resolve("a.dev"), "--lexicon", folder.resolve("a.csv"))
                        .json()
                        .get("input"))
                .isEqualTo(Cli.ok("learn --json --pairs 200").json().get("input"));
        assertThat(Cli.ok("corpus", folder.resolve("a.dev")).out()).containsPattern("utterances read +200");
    }

    @ParameterizedTest
    @CsvSource({
        "counts,v.vec",
        "svd --dim 4,v.bin",
        "skipgram --dim 8 --sample 0 --threads 1,v.vec",
        "cbow --dim 8 --sample 0 --threads 1,v.bin"
    })
    void everyMethodPutsWordsOfLikeCompanyTogether(String method, String name) throws IOException {
        Path text = Files.writeString(
                folder.resolve("text.txt"),
                "Pet the cat softly.\nPet the dog softly.\nDrive a car fast.\nDrive a bus fast.\n".repeat(500));
        Path vectors = folder.resolve(name);
        Cli.ok("embed", text, "--method", method, "--out", vectors);

        assertThat(Cli.ok("similar", vectors, "cat --top 1").out()).contains("dog");
        Path ratings = Files.writeString(
                folder.resolve("ratings.tsv"), "cat\tdog\t9\ncat\tbus\t1\ncat\temu\t5\ncat\tpet\t4\n");
        assertThat(Cli.ok("evaluate", vectors, ratings).out())
                .containsPattern("spearman (1.0|0.5)000, covering 3 of 4");
        assertThat(Cli.ok("analogy", vectors, "cat dog car").out()).contains("bus");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            learn --corpus absent.txt | absent.txt: no such file
            learn --lambda NaN | lambda must be a finite number
            learn --lambda 0,5 | takes one value
            learn --rule best | unknown rule 'best'
            learn --pairs 0 | pairs must be from 1 to
            learn --min-length 5 --max-length 2 | min-length 5 is above
            learn --pairs 5 --min-length 99 | gives no pairs
            learn --corpus pom.xml --scores pom.xml | is also an input
            sweep --lambda 1:2:0 --out never.csv | is empty
            paper --rule fas | all four rules
            show pom.xml a | not a wordlearn snapshot
            embed pom.xml --method cbow --variance 0.5 --out never.vec | does not apply
            """)
    void badInputGetsOneLineAndStatusTwo(String command, String message) {
        Cli result = Cli.run(command);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains(message);
        assertThat(result.out()).isEmpty();
    }

    @Test
    void everyCommandsHelpHasAnExample() {
        assertThat(Main.commandLine("").getSubcommands().keySet())
                .hasSize(16)
                .allSatisfy(command ->
                        assertThat(Cli.ok(command, "--help").out()).contains("Example", "wordlearn " + command));
    }

    @Test
    void runningOutOfHeapOrDiskIsOneLineToo() throws Exception {
        assumeTrue(new File("/dev/full").exists(), "there is no /dev/full");
        Map<String, ProcessBuilder> failures = Map.of(
                "WORDLEARN_OPTS=-Xmx", Cli.process("-Xmx16m", "learn"),
                "standard output could not be written",
                        Cli.process("-Xmx256m", "--version").redirectOutput(new File("/dev/full")));
        for (String message : List.copyOf(failures.keySet())) {
            Process process = failures.get(message).start();
            assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8))
                    .hasLineCount(1)
                    .contains(message);
            assertThat(process.waitFor()).isEqualTo(1);
        }
    }
}
