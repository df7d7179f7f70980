package dev.wordlearn.reports;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordlearn.Progress;
import dev.wordlearn.lab.Condition;
import dev.wordlearn.lab.Design;
import dev.wordlearn.lab.Fit;
import dev.wordlearn.lab.Folds;
import dev.wordlearn.lab.Item;
import dev.wordlearn.lab.Model;
import dev.wordlearn.lab.Objective;
import dev.wordlearn.lab.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Rectangle;

class FitReportTest {
    private static final String MARKUP = "</script><b>";

    @TempDir
    Path folder;

    @Test
    void thePageRanksTheLearnersAndKeepsLabelsAsText() throws IOException {
        String html = Files.readString(page(crossValidated(design(3, 2))));
        JsonNode data = Pages.data(html);

        assertThat(html)
                .contains(
                        "2 learners on 6 items in 3 conditions",
                        "dealt into 3 folds",
                        "chance gives",
                        "No learner beats the baselines")
                .doesNotContain(MARKUP);
        assertThat(data.at("/learners").findValuesAsText("rule")).containsExactly("fas", "counts");
        assertThat(data.at("/learners/1/means/0"))
                .hasToString("{\"human\":0.85,\"predicted\":0.6667,\"squaredError\":0.0722}");
    }

    @Test
    void manyItemsAreThinned() throws IOException {
        JsonNode data = Pages.data(Files.readString(page(Fit.of(design(100, 50), Model.of("counts")))));

        assertThat(data.at("/items")).hasSize(FitFigures.MOST_ITEMS);
        assertThat(data.at("/learners/0/means")).hasSize(100);
    }

    @Test
    void everyShapeOfFitIsDrawn() throws IOException {
        try (Browser browser = new Browser()) {
            browser.open(page(crossValidated(design(3, 2))), 1200).assertSound();
            browser.findAll("#learner option").get(1).click();
            assertThat(browser.find("#residuals").getText()).contains("under counts", MARKUP + 2);
            browser.open(page(Fit.of(design(1, 1), Model.of("counts")).withObjective(Objective.LIKELIHOOD)), 375)
                    .assertSound();
        }
    }

    @Test
    void theBaselinesLabelsStandAboveThePointsAndApart() {
        try (Browser browser = new Browser()) {
            browser.open(page(crossValidated(design(3, 2))), 375);
            Map<String, Rectangle> labels = new HashMap<>();
            browser.findAll("#ranking text").forEach(text -> labels.put(text.getText(), text.getRect()));

            List<Rectangle> marks =
                    Stream.of("noise floor", "mean", "chance").map(labels::get).toList();
            int firstRow = Objects.requireNonNull(labels.get("fas")).y;
            assertThat(marks).allMatch(mark -> mark.y + mark.height <= firstRow);
            assertThat(marks.stream().map(mark -> mark.y).distinct()).hasSize(2);
        }
    }

    @Test
    void aFitWithNoFoldsSaysWhyItHasNoIntervals() {
        assertThat(page(Fit.of(design(3, 2), Model.of("fas")).withoutFolds()))
                .content()
                .contains("nothing was held out here, so there are none");
    }

    @Test
    void peopleAreDrawnTrialByTrialWithOrWithoutCorrectObjects() throws IOException {
        String rows = "1,a,x y,x,x\n1,a,x z,x,x\n2,a,x y,y,x\n2,a,x z,z,x\n3,a,x y,x,x\n3,a,x z,z,x\n";
        try (Browser browser = new Browser()) {
            for (String last : List.of("correct_object", "note")) {
                Path file = folder.resolve("people.csv");
                Files.writeString(file, "participant,words,objects,chosen," + last + "\n" + rows);
                Fit fit = Fit.of(Design.readPeople(file, warning -> {}), Model.of("counts"));
                browser.open(page(fit.by("participant").withRecovery(1)), 800).assertSound();
                assertThat(browser.findAll("#probability, #recovered")).hasSize(2);
                assertThat(browser.findAll("#accuracy")).hasSize(last.equals("note") ? 0 : 1);
            }
        }
    }

    private static Fit crossValidated(Design design) {
        return Fit.of(design, Model.of("counts"), Model.of("fas")).withFolds(Folds.drawn(design, 3, 1));
    }

    private Path page(Fit fit) {
        FitReport.write(fit.run(Progress.NONE), folder, Map.of());
        return FitReport.page(folder);
    }

    private static Design design(int conditions, int items) {
        List<Trial> trials = List.of(Trial.of("a b", "x y"), Trial.of("a", "x"));
        IntFunction<List<Item>> test = condition -> IntStream.range(0, items)
                .mapToObj(item -> new Item(
                        "" + item,
                        "a",
                        "x",
                        List.of("x", "y"),
                        Double.NaN,
                        List.of((8 + item % 2) * (condition + 1), (2 - item % 2) * (condition + 1))))
                .toList();
        return Design.of(IntStream.range(0, conditions)
                .mapToObj(condition -> new Condition(MARKUP + condition, trials, test.apply(condition), 10))
                .toList());
    }
}
