package dev.wordlearn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.LearnerKind;
import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.Values;
import dev.wordlearn.learner.WordLearner;
import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabCommandsTest {
    @TempDir
    Path folder;

    private List<Object> design;
    private List<Object> speech;

    /** A plugin whose counts fade each time that their word is heard. */
    public static final class Recency implements LearnerKind {
        private static final Parameter KEPT =
                Parameter.number("kept", 1, "The share kept.").between(0, 1).searched(0, 1);

        @Override
        public String name() {
            return "recency";
        }

        @Override
        public List<Parameter> parameters() {
            return List.of(KEPT);
        }

        @Override
        public WordLearner create(PreparedCorpus trials, Values values) {
            Corpus corpus = trials.corpus();
            return new Counts(corpus, values.number(KEPT), new double[corpus.wordCount() * corpus.referentCount()]);
        }
    }

    private record Counts(Corpus corpus, double kept, double[] table) implements WordLearner {
        @Override
        public void hear(int pair) {
            for (int word : corpus.wordsOf(pair)) {
                int row = word * corpus.referentCount();
                for (int referent = 0; referent < corpus.referentCount(); referent++) {
                    table[row + referent] *= kept;
                }
                for (int referent : corpus.referentsOf(pair)) {
                    table[row + referent]++;
                }
            }
        }

        @Override
        public double strength(int word, int referent) {
            return table[word * corpus.referentCount() + referent];
        }

        @Override
        public WordLearner copy() {
            return new Counts(corpus, kept, table.clone());
        }

        @Override
        public void reset(long seed) {
            Arrays.fill(table, 0);
        }
    }

    @BeforeEach
    void writeFiles() throws IOException {
        design = List.of(
                "--trials",
                Files.writeString(folder.resolve("trials.csv"), """
                        condition,trial,words,objects
                        =easy,1,dax wug,cup dog
                        =easy,2,dax,cup
                        hard,1,dax,dog
                        hard,2,dax,cup
                        """),
                "--tests",
                Files.writeString(folder.resolve("tests.csv"), """
                        condition,item,word,correct_object,objects,response_counts
                        =easy,1,dax,cup,cup dog,9 3
                        hard,1,dax,cup,cup dog,8 4
                        """));
        speech = List.of(
                "--corpus",
                Files.writeString(
                        folder.resolve("speech.csv"), "utterance,objects\nthe dog,dog cup\nthe dog,dog\nthe cup,cup\n"),
                "--gold",
                Files.writeString(folder.resolve("gold.csv"), "word,object\ndog,dog\ncup,cup\n"));
    }

    @Test
    void theManualsCommandsRunOnItsFiles() throws IOException {
        DocPage page = new DocPage("docs/experiments.md");
        List<String> names = List.of("export.csv", "trials.csv", "tests.csv");
        for (int block = 0; block < names.size(); block++) {
            Files.writeString(
                    folder.resolve(names.get(block)), page.blocks("csv").get(block));
        }

        for (String command : String.join("", page.blocks("sh"))
                .replaceAll("\\\\\n *", "")
                .lines()
                .toList()) {
            Cli.ok(Arrays.stream(command.split(" "))
                    .skip(1)
                    .map(word -> word.matches(".*\\.csv|fits|study") ? folder.resolve(word) : word)
                    .toList());
        }

        assertThat(Cli.rows(folder.resolve("fits/ranking.csv"), "rank")).hasSize(4);
        assertThat(Cli.rows(folder.resolve("study/parameters.csv"), "rule")).hasSize(2 * (3 + 1));
        assertThat(Cli.rows(folder.resolve("study/recovery.csv"), "generator")).hasSize(2 * 2 * 2 * 2);
        assertThat(Cli.rows(folder.resolve("simulated.csv"), "first-recall")).hasSize(8);
    }

    @Test
    void theDesignsManualRuns() throws IOException {
        for (String command : String.join("", new DocPage("docs/designs.md").blocks("sh"))
                .lines()
                .toList()) {
            Cli.ok(Arrays.stream(command.split(" "))
                    .skip(1)
                    .map(word -> word.matches(".*\\.(csv|html)") ? folder.resolve(word) : word)
                    .toList());
        }

        assertThat(Files.readString(folder.resolve("findings.csv")))
                .contains("selection,fas,,referent,new object,0.95");
        assertThat(Files.readString(folder.resolve("findings.html"))).contains("retention: its object", "1.00*");
        assertThat(Files.readAllLines(folder.resolve("lists.csv")))
                .hasSize(1 + (3 * 2 + 2) * 54)
                .anyMatch(row -> row.startsWith("fas,lambda=0.1 lapse=0.2,2x2,"));
    }

    @ParameterizedTest
    @CsvSource({"word-comp", "pursuit"})
    void aSavedLearnerSitsAnExperimentAndIsFitted(String rule) throws IOException {
        Path saved = folder.resolve("child.wl");
        Path heard = Files.writeString(folder.resolve("heard.csv"), "utterance,objects\n" + "dax,dog\n".repeat(40));
        Cli.ok("learn --rule " + rule + " --corpus", heard, "--save", saved);

        assertThat(Cli.ok("experiment --json --from", saved, design)
                        .json()
                        .get("mean_predicted")
                        .asDouble())
                .isLessThan(0.3);
        assertThat(Cli.ok("experiment --json --rule " + rule, design)
                        .json()
                        .get("mean_predicted")
                        .asDouble())
                .isGreaterThan(0.45);
        assertThat(Cli.ok("fit --objective likelihood --from", saved, design, "--out", folder.resolve("fit"))
                        .out())
                .contains(rule, "lapse=");
    }

    @Test
    void anExperimentRunsWithNoFiles() {
        assertThat(Cli.ok("experiment").out()).contains("Yu and Smith", "2x2", "3x3", "4x4");
    }

    @Test
    void anExperimentWritesPredictionsAndResponsesWithWhatMadeThem() throws IOException {
        Path out = folder.resolve("out.csv");
        Path responses = folder.resolve("responses.csv");

        JsonNode json = Cli.ok(
                        "experiment --rule counts --participants 7 --json",
                        design,
                        "--out",
                        out,
                        "--responses",
                        responses)
                .json();

        assertThat(json.get("weighted_sse").asDouble()).isCloseTo((1 / 144.0 + 1 / 36.0) / 2, within(1e-12));
        assertThat(json.get("r").asDouble()).isCloseTo(1, within(1e-12));
        assertThat(json.get("log_likelihood").asDouble()).isNegative();
        assertThat(Files.readString(out)).contains("'=easy,1,dax,cup,0.6666666666666666,0.75");
        assertThat(Cli.rows(responses, "chosen"))
                .hasSize(14)
                .last()
                .extracting("participant", "condition")
                .containsExactly("7", "hard");
        assertThat(folder.resolve("responses.csv.meta.json"))
                .content()
                .contains("\"input\"", "\"seed\" : 1", "choice-exponent");
    }

    @Test
    void aFitWritesTheSameBytesOnAnyThreadsAndItsValuesRunAgain() throws IOException {
        List<Object> fit =
                List.of("fit --rule fas,counts,fas+pbv --set fas.alpha=10 --folds 2 --participants 5", design);

        Cli printed = Cli.ok(fit, "--threads 1 --out", folder.resolve("one"));
        Cli.ok(fit, "--threads 3 --out", folder.resolve("three"));

        assertThat(printed.out()).contains("cross-validated in 2 folds", "fas+pbv");
        assertThat(printed.err()).contains("Fitting pbv (3 of 3)");
        for (String file : List.of("fits.csv", "fits.csv.meta.json", "predictions.csv", "ranking.csv", "report.html")) {
            assertThat(folder.resolve("one/" + file)).hasSameBinaryContentAs(folder.resolve("three/" + file));
        }
        List<Map<String, String>> fits = Cli.rows(folder.resolve("one/fits.csv"), "fold");
        assertThat(fits).extracting("fold").containsExactly("all", "1", "2", "all", "1", "2", "all", "1", "2");
        Map<String, String> mixture = fits.get(6);
        CharSequence inOneArgument = CharBuffer.wrap(mixture.get("set") + " " + mixture.get("fixed"));
        JsonNode again = Cli.ok("experiment --rule fas+pbv --participants 5 --json", design, "--set", inOneArgument)
                .json();
        assertThat(again.get("weighted_sse").asDouble()).isEqualTo(Double.parseDouble(mixture.get("weighted_sse")));
    }

    @Test
    void aFitHoldsConditionsOutUnlessToldNotTo() throws IOException {
        List<Object> fit = List.of("fit --rule counts", design, "--out");
        assertThat(Cli.ok(fit, folder.resolve("usual")).out())
                .contains("cross-validated in 2 folds", "Baselines: chance 0.0451");

        Cli inSample = Cli.ok(fit, folder.resolve("none"), "--folds none --json");
        assertThat(inSample.json().get("ranked_by").asText()).isEqualTo("in_sample_loss");
        assertThat(inSample.json().at("/baselines/mean").asDouble()).isCloseTo(1 / 576.0, within(1e-12));
        assertThat(inSample.err()).contains("No learner beats the baselines");
        assertThat(Cli.rows(folder.resolve("none/ranking.csv"), "rank").get(0))
                .containsAllEntriesOf(Map.of("k", "0", "aic", "", "bic", "", "loss_low", ""));
    }

    @Test
    void recoverSaysWhenItsThresholdWasTuned() throws IOException {
        assertThat(Cli.ok("recover --rule counts", speech).out()).contains("F 1.0000", "tuned on the gold lexicon");
        for (String fixed : List.of("--threshold 0.9", "--theta 0.9")) {
            JsonNode json =
                    Cli.ok("recover --rule counts --json", fixed, speech).json();

            assertThat(json.get("threshold_tuned_on_gold").asBoolean()).isFalse();
            assertThat(List.of("precision", "recall", "threshold"))
                    .map(name -> json.get(name).asDouble())
                    .containsExactly(1.0, 0.5, 0.9);
        }
    }

    @Test
    void recoverReadsSpeechAsLearnDoes() throws IOException {
        Path gold = Files.writeString(folder.resolve("pairs.csv"), "word,object\ndog,dog\nball,ball\n");
        Path clean = Files.writeString(folder.resolve("clean.csv"), "utterance,objects\na dog,dog ball\na ball,ball\n");
        Path table = Files.writeString(
                folder.resolve("roles.csv"),
                "speaker_role,said,objects\nMother,a dog,dog;ball\nTarget_Child,dog,ball\nFather,A ball!,ball\n");
        Path lines = Files.writeString(folder.resolve("speech.jsonl"), """
                {"utterance": "a dog", "scene": [["dog"], ["ball"]]}
                {"utterance": "a ball", "scene": [["ball"]]}
                """);
        String recover = "recover --rule counts --threshold 0.4 --json --gold";
        JsonNode expected = Cli.ok(recover, gold, "--corpus", clean).json().get("thresholds");

        assertThat(Cli.ok(recover, gold, "--corpus", lines).json().get("thresholds"))
                .isEqualTo(expected);
        assertThat(Cli.ok(recover, gold, "--utterance-column said --corpus", table)
                        .json()
                        .get("thresholds"))
                .isEqualTo(expected);
        assertThat(Cli.ok(recover, gold, "--utterance-column said --roles all --corpus", table)
                        .json()
                        .get("thresholds"))
                .isNotEqualTo(expected);
        assertThat(Cli.ok(recover, gold, "--corpus", clean).err()).isEmpty();
        assertThat(Cli.run(
                                recover,
                                gold,
                                "--corpus",
                                Files.writeString(folder.resolve("bare.csv"), "utterance\na dog\n"))
                        .err())
                .contains("gives no objects for 1 of its 1 utterances");
    }

    @Test
    void theResponsesOfAnExperimentAreReadBackAsPeoples() throws IOException {
        Path trials = Files.writeString(folder.resolve("shown.csv"), "words,objects\na b,x y\na,x\n");
        Path tests = Files.writeString(folder.resolve("asked.csv"), "word,correct_object\na,x\nb,y\n");
        Path responses = folder.resolve("answers.csv");
        Cli.ok(
                "experiment --rule counts --participants 2000 --trials",
                trials,
                "--tests",
                tests,
                "--responses",
                responses);

        JsonNode json = Cli.ok("experiment --rule counts --json --trials", trials, "--tests", responses)
                .json();

        assertThat(json.get("weighted_sse").asDouble()).isLessThan(0.002);
        assertThat(json.get("noise_floor").asDouble()).isBetween(0.0002, 0.0003);
    }

    @Test
    void aPluginLearnerWorksInAllThreeCommands() throws IOException {
        Path jar = folder.resolve("recency.jar");
        try (JarOutputStream entries = new JarOutputStream(Files.newOutputStream(jar))) {
            entries.putNextEntry(new JarEntry("META-INF/services/" + LearnerKind.class.getName()));
            entries.write(Recency.class.getName().getBytes(UTF_8));
        }
        List<Object> plugin = List.of("--json --rule recency --plugin", jar);

        JsonNode experiment =
                Cli.ok("experiment --set kept=0.5", plugin, design).json();
        JsonNode fit =
                Cli.ok("fit", plugin, design, "--out", folder.resolve("fits")).json();

        assertThat(experiment.get("weighted_sse").asDouble()).isCloseTo(0, within(1e-12));
        assertThat(experiment.get("plugin_sha256").asText()).hasSize(64);
        assertThat(Double.parseDouble(fit.at("/ranking/0/set").asText().replace("kept=", "")))
                .isCloseTo(0.5, within(1e-3));
        assertThat(Cli.ok("recover", plugin, speech).json().at("/tuned/f").asDouble())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "experiment --lambda 0.1:1:20000 | more than the limit",
                "experiment --rule pbv --lambda 0.1 | unknown parameter 'lambda'",
                "experiment --participants 0 | participants must be from 1",
                "fit --rule fas | give --out DIR",
                "fit --folds 1 --out OUT | at least two folds",
                "fit --rule fas --free exclusivity --out OUT | fas.exclusivity cannot act",
                "fit --rule pbv --free +choice-exponent --out OUT | pbv.choice-exponent cannot act",
                "fit --rule fas,counts --set exclusivity=2 --out OUT | fas.exclusivity cannot act",
                "fit --rule pursuit --free smoothing --out OUT | pursuit.smoothing cannot act",
                "experiment --rule fas --set exclusivity=2 | fas.exclusivity cannot act",
                "experiment --rule fas,word-comp --theta 0.5,0.6 | fas.theta cannot act",
                "experiment --rule fas+pursuit --set smoothing=0.1 | pursuit.smoothing cannot act",
                "fit --rule pursuit --set smoothing=0.1 --out OUT | pursuit.smoothing cannot act",
                "fit --rule fas --theta 0.5 --out OUT | fas.theta cannot act",
                "recover --threads 0 | threads must be",
                "recover --set lapse=0.1 | lapse cannot act",
                "fit --folds absent.csv --out OUT | absent.csv: no such file",
                "recover --rule fas+might | has no lexicon",
                "recover --threshold 2 | threshold must be from 0 to 1"
            })
    void misuseGetsOneMessageAndWritesNothing(String command, String message) {
        Path out = folder.resolve("fits");

        Cli result = command.endsWith("OUT")
                ? Cli.run(command.replace("OUT", ""), out, design)
                : Cli.run(command, command.startsWith("recover") ? speech : design);

        assertThat(result.status()).isEqualTo(Main.BAD_INPUT);
        assertThat(result.err()).contains(message).hasLineCount(1);
        assertThat(out).doesNotExist();
    }

    @Test
    void aValueIsTakenIfItActsInAnyLearnerOrTest() throws IOException {
        Cli.ok("experiment --rule fas --set choice=luce,recall --set exclusivity=2", design);
        Cli.ok("experiment --design selection --rule pbv --set choice-exponent=2 --participants 2");
        assertThat(Cli.run("experiment --design retention --rule pbv --set choice-exponent=2")
                        .err())
                .contains("pbv.choice-exponent cannot act");

        // So that experiment takes each learner's cell back.
        Cli.ok("fit --rule counts,pbv --set exclusivity=2 --participants 2", design, "--out", folder);
        assertThat(Cli.rows(folder.resolve("fits.csv"), "fixed"))
                .extracting(row -> row.get("rule") + ":" + row.get("fixed"))
                .containsOnly("counts:", "pbv:exclusivity=2");
    }

    @Test
    void theRuleIsOneOptionInEveryCommand() {
        for (String command : List.of("learn", "sweep", "experiment", "fit", "recover")) {
            assertThat(Cli.ok(command, "--help").out()).containsPattern("--rule=NAME +word-comp, fas,");
        }
        assertThat(Cli.ok("paper --help").out()).doesNotContain("--rule=");
        assertThat(Cli.ok("experiment --set rule=counts").out()).startsWith("counts on");
    }

    @Test
    void recoverGivesTheSameOnAnyNumberOfThreads() {
        assertThat(Cli.ok("recover --rule pbv --json --threads 1", speech))
                .isEqualTo(Cli.ok("recover --rule pbv --json --threads 2", speech));
    }
}
