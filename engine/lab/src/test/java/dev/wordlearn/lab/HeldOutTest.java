package dev.wordlearn.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wordlearn.Progress;
import dev.wordlearn.lab.internal.recovery.Recovery;
import dev.wordlearn.lab.internal.recovery.Speech;
import dev.wordlearn.simulation.development.Estimate;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In every condition here, counts with no lapse chooses rightly two times in three. */
class HeldOutTest {
    private static final List<Trial> TRIALS = List.of(Trial.of("a b", "x y"), Trial.of("a", "x"));
    private static final Model COUNTS = Model.of("counts");

    @Test
    void fiveFoldsAreTheDefaultAndFewerGroupsAreAFoldEach() {
        assertThat(fit(design(10, 11, 12, 13, 14, 15, 16)).folds().orElseThrow().names())
                .hasSize(5);

        FitResults two = fit(design(12, 16, 12, 16, 12, 16));
        Map<String, String> folds = two.folds().orElseThrow().byCondition();
        assertThat(two.rankedBy()).isEqualTo(RankedBy.HELD_OUT_LOSS);
        assertThat(folds.get("c0"))
                .isEqualTo(folds.get("c2"))
                .isEqualTo(folds.get("c4"))
                .isNotEqualTo(folds.get("c1"));
        assertThat(two.warnings()).isEmpty();
    }

    @Test
    void copiesOfResponsesGiveNoIntervalAndAreReportedAcrossChosenFolds() {
        Design copies = design(12, 16, 12, 16, 12, 16, 12, 16, 12, 16);
        assertThat(fit(copies).ranking().get(0).loss().hasInterval()).isFalse();

        Design three = design(12, 12, 16);
        assertThat(Fit.of(three, COUNTS)
                        .withFolds(Folds.of(three, Map.of("c0", "1", "c1", "2", "c2", "2")))
                        .run(Progress.NONE)
                        .warnings())
                .singleElement()
                .asString()
                .endsWith("flatters every learner: c0, c1");
    }

    @Test
    void theMeanBaselineComesFromTheOtherFolds() {
        // People score .6 and .8, so each fold's mean misses the other by .2.
        FitResults results = fit(design(12, 16));
        assertThat(results.baselines().chance()).isCloseTo((0.01 + 0.09) / 2, within(1e-12));
        assertThat(results.baselines().mean()).isCloseTo(0.04, within(1e-12));
        assertThat(results.cautions()).isEmpty();

        assertThat(fit(design(18, 19)).cautions()).singleElement().asString().startsWith("No learner beats");
        assertThat(Fit.of(design(9, 11), COUNTS.with("lapse", 1))
                        .run(Progress.NONE)
                        .beatsBaselines())
                .isFalse();
    }

    @Test
    void oneGroupHasNoRankingBySse() {
        FitResults results =
                Fit.of(design(13, 13), COUNTS.with("lapse", 1), Model.of("fas")).run(Progress.NONE);

        assertThat(results.rankedBy()).isEqualTo(RankedBy.NOTHING);
        assertThat(results.cautions().get(0)).startsWith("There is no ranking");
        assertThat(results.rankingTable().rows().get().map(row -> (Object) row.get(0)))
                .containsOnlyNulls();
        assertThat(results.ranking()).map(one -> one.fit().model().name()).containsExactly("counts", "fas");
        assertThat(results.ranking().get(0).bic()).isNaN();
    }

    @Test
    void oneGroupIsRankedByBicWithItsResponsesCountedOnce() {
        FitResults results = Fit.of(design(14, 14, 14), Model.of("fas"), COUNTS.with("lapse", 0))
                .withObjective(Objective.LIKELIHOOD)
                .run(Progress.NONE);
        Standing counts = results.ranking().get(0);
        Standing fas = results.ranking().get(1);

        assertThat(results.rankedBy()).isEqualTo(RankedBy.BIC);
        assertThat(fas.loss().value()).isLessThan(counts.loss().value());
        assertThat(counts.bic()).isCloseTo(-2 * (14 * Math.log(2 / 3.0) + 6 * Math.log(1 / 3.0)), within(1e-9));
        double deviance = -2 * (14 * Math.log(0.7) + 6 * Math.log(0.3));
        assertThat(fas.aic()).isCloseTo(2 * 3 + deviance, within(1e-3));
        assertThat(fas.bic()).isCloseTo(3 * Math.log(20) + deviance, within(1e-3));
        assertThat(results.beatsBaselines()).isTrue();
    }

    @Test
    void aParameterIsFreedOnlyWhereItActs() {
        FitResults results = Fit.of(design(12, 16), COUNTS, Model.of("no-comp").with("choice", "recall"))
                .withFree("exclusivity")
                .run(Progress.NONE);

        assertThat(results.fits().get(0).overall().set()).isEmpty();
        assertThat(results.fits().get(1).overall().set()).startsWith("exclusivity=");
    }

    /** Whole fits, to people whose accuracy varies over conditions from .4 to .8, so that the best prediction is .6. */
    @ParameterizedTest
    @ValueSource(ints = {8, 20})
    void theIntervalOfAHeldOutLossHoldsTheLossOnNewConditions(int conditions) {
        SplittableRandom random = new SplittableRandom(1);
        int people = 10_000;
        int studies = 150;
        int held = 0;
        for (int study = 0; study < studies; study++) {
            int[] correct = random.ints(conditions, 4000, 8001).toArray();
            Standing standing = Fit.of(designOf(people, correct), COUNTS)
                    .withFree("lapse")
                    .withOptions(RunOptions.defaults().withThreads(1))
                    .run(Progress.NONE)
                    .ranking()
                    .get(0);
            double truth = 0.4 * 0.4 / 12
                    + Math.pow(standing.fit().overall().predictions().predicted()[0] - 0.6, 2);
            Estimate loss = standing.loss();
            held += loss.low() <= truth && truth <= loss.high() ? 1 : 0;
        }
        assertThat((double) held / studies).isGreaterThanOrEqualTo(0.9);
    }

    @Test
    void aLexiconsHeldOutScoreUsesTheOtherHalfsThreshold() {
        // Under counts, a scores 2/3 and 1/3, and needs a cut from .34. b scores 1/3, 1/6, 1/6, 1/6, 1/6: from .17 to
        // .33.
        List<Trial> utterances =
                List.of(Trial.of("a", "x y"), Trial.of("a", "x"), Trial.of("b", "y p q r s"), Trial.of("b", "y"));
        List<Speech.Entry> gold = List.of(new Speech.Entry("a", "x"), new Speech.Entry("b", "y"));
        Recovery.Tuning tuning =
                new Recovery(Speech.of(utterances, gold), COUNTS, RunOptions.defaults()).tune(Progress.NONE);

        assertThat(tuning.tuned().f()).isCloseTo(0.8, within(1e-12));
        assertThat(tuning.halves())
                .containsExactlyInAnyOrder(
                        new Recovery.Score(0.17, 0.5, 1, 2 / 3.0, 2), new Recovery.Score(0.34, Double.NaN, 0, 0, 0));
        assertThat(tuning.heldOut().f()).isCloseTo(1 / 3.0, within(1e-12));

        assertThat(new Recovery(Speech.of(utterances, gold.subList(0, 1)), COUNTS, RunOptions.defaults())
                        .tune(Progress.NONE)
                        .heldOut()
                        .f())
                .isNaN();
    }

    private static FitResults fit(Design design) {
        return Fit.of(design, COUNTS).run(Progress.NONE);
    }

    private static Design design(int... correctOf20) {
        return designOf(20, correctOf20);
    }

    private static Design designOf(int people, int[] correct) {
        return Design.of(IntStream.range(0, correct.length)
                .mapToObj(c -> new Condition(
                        "c" + c,
                        TRIALS,
                        List.of(new Item(
                                "1",
                                "a",
                                "x",
                                List.of("x", "y"),
                                Double.NaN,
                                List.of(correct[c], people - correct[c]))),
                        people))
                .toList());
    }
}
