package dev.wordlearn.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordlearn.embeddings.Projection;
import dev.wordlearn.embeddings.WordVectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordMapTest {
    private static final String MARKUP = "word</script><b>";
    private static final String LABELS = """
            const boxes = [...document.querySelectorAll("#map svg text")]
              .filter((label) => label.textContent.startsWith("word")).map((label) => label.getBoundingClientRect());
            const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top + 0.5 < b.bottom && b.top + 0.5 < a.bottom;
            return [boxes.length, boxes.filter((a) => boxes.some((b) => meet(a, b))).length];
            """;

    @Test
    void labelsAreTextAndNeverOverlapAndThoseLeftOutAreCounted(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        Map<String, float[]> words = new LinkedHashMap<>(Map.of(MARKUP, new float[] {-0.2f, -0.2f, 3}));
        for (int word = 0; word < 300; word++) {
            words.put("word" + word, new float[] {random.nextFloat(), random.nextFloat(), 3});
        }
        Path page = folder.resolve("map.html");
        WordMap.write(Projection.of(WordVectors.of(words), List.copyOf(words.keySet())), page, Map.of());

        try (Browser browser = new Browser()) {
            for (int width : new int[] {380, 1200}) {
                browser.open(page, width).assertSound();
                List<?> labelsAndOverlaps = (List<?>) browser.driver().executeScript(LABELS);
                long labels = (Long) labelsAndOverlaps.get(0);
                assertThat(labels).isGreaterThan(20);
                assertThat(labelsAndOverlaps.get(1)).isEqualTo(0L);
                assertThat(browser.find("#crowded").getText()).startsWith((301 - labels) + " of the words");
            }
            assertThat(browser.find("#map .plot").getText()).contains(MARKUP);

            String zoom =
                    "echarts.getInstanceByDom(arguments[0]).dispatchAction({type: 'dataZoom', start: 45, end: 55})";
            browser.driver().executeScript(zoom, browser.find("#map .plot"));
            assertThat(browser.find("#map .plot").getText()).doesNotContain(MARKUP);
            assertThat(browser.find("#crowded").getText()).isEmpty();
        }
    }
}
