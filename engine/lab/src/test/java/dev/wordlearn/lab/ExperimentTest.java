package dev.wordlearn.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.learner.Referent;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExperimentTest {
    private static final Design YU_AND_SMITH = Design.yuAndSmith(1);
    private static final List<String> XY = List.of("x", "y");

    @Test
    void yuAndSmithShowEighteenPairsSixTimesAndTestAmongFour() {
        for (int size = 2; size <= 4; size++) {
            int inATrial = size;
            Condition condition = YU_AND_SMITH.conditions().get(size - 2);
            Map<String, Long> showings = condition.trials().stream()
                    .flatMap(trial -> trial.words().stream())
                    .collect(Collectors.groupingBy(word -> word, Collectors.counting()));

            assertThat(condition.name()).isEqualTo(size + "x" + size);
            assertThat(showings)
                    .hasSize(18)
                    .allSatisfy((word, times) -> assertThat(times).isEqualTo(6));
            assertThat(condition.trials())
                    .allSatisfy(trial -> assertThat(trial.words())
                            .hasSize(inATrial)
                            .map(word -> word.replace("word", "object"))
                            .containsExactlyInAnyOrderElementsOf(trial.objects()));
            assertThat(condition.items())
                    .hasSize(18)
                    .allMatch(item -> item.display().size() == 4);
        }
        assertThat(Design.yuAndSmith(2).fingerprint()).isNotEqualTo(YU_AND_SMITH.fingerprint());
    }

    @Test
    void theMeasuresWeightConditionsBySubjectsAndSumOverItems() {
        // counts predicts 2/3 for a in the first condition, and 1/2 for both items of the second.
        Design design = Design.of(List.of(
                new Condition(
                        "one",
                        RivalsTest.trials("a:x y", "a:x"),
                        List.of(new Item("1", "a", "x", XY, Double.NaN, List.of(5, 5))),
                        10),
                new Condition(
                        "two",
                        RivalsTest.trials("a b:x y"),
                        List.of(
                                new Item("1", "a", "x", XY, 0.7, List.of()),
                                new Item("2", "b", "y", XY, 0.4, List.of()),
                                Item.of("3", "b", "x", XY)),
                        30)));

        Predictions predictions = Experiment.of(design, Model.of("counts")).predict(Progress.NONE);

        assertThat(predictions.weightedSse()).isCloseTo((10 / 36.0 + 30 * (0.04 + 0.01)) / 40, within(1e-12));
        assertThat(predictions.logLikelihood()).isCloseTo(5 * Math.log(2 / 9.0), within(1e-12));
        assertThat(predictions.r()).isCloseTo(-1 / Math.sqrt(28), within(1e-12));
        assertThat(design.noiseFloor()).isCloseTo((10 * 0.25 / 9 + 30 * (0.21 + 0.24) / 29) / 40, within(1e-12));
        assertThat(predictions.choices(0, 0)).containsEntry("y", 1 / 3.0);
    }

    @Test
    void aMixtureAveragesItsLearnersChoices() {
        double[] fas = predict(Model.of("fas").with("lambda", 0.1), RunOptions.defaults());
        double[] might = predict(Model.of("might").with("memory", 3), RunOptions.defaults());
        double[] mean = new double[fas.length];
        Arrays.setAll(mean, item -> (fas[item] + might[item]) / 2);

        assertThat(predict(Model.of("fas+might").withAll("fas.lambda=0.1 memory=3"), RunOptions.defaults()))
                .containsExactly(mean, within(1e-15));
    }

    @Test
    void resultsFollowTheSeedButNotTheThreadsOrTheOtherConditions() {
        Model model = Model.of("pbv");
        double[] predicted = predict(model, RunOptions.defaults().withThreads(1));
        Design last = Design.of(YU_AND_SMITH.conditions().subList(2, 3));

        assertThat(predict(model, RunOptions.defaults().withThreads(5))).containsExactly(predicted);
        assertThat(predict(model, RunOptions.defaults().withSeed(2))).isNotEqualTo(predicted);
        assertThat(predicted)
                .endsWith(Experiment.of(last, model).predict(Progress.NONE).predicted());
    }

    @ParameterizedTest
    @ValueSource(strings = {"counts", "pbv", "counts+might"})
    void responsesAreDrawnFromThePredictions(String rule) {
        Experiment experiment = new Experiment(
                YU_AND_SMITH,
                Model.of(rule).with("lapse", 0.2),
                RunOptions.defaults().withParticipants(500));

        Responses responses = experiment.respond(Progress.NONE);

        assertThat(responses
                        .table()
                        .rows()
                        .get()
                        .filter(row -> "3x3".equals(row.get(0)))
                        .mapToInt(row -> Integer.valueOf(1).equals(row.get(5)) ? 1 : 0)
                        .average()
                        .orElseThrow())
                .isCloseTo(experiment.predict(Progress.NONE).means().get(1).predicted(), within(0.02));
        assertThat(responses.table().rows().get().toList())
                .hasSize(3 * 500 * 18)
                .allMatch(row -> row.get(5).equals(row.get(4).equals(row.get(6)) ? 1 : 0));
    }

    @Test
    void aRuleGeneralisesOverFeaturesAndARivalDoesNot() {
        Features features = Features.of(Map.of(
                "poodle",
                Referent.of("dog", "curly"),
                "beagle",
                Referent.of("dog", "smooth"),
                "cup",
                Referent.of("china", "handle")));
        Item unseen = Item.of("1", "dax", "beagle", List.of("beagle", "cup"));
        Design design = Design.of(
                List.of(new Condition("c", RivalsTest.trials("dax:poodle"), List.of(unseen), Double.NaN)), features);

        assertThat(Experiment.of(design, Model.of("fas")).predict(Progress.NONE).predicted()[0])
                .isGreaterThan(0.99);
        assertThat(Experiment.of(design, Model.of("counts"))
                        .predict(Progress.NONE)
                        .predicted())
                .containsExactly(0.5);
    }

    @Test
    void aLearnerThatDivergesHasNoPredictionsAndNoResponses() {
        Design design = Design.of(List.of(new Condition(
                "c",
                Collections.nCopies(400, Trial.of("a b", "x y")),
                List.of(new Item("1", "a", "x", XY, 0.5, List.of())),
                10)));
        Experiment experiment =
                Experiment.of(design, Model.of("rescorla-wagner").with("learning-rate", 50));

        assertThat(experiment.predict(Progress.NONE).summary()).containsEntry("weighted_sse", null);
        assertThat(experiment.respond(Progress.NONE).table().rows().get()).allMatch(row -> row.get(4) == null);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hebb | | unknown rule 'hebb'; choose from fas",
                "fas+fas | | a mixture is of different learners",
                "pbv | memory=3 | unknown parameter 'memory'; pbv has first-recall",
                "might | choice=softmax | unknown parameter 'choice'; might has memory, learning-rate, lapse",
                "pbv | first-recall=0 | pbv: first-recall must be above 0 and at most 1, not 0",
                "counts | lapse=1.5 | lapse must be from 0 to 1",
                "counts | choice=best | luce",
                "fas | might.memory=3 | might, which is not among the rules named",
                "fas+yurovsky-frank | decay=0.1 | say which, as in yurovsky-frank.decay=0.1"
            })
    void aModelIsRefusedWithItsCause(String rule, String set, String message) {
        assertThatThrownBy(() -> Model.of(rule).withAll(set == null ? "" : set))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aValueForOneRuleOverridesAValueForAll() {
        List<Model> models =
                Model.listOf("fas,word-comp,pbv", Map.of("fas.lambda", "0.5", "lambda", "0.1", "lapse", "0.2"));

        assertThat(models)
                .map(Model::given)
                .containsExactly(
                        Map.of("lambda", 0.5, "lapse", 0.2), Map.of("lambda", 0.1, "lapse", 0.2), Map.of("lapse", 0.2));
    }

    private static double[] predict(Model model, RunOptions options) {
        return new Experiment(YU_AND_SMITH, model, options)
                .predict(Progress.NONE)
                .predicted();
    }
}
