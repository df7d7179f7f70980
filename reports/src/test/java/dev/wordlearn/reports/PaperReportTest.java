package dev.wordlearn.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordlearn.Progress;
import dev.wordlearn.corpora.Input;
import dev.wordlearn.corpora.Source;
import dev.wordlearn.learner.Meaning;
import dev.wordlearn.learner.Referent;
import dev.wordlearn.learner.Rule;
import dev.wordlearn.learner.Selection;
import dev.wordlearn.learner.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PaperReportTest {
    private static final String MARKUP = "</script><b>";

    @TempDir
    Path folder;

    @Test
    void theSameSeedGivesTheSameBytesAtAnyThreadCount() throws IOException {
        simulated().withThreads(1).run(Progress.NONE).write(folder.resolve("one"), "");
        simulated().withThreads(4).run(Progress.NONE).write(folder.resolve("four"), "");
        try (Stream<Path> files = Files.list(folder.resolve("one"))) {
            assertThat(files)
                    .hasSize(23)
                    .containsAll(PaperReport.files(folder.resolve("one")))
                    .allSatisfy(file -> assertThat(folder.resolve("four").resolve(file.getFileName()))
                            .hasSameBinaryContentAs(file));
        }
    }

    @Test
    void thePageDrawsEveryFigureOfflineOnADeskAndAPhone() throws IOException {
        Path page = simulated().run(Progress.NONE).write(folder, "wordlearn paper");
        try (Browser browser = new Browser()) {
            for (int width : new int[] {1200, 380}) {
                browser.open(page, width).assertSound();
                assertThat(browser.findAll("figure .save")).hasSize(11);
            }
            assertThat(browser.yRanges("#curves .plot"))
                    .hasSize(2)
                    .containsOnly(browser.yRanges("#curves .plot").get(0));
            assertThat(Set.copyOf(browser.yRanges("#scores figure:not(:last-child) .plot")))
                    .hasSize(1);
            assertThat(browser.find(".notice").getText()).contains("simulated");
            browser.find("#search").sendKeys("YOU:");
            assertThat(browser.findAll("#words tbody tr"))
                    .singleElement()
                    .satisfies(row -> assertThat(row.getText()).startsWith("you:N"));
        }
    }

    @Test
    void aTinyCorpusSaysWhatItLacksAndItsWordsStayText() throws IOException {
        Path corpus = Files.writeString(folder.resolve("odd.txt"), MARKUP + " =1+1\n=1+1\n=1+1 " + MARKUP + "\n");
        PaperReport report = Paper.on(new Input(Source.of(corpus), word -> Optional.of(Meaning.of(Referent.of(word)))))
                .withOrders(2, 1)
                .run(Progress.NONE);
        Path page = report.write(folder, "");

        assertThat(report.summary()).contains("'long' had only 0 pairs", "too few data");
        assertThat(Files.readString(page)).doesNotContain(MARKUP);
        assertThat(Files.readString(folder.resolve("words.csv")))
                .contains("'=1+1")
                .doesNotContainPattern("(?m)(^|,)\"?=");
        try (Browser browser = new Browser()) {
            browser.open(page, 1000).assertSound();
            assertThat(browser.find("#words").getText()).contains(MARKUP);
        }
    }

    @Test
    void theFirstExampleShowsANewWordWinningOnlyUnderWordCompetition() throws IOException {
        JsonNode example = Pages.data(
                        Files.readString(simulated().run(Progress.NONE).write(folder, "")))
                .at("/examples/0");
        int word = IntStream.range(0, example.get("words").size())
                .filter(w -> example.get("frequencies").get(w).asInt() == 0)
                .findFirst()
                .orElseThrow();
        String own = "/strengths/" + word + "/" + example.get("referents").get(word);

        assertThat(example.at("/panels/0" + own).asDouble()).as("word-comp").isGreaterThan(0.9);
        assertThat(example.at("/panels/2" + own).asDouble()).as("ref-comp").isBetween(0.1, 0.6);
        assertThat(example.at("/panels/3" + own).asDouble()).as("no-comp").isBetween(0.001, 0.1);
    }

    @Test
    void theBestRuleIsChosenByDigitsThatThePageDoesNotShow() throws IOException {
        // A lone word gains 1 a pair under word-comp, and more than 1 under fas once α is below 1.
        Path corpus = Files.writeString(folder.resolve("one.txt"), "ball\n".repeat(3));
        PaperReport report = Paper.on(new Input(Source.of(corpus), word -> Optional.of(Meaning.of(Referent.of(word)))))
                .withSettings(Settings.defaults().withAlpha(0.1))
                .withOrders(1, 1)
                .run(Progress.NONE);

        assertThat(report.summary()).containsPattern("word-comp +0.96 +1.000").containsPattern("fas +0.86 +1.000");
        assertThat(report.bestRule()).isEqualTo(Rule.FAS);
        assertThat(report.write(folder, "")).content().contains("The best rule is <b>fas</b>");
    }

    @Test
    void itSaysWhoWasHeardAndChildrenGiveTheSpread() throws IOException {
        Path trials = Files.writeString(folder.resolve("trials.csv"), """
                child,age,speaker,words
                Ann,20,Mother,a b
                Ann,18,Mother,a
                Bo,24,Father,c d
                Bo,25,Father,c d
                """);
        Paper paper = Paper.on(new Input(Source.of(trials), word -> Optional.of(Meaning.of(Referent.of(word)))))
                .withSelection(Selection.ALL.withPairs(2));

        assertThat(paper.withOrders(1, 1).run(Progress.NONE).summary())
                .contains("trials.csv; speaker: Mother 2; child: Ann.", "--by child")
                .doesNotContain("Father");

        PaperReport report = paper.byChild().run(Progress.NONE);
        // Under word-comp Ann hears a alone first, and learns both words. Bo's never part: each scores 1/sqrt(2).
        assertThat(report.summary())
                .containsPattern("word-comp +0.96 +0.854 +0.707–1.000")
                .contains("over 2 children");
        assertThat(report.tables().get("figure2-curves").rows().get().limit(2).<Object>map(row -> row.get(7)))
                .containsExactly(18.0, 20.0);
        Path page = report.write(folder.resolve("report"), "");
        assertThat(folder.resolve("report/heard.csv")).content().contains("all,Bo,25.0,");
        JsonNode end = Pages.data(Files.readString(page)).at("/meanScore/0/points/1");
        assertThat(end.get("high").asDouble()).isCloseTo(0.853 + 12.706 * 0.146, within(0.01));
        try (Browser browser = new Browser()) {
            browser.open(page, 380).assertSound();
            assertThat(browser.find("#sources").getText()).contains("Father 2");
        }
    }

    private static Paper simulated() {
        return Paper.on(Input.of(Source.simulated(1, 10_000)))
                .withSelection(Selection.ALL.withPairs(400))
                .withOrders(3, 1);
    }
}
