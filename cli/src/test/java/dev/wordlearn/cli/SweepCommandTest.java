package dev.wordlearn.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.RowRule;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.Term;
import dev.wordlearn.simulation.Grid;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepCommandTest {
    @TempDir
    Path folder;

    Path grid;

    /** At a gain of 1 it is word competition. */
    public static final class Scaled implements RowRule {
        private static final Parameter GAIN =
                Parameter.number("gain", 1, "Scales every alignment.").above(0);

        @Override
        public String label() {
            return "scaled";
        }

        @Override
        public List<Parameter> parameters() {
            return List.of(GAIN);
        }

        @Override
        public Term alignment(Term evidence) {
            return evidence.over(evidence.sumOverWords()).times(Term.of(GAIN));
        }
    }

    @BeforeEach
    void writeInput() throws IOException {
        grid = folder.resolve("grid.csv");
        Files.writeString(folder.resolve("speech.csv"), """
                child,age,utterance
                Bo,31,dog
                Ann,23,cup
                Ann,20,ball
                Ann,21,dog
                Ann,24,ball cup
                Bo,30,cup
                Bo,32,ball
                """);
        Files.writeString(folder.resolve("lexicon.csv"), "word,feature\nball,toy\ndog,pet\ncup,mug\n");
    }

    @Test
    void everyDeclaredParameterIsAnOptionAndAColumn() {
        Cli.ok("sweep", input(), "--out", grid);
        String help = Cli.ok("sweep --help").out();
        Stream.concat(Settings.PARAMETERS.stream(), Grid.PAIR_PARAMETERS.stream())
                .forEach(parameter -> {
                    assertThat(help).contains("--" + parameter.name());
                    assertThat(Cli.rows(grid, "run").get(0)).containsKey(parameter.column());
                });
    }

    @Test
    void aPluginsParameterIsSweptResumedAndTakenFromRows() throws IOException {
        List<Object> sweep =
                List.of("sweep", input(), "--lambda 0.001 --rule word-comp,scaled --set gain=1:3:3 --out", grid);
        Cli.ok(sweep, "--plugin", plugin("first"));
        List<Map<String, String>> rows = Cli.rows(grid, "run");
        assertThat(column(rows, "gain")).containsExactly("", "1.0", "2.0", "3.0");
        assertThat(score(rows.get(1))).isCloseTo(score(rows.get(0)), within(1e-12));
        assertThat(learned("--lambda 0.001 --rule scaled --set scaled.gain=3 --plugin", plugin("first")))
                .isEqualTo(score(rows.get(3)))
                .isGreaterThan(score(rows.get(2)));

        Path again = folder.resolve("again.csv");
        Cli.ok("sweep", input(), "--settings", grid, "--plugin", plugin("first"), "--out", again);
        assertThat(again).hasSameBinaryContentAs(grid);

        Files.write(grid, Files.readAllLines(grid).subList(0, 3));
        assertThat(Cli.run(sweep, "--plugin", plugin("second")).err()).contains("differs in plugins");
        assertThat(Cli.ok(sweep, "--plugin", plugin("first")).out()).contains("2 were there");
        assertThat(grid).hasSameBinaryContentAs(again);
        assertThat(Cli.run("learn", input(), "--set gain=2 --plugin", plugin("first"))
                        .err())
                .contains("gain is not a parameter of word-comp");
    }

    @Test
    void noiseAndForgettingGiveWhatLearnDoesFromTheSameSeed() throws IOException {
        Cli.ok("sweep", input(), "--seed 7 --absent 0,0.5 --distractors 0,2 --decay 0,0.3 --out", grid);
        List<Map<String, String>> rows = Cli.rows(grid, "run");
        assertThat(column(rows, "mean_score")).hasSize(8).doesNotHaveDuplicates();
        assertThat(score(rows.get(7))).isEqualTo(learned("--seed 7 --absent 0.5 --distractors 2 --decay 0.3"));
        assertThat(score(rows.get(7))).isNotEqualTo(learned("--seed 8 --absent 0.5 --distractors 2 --decay 0.3"));
    }

    /** A word heard alone is learned at once, so Ann learns ball, dog, cup and Bo learns cup, dog, ball. */
    @Test
    void eachChildHasItsAgesAndItsAgreementWithTheNorms() throws IOException {
        Path norms = Files.writeString(folder.resolve("norms.csv"), "word,age\nball,14\ndog,16\ncup,19\nmoon,20\n");
        Path words = folder.resolve("words.csv");
        Cli result = Cli.ok(
                "sweep", input(), "--by child --orders 2 --every 2 --norms", norms, "--per-word", words, "--out", grid);
        assertThat(result.err()).contains("1 of the 4 words");
        List<Map<String, String>> rows = Cli.rows(grid, "run");
        assertThat(column(rows, "child")).containsExactly("Bo", "Bo", "Ann", "Ann");
        assertThat(column(rows, "first_age")).containsExactly("30.0", "", "20.0", "");
        assertThat(column(rows, "last_age")).containsExactly("32.0", "", "24.0", "");
        assertThat(column(rows, "norms_words")).containsOnly("3");
        assertThat(Double.parseDouble(rows.get(0).get("norms_rho"))).isCloseTo(-1, within(1e-12));
        assertThat(Double.parseDouble(rows.get(2).get("norms_rho"))).isCloseTo(1, within(1e-12));
        assertThat(column(Cli.rows(folder.resolve("grid.curves.csv"), "run"), "age"))
                .containsExactly("31.0", "32.0", "", "", "21.0", "24.0", "", "");
        assertThat(Cli.rows(words, "run").get(7))
                .containsAllEntriesOf(Map.of("child", "Ann", "word", "cup", "first_heard_age", "23.0"));
    }

    @Test
    void aRunsAgreementDoesNotDependOnItsNeighbours() throws IOException {
        Path norms = Files.writeString(folder.resolve("norms.csv"), "word,age\nball,14\ndog,16\ncup,19\n");
        Path alone = folder.resolve("alone.csv");
        Path rows = Files.writeString(
                folder.resolve("rows.csv"), "rule,lambda\nfas,1e-6\nword-comp,1e-6\nfas,1\nword-comp,0.011\n");
        Cli.ok("sweep", input(), "--threads 1 --settings", rows, "--norms", norms, "--out", grid);
        Cli.ok("sweep", input(), "--lambda 0.011 --norms", norms, "--out", alone);
        Map<String, String> wanted = Cli.rows(alone, "run").get(0);
        wanted.remove("run");
        assertThat(Cli.rows(grid, "run").get(3)).containsAllEntriesOf(wanted);
        assertThat(column(Cli.rows(grid, "run"), "norms_rho").get(1)).isNotEqualTo(wanted.get("norms_rho"));
    }

    @Test
    void curvesFitASmallHeapOnManyThreads() throws Exception {
        Path speech =
                Files.writeString(folder.resolve("speech.txt"), "ball dog\nball cup\ndog cup\ncup\n".repeat(5_000));
        ProcessBuilder command = Cli.process(
                "-Xmx48m",
                "sweep --lambda 1e-6:1e-2:32:log --every 1 --threads 16 --corpus",
                speech,
                "--lexicon",
                folder.resolve("lexicon.csv"),
                "--out",
                grid);
        command.environment().put("JDK_JAVA_OPTIONS", "-XX:ActiveProcessorCount=16 --add-modules=jdk.incubator.vector");
        Process sweep = command.redirectErrorStream(true).start();
        String printed = new String(sweep.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(sweep.waitFor()).as(printed).isZero();
        try (Stream<String> lines = Files.lines(folder.resolve("grid.curves.csv"))) {
            assertThat(lines.count()).isEqualTo(1 + 32 * 20_000);
        }
    }

    @Test
    void aBetaBelowTheFeaturesIsThatRowsError() {
        assertThat(Cli.run("sweep", input(), "--beta 2,100 --out", grid).status())
                .isEqualTo(1);
        List<Map<String, String>> rows = Cli.rows(grid, "run");
        assertThat(rows.get(0).get("error")).contains("3 features, more than beta = 2");
        assertThat(rows.get(0).get("mean_score")).isEmpty();
        assertThat(score(rows.get(1))).isBetween(0.0, 1.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sweep | needs --out
            learn --set lambda | NAME=VALUE
            learn --set lamda=1 | unknown parameter 'lamda'
            learn --set lambda=1,2 | lists and ranges are for sweep
            learn --set lambda=1 --lambda 2 | given twice
            learn --set rule=fas --rule pmi | given twice
            learn --set min-length=1 --min-length 2 | given twice
            learn --set fas.lambda=1 | not a parameter of word-comp
            sweep --every 2 --out - | curves cannot go beside it
            """)
    void refuses(String command, String message) {
        Cli result = Cli.run(command, input());
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    private List<Object> input() {
        return List.of("--corpus", folder.resolve("speech.csv"), "--lexicon", folder.resolve("lexicon.csv"));
    }

    private double learned(Object... options) throws IOException {
        return Cli.ok("learn --json", input(), List.of(options))
                .json()
                .get("mean_score")
                .asDouble();
    }

    /** The version only changes the jar's bytes. */
    private Path plugin(String version) throws IOException {
        Path jar = folder.resolve(version + ".jar");
        if (!Files.exists(jar)) {
            try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
                zip.setComment(version);
                zip.putNextEntry(new ZipEntry("META-INF/services/" + RowRule.class.getName()));
                zip.write(Scaled.class.getName().getBytes(StandardCharsets.UTF_8));
            }
        }
        return jar;
    }

    private static List<String> column(List<Map<String, String>> rows, String name) {
        return rows.stream().map(row -> row.get(name)).toList();
    }

    private static double score(Map<String, String> row) {
        return Double.parseDouble(row.get("mean_score"));
    }
}
