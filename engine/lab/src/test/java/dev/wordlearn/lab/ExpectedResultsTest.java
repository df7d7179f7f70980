package dev.wordlearn.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wordlearn.Progress;
import dev.wordlearn.lab.internal.recovery.Recovery;
import dev.wordlearn.lab.internal.recovery.Speech;
import org.hipparchus.util.MathArrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The right answers of separate implementations, on people's data. */
class ExpectedResultsTest {
    @ParameterizedTest
    @CsvSource({
        "counts, 1.628073761",
        "counts-softmax, 0.875890132",
        "fas, 0.473294356",
        "fas-lapse, 0.453695280",
        "word-comp, 0.483144767",
        "kachergis, 0.556154361",
        "kachergis-fading, 2.294143027",
        "rescorla-wagner, 0.566302751",
        "rescorla-wagner-absent, 1.433017993",
        "bayes-decay, 0.802027401",
        "bayes-decay-sharp, 0.825387222",
        "yurovsky-frank, 0.429793035",
        "yurovsky-frank-lapse, 0.403104217"
    })
    void aDeterministicLearnerMatchesEveryItem(String name, double weightedSse) {
        Predictions predictions = predict(name);

        assertThat(MathArrays.distanceInf(predictions.predicted(), expected(name)))
                .isLessThan(1e-9);
        assertThat(predictions.weightedSse()).isCloseTo(weightedSse, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({
        "kachergis-sampling, .008",
        "kachergis-sampling-choices, .013",
        "pbv, .015",
        "pbv-pooled, .018",
        "pursuit, .007",
        "pursuit-pooled, .010",
        "might, .011"
    })
    void aStochasticLearnerMatchesWithinSamplingNoise(String name, double tolerance) {
        double[] expected = expected(name);

        double rootMeanSquare = MathArrays.distance(predict(name).predicted(), expected) / Math.sqrt(expected.length);

        assertThat(rootMeanSquare).isLessThan(tolerance);
    }

    @Test
    void theLikelihoodAndTheNoiseFloorAreThePublishedOnes() {
        assertThat(predict("fas-lapse").logLikelihood()).isCloseTo(-64779.47484, within(1e-5));
        assertThat(Shared.lab().responseCount()).isEqualTo(31_266);
        assertThat(Shared.lab().noiseFloor()).isCloseTo(0.117, within(5e-4));
    }

    @ParameterizedTest
    @CsvSource({
        "counts, rollins, .50, .0612, .1765, .0909",
        "fas, rollins, .56, .1333, .4706, .2078",
        "word-comp, rollins, .45, .0976, .7059, .1714",
        "bayes-decay, rollins, .32, .3226, .2941, .3077",
        "counts, frank-tenenbaum-fernald, .50, .0452, .1951, .0734",
        "fas, frank-tenenbaum-fernald, .73, .1279, .2683, .1732",
        "word-comp, frank-tenenbaum-fernald, .97, .2400, .1463, .1818",
        "bayes-decay, frank-tenenbaum-fernald, .36, .2143, .2927, .2474"
    })
    void aLexiconIsRecovered(String rule, String corpus, double threshold, double precision, double recall, double f) {
        Recovery.Score best = recovery(rule, corpus).tune(Progress.NONE).tuned();

        assertThat(new double[] {best.threshold(), best.precision(), best.recall(), best.f()})
                .containsExactly(new double[] {threshold, precision, recall, f}, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource({"rollins, .36", "frank-tenenbaum-fernald, .23"})
    void pursuitRecoversALexiconAtItsPublishedThreshold(String corpus, double f) {
        assertThat(recovery("pursuit", corpus).score(0.78, Progress.NONE).f()).isCloseTo(f, within(0.02));
    }

    private static Recovery recovery(String rule, String corpus) {
        String stem = "data/speech/" + corpus;
        return new Recovery(
                Speech.read(Shared.pairs(stem + ".csv"), Shared.file(stem + "-gold.csv"), UTF_8, warning -> {}),
                Model.of(rule),
                RunOptions.defaults());
    }

    private static Predictions predict(String name) {
        String settings = "expected/lab/settings.csv";
        int row = Shared.column(settings, "case").indexOf(name);
        Model model = Model.of(Shared.column(settings, "rule").get(row))
                .withAll(Shared.column(settings, "set").get(row));
        return new Experiment(Shared.lab(), model, RunOptions.defaults().withParticipants(1000)).predict(Progress.NONE);
    }

    private static double[] expected(String name) {
        return Shared.column("expected/lab/" + name + ".csv", "predicted").stream()
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
