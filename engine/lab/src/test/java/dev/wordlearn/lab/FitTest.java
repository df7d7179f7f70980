package dev.wordlearn.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.internal.files.Cell;
import dev.wordlearn.lab.internal.search.Freedom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitTest {
    private static final RunOptions FEW = RunOptions.defaults().withParticipants(5);
    private static final Model TRUTH = Model.of("counts").withAll("choice-exponent=2 lapse=0.3");
    private static final Design PEOPLE = peopleLike(TRUTH);
    private static final Folds FOLDS = Folds.drawn(PEOPLE, 3, 1);

    @ParameterizedTest
    @CsvSource({"SSE", "LIKELIHOOD"})
    void theSettingThatMadeTheDataIsFoundAgain(Objective objective) {
        FitResults results = Fit.of(PEOPLE, Model.of("counts"))
                .withFree("choice-exponent", "lapse")
                .withObjective(objective)
                .run(Progress.NONE);

        Map<String, Object> found = results.fits().get(0).overall().model().values();
        assertThat((Double) found.get("choice-exponent")).isCloseTo(2, within(0.01));
        assertThat((Double) found.get("lapse")).isCloseTo(0.3, within(0.002));
        assertThat(results.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "lapse=0, retrieval",
        "lapse=0, retrieval=0.1:0.9:log",
        "average=strengths, retrieval",
        "lapse=0.3, retrieval",
        "exclusivity=3, retrieval"
    })
    void retrievalIsFoundAgainWhetherItIsSolvedForOrSearched(String set, String free) {
        Model pursuit = Model.of("pursuit").withAll(set);

        FitResults results = Fit.of(peopleLike(pursuit.with("retrieval", 0.6)), pursuit)
                .withFree(free)
                .withoutFolds()
                .run(Progress.NONE);

        assertThat((Double) results.fits().get(0).overall().model().values().get("retrieval"))
                .isCloseTo(0.6, within(0.01));
    }

    @Test
    void aFoldsFitOwesNothingToItsHeldOutCondition() {
        List<Condition> changed = new ArrayList<>(PEOPLE.conditions());
        changed.set(0, peopleLike(TRUTH.with("lapse", 1)).conditions().get(0));
        int fold = FOLDS.names().indexOf(FOLDS.byCondition().get("2x2"));

        ModelFit before = fit(PEOPLE, "fas", FEW).fits().get(0);
        ModelFit after = fit(Design.of(changed), "fas", FEW).fits().get(0);

        assertThat(after.folds().get(fold).set())
                .isEqualTo(before.folds().get(fold).set());
        assertThat(after.overall().set()).isNotEqualTo(before.overall().set());
        assertThat(after.predictions().predicted())
                .startsWith(Arrays.copyOf(before.folds().get(fold).predictions().predicted(), 18));
    }

    @Test
    void oneSeedGivesTheSameResultsOnAnyNumberOfThreads() {
        FitResults alone = fit(PEOPLE, "fas+might", FEW.withThreads(1));
        FitResults shared = fit(PEOPLE, "fas+might", FEW.withThreads(7));

        assertThat(shared.fitsTable().rows().get().toList())
                .isEqualTo(alone.fitsTable().rows().get().toList());
        assertThat(shared.summary()).isEqualTo(alone.summary());
    }

    @Test
    void aMixturesLearnersAreEachFittedAloneAndOnce() {
        List<String> stages = new ArrayList<>();
        FitResults results = Fit.of(PEOPLE, Model.listOf("pbv,might,pbv+might", Map.of()))
                .withOptions(FEW)
                .run(Progress.NONE, stages::add);
        FoldFit mixture = results.fits().get(2).overall();

        assertThat(stages)
                .containsExactly(
                        "Fitting pbv (1 of 2): first-recall, recall-gain", "Fitting might (2 of 2): memory, lapse");
        assertThat(mixture.set().replaceAll("pbv\\.|might\\.", ""))
                .isEqualTo(results.fits().get(0).overall().set() + " "
                        + results.fits().get(1).overall().set());
        Model again = Model.of("pbv+might").withAll(mixture.set());
        assertThat(new Experiment(PEOPLE, again, FEW).predict(Progress.NONE).weightedSse())
                .isEqualTo(mixture.weightedSse());
    }

    @Test
    void threeConditionsAreRankedWithNoIntervals() {
        FitResults results = Fit.of(
                        PEOPLE, Model.of("kachergis").withAll("learning-rate=1 uncertainty=1 retention=1"), TRUTH)
                .run(Progress.NONE);
        Standing second = results.ranking().get(1);

        assertThat(results.ranking().get(0).fit().model().name()).isEqualTo("counts");
        assertThat(second.loss().value()).isCloseTo(second.fit().predictions().weightedSse(), within(1e-12));
        assertThat(second.behind().value()).isPositive();
        assertThat(second.loss().hasInterval()).isFalse();
    }

    @Test
    void aParameterThatEndsOnItsBoundIsReported() {
        FitResults results = Fit.of(PEOPLE, Model.of("counts").with("choice-exponent", 2))
                .withFree("lapse=0:0.1")
                .withoutFolds()
                .run(Progress.NONE);

        assertThat(results.fits().get(0).overall().set()).isEqualTo("lapse=0.1");
        assertThat(results.warnings()).containsExactly("counts.lapse ended on a bound of its range, 0:0.1");
    }

    @Test
    void aSettingThatDivergesIsTheWorstFit() {
        Item item = new Item("1", "a", "x", List.of("x", "y"), 0.9, List.of());
        Design design = Design.of(
                List.of(new Condition("c", Collections.nCopies(500, Trial.of("a b", "x")), List.of(item), 10)));
        Model learner = Model.of("rescorla-wagner").withAll("retention=1 choice-exponent=6");

        FitResults partly =
                Fit.of(design, learner).withFree("learning-rate=1e-6:1e6:log").run(Progress.NONE);
        FitResults wholly = Fit.of(design, learner, Model.of("counts"))
                .withFree("learning-rate=10:1e6:log")
                .withoutFolds()
                .run(Progress.NONE);

        assertThat(partly.fits().get(0).overall().weightedSse()).isLessThan(1e-6);
        assertThat(wholly.ranking().get(1).fit().model()).isSameAs(learner);
        assertThat(wholly.warnings().get(0))
                .startsWith("rescorla-wagner is ranked last, because its strengths diverge");
    }

    @ParameterizedTest
    @CsvSource({
        "fas, , , lambda beta",
        "fas, beta=20, +lapse, lambda lapse",
        "fas, , alpha=1:50:log, alpha",
        "word-comp, lambda-power=1, , beta",
        "counts, , , ''",
        "kachergis-sampling, , , learning-rate uncertainty retention",
        "rescorla-wagner, , , learning-rate retention choice-exponent",
        "rescorla-wagner, choice=recall, , learning-rate retention",
        "bayes-decay, , , mismatch match choice-exponent",
        "pursuit, , , learning-rate retrieval",
        "pursuit, readout=lexicon, , learning-rate smoothing threshold",
        "yurovsky-frank, , fas.lapse, attention decay encoding exclusivity"
    })
    void theFreeParametersAreTheUsualOnesUnlessSetOrNamed(String rule, String set, String free, String expected) {
        Model model = Model.of(rule).withAll(set == null ? "" : set);

        assertThat(Freedom.dimensions(
                        model.learners().get(0), free == null ? List.of() : List.of(Freedom.parse(free)), false))
                .map(dimension -> dimension.parameter().name())
                .isEqualTo(Cell.names(expected));
    }

    @Test
    void aLikelihoodFreesTheLapse() {
        assertThat(Fit.of(PEOPLE, Model.of("counts"))
                        .withObjective(Objective.LIKELIHOOD)
                        .run(Progress.NONE)
                        .fits()
                        .get(0)
                        .overall()
                        .set())
                .startsWith("lapse=");
    }

    @ParameterizedTest
    @CsvSource({
        "speed, unknown parameter 'speed'",
        "alpha, fas.alpha has no range to search",
        "choice, fas.choice is not a number",
        "beta, fas.beta is both set and freed",
        "lapse=0:2, lapse must be from 0 to 1",
        "lapse=0:1:log, start above 0",
        "exclusivity, 'fas.exclusivity cannot act, since only choice=recall uses it'",
        "lapse=1, must be LEAST:MOST"
    })
    void aParameterThatCannotBeFreedIsRefused(String free, String message) {
        assertThatThrownBy(() -> Fit.of(PEOPLE, Model.of("fas").with("beta", 20))
                        .withFree(free)
                        .run(Progress.NONE))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aDesignWithNoPeopleIsRefused() {
        assertThatThrownBy(() -> Fit.of(Design.yuAndSmith(1), Model.of("fas")).run(Progress.NONE))
                .hasMessageContaining("nothing to fit to");
    }

    @Test
    void progressReachesItsTotalAndAnInterruptStopsTheFit() {
        List<Double> shares = new ArrayList<>();
        Fit.of(PEOPLE, Model.of("pbv")).withOptions(FEW).run((done, total) -> shares.add((double) done / total));
        assertThat(shares).isSorted().endsWith(1.0);

        Fit endless = Fit.of(PEOPLE, Model.of("might")).withOptions(FEW.withParticipants(1_000_000));
        assertThatThrownBy(() ->
                        endless.run((done, total) -> Thread.currentThread().interrupt()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"fas, alpha=10 epsilon=0.001, .4733, .4830", "kachergis, '', .5553, .5868"})
    void thePublishedFitsAreFound(String rule, String set, double inSample, double crossValidated) {
        Folds folds = Folds.read(Shared.lab(), Shared.file("data/lab/corrected/folds.csv"), UTF_8, Assertions::fail);

        ModelFit fit = Fit.of(Shared.lab(), Model.of(rule).withAll(set))
                .withFolds(folds)
                .run(Progress.NONE)
                .fits()
                .get(0);

        assertThat(fit.overall().weightedSse()).isCloseTo(inSample, within(1e-4));
        assertThat(fit.predictions().weightedSse()).isCloseTo(crossValidated, within(5e-4));
    }

    private static FitResults fit(Design design, String rule, RunOptions options) {
        return Fit.of(design, Model.of(rule))
                .withFolds(FOLDS)
                .withOptions(options)
                .run(Progress.NONE);
    }

    /** Returns a design whose people choose as the model predicts, to six places. */
    private static Design peopleLike(Model model) {
        Design design = Design.yuAndSmith(1);
        Predictions predictions = Experiment.of(design, model).predict(Progress.NONE);
        List<Condition> conditions = new ArrayList<>();
        for (Condition condition : design.conditions()) {
            List<Item> items = new ArrayList<>();
            for (Item item : condition.items()) {
                List<Integer> counts = predictions.choices(conditions.size(), items.size()).values().stream()
                        .map(chance -> (int) Math.round(1e6 * chance))
                        .toList();
                items.add(new Item(item.name(), item.word(), item.correct(), item.display(), Double.NaN, counts));
            }
            conditions.add(new Condition(condition.name(), condition.trials(), items, 20));
        }
        return Design.of(conditions);
    }
}
