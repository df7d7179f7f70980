package dev.wordlearn.reports;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordlearn.corpora.Recipe;
import dev.wordlearn.reports.study.Study;
import dev.wordlearn.reports.study.StudyResult;
import dev.wordlearn.simulation.development.Norms;
import dev.wordlearn.simulation.development.Watch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DevelopmentReportTest {
    private static final String MARKUP = "</script><b>Kit";
    private static final int WORDS = 30;

    @TempDir
    Path folder;

    private Study study;

    /** Three children, of whom the last has no ages, hear 40 pairs a month. */
    @BeforeEach
    void inventChildren() throws IOException {
        StringBuilder speech = new StringBuilder("child,age,utterance\n");
        StringBuilder lexicon = new StringBuilder("word,feature\n");
        Map<String, Double> ages = new HashMap<>(Map.of("unheard", 30.0));
        Random random = new Random(1);
        for (String child : List.of("Tam", MARKUP, "Ageless")) {
            for (int pair = 0; pair < 120; pair++) {
                speech.append(child + "," + (child.equals("Ageless") ? "" : 24 + pair / 40) + ",");
                random.ints(3, 0, Math.min(WORDS, 4 + pair / 4)).forEach(word -> speech.append(word(word) + " "));
                speech.append('\n');
            }
        }
        for (int word = 0; word < WORDS; word++) {
            lexicon.append(word(word) + ",feature" + word + "\n");
            ages.put("w" + word, 14 + word / 2.0);
        }
        Recipe recipe = Recipe.of(Files.writeString(folder.resolve("speech.csv"), speech))
                .withLexicon(Files.writeString(folder.resolve("lexicon.csv"), lexicon));
        study = new Study(recipe)
                .norms(Norms.of(ages))
                .watch(Watch.NOTHING.tracking(List.of("w2", "w9")).withMilestones());
    }

    @Test
    void vocabularyAtAnAgeIsWhatALearnerStoppedThereKnows() throws IOException {
        StudyResult result = study.byChild().run();
        JsonNode lines = Pages.data(Files.readString(page(result))).get("vocabularies");

        assertThat(lines.at("/0/ages")).hasSize(3);
        for (int month = 0; month < 3; month++) {
            StudyResult stopped = new Study(result.recipe().with("pairs", 40 * (month + 1)))
                    .byChild()
                    .run();
            assertThat(lines.at("/0/ages/" + month + "/0").asInt()).isEqualTo(24 + month);
            assertThat(lines.at("/0/ages/" + month + "/1").asInt())
                    .isEqualTo(stopped.cohort().members().get(0).learnedWords());
        }
        assertThat(lines.at("/2/ages")).isEmpty();
    }

    @Test
    void everyFigureIsDrawnWideAndNarrowAndNamesStayText() throws IOException {
        try (Browser browser = new Browser()) {
            browser.open(page(study.run()), 1200).assertSound();
            assertThat(browser.findAll("#vocabulary-by-age")).isEmpty();

            Path page = page(study.byChild().run());
            for (int width : new int[] {380, 1200}) {
                browser.open(page, width).assertSound();
            }
            assertThat(browser.findAll("figure")).hasSize(6);
            assertThat(browser.find("#learners").getText()).contains(MARKUP);
            assertThat(browser.find("main").getText()).contains("unknown for Ageless", "the other 1 is left out");
            assertThat(browser.yRanges("[id^=vocabulary] .plot").stream().distinct())
                    .hasSize(1);
            for (String time : List.of("ages", "pairs")) {
                browser.find("option[value=" + time + "]").click();
                browser.assertSound();
            }
        }
    }

    private Path page(StudyResult result) {
        Path page = folder.resolve("page.html");
        DevelopmentReport.write(result, page);
        return page;
    }

    private static String word(int number) {
        return "w" + number + (number % 3 == 0 ? ":V" : ":N");
    }
}
