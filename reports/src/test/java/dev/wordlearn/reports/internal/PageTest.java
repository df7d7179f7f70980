package dev.wordlearn.reports.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordlearn.reports.Pages;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class PageTest {
    private static final String MARKUP = "</script><b>{{title}}<!--";

    record Word(String text) {}

    @Test
    void usersTextStaysTextInTheTitleBodyAndFooter() {
        String html = new Page(MARKUP)
                .body(PageTest.class, "sample.mustache", Map.of("words", List.of(new Word(MARKUP)), "note", ""))
                .provenance(Map.of("input", Map.of("file_name", MARKUP)))
                .html();

        String escaped = "&lt;/script&gt;&lt;b&gt;{{title}}&lt;!--";
        assertThat(html)
                .contains("<title>" + escaped, "<p>" + escaped, "<dt>input file name</dt><dd>" + escaped)
                .doesNotContain(MARKUP, "<i>noted");
    }

    @Test
    void dataReadsBackFromItsScriptElement() throws Exception {
        String html = new Page("t").data(new Word(MARKUP)).html();

        assertThat(Pages.data(html).get("text").asText()).isEqualTo(MARKUP);
    }

    @Test
    void theMethodsCiteWhatTheRunUsedAndNothingElse() {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("rule", "pursuit");
        facts.put("corpus", "/home/me/my speech/fas $1 <b>");
        facts.put("lexicon", "WordNet 3.1");
        facts.put("formats", "chat");

        assertThat(methods(facts))
                .contains("under pursuit.", "The speech was fas $1 &lt;b&gt;.")
                .contains("<li>Stevens,", "<li>MacWhinney", "<li>Fellbaum")
                .doesNotContain("Fazly", "Nematzadeh", "Theakston", "/home");

        facts.putAll(Map.of("rule", "my-fas", "lexicon", "mine.csv", "formats", "table"));
        assertThat(methods(Map.of("sweep", facts)))
                .contains("under my-fas.", "from mine.csv.")
                .doesNotContain("<li>");
    }

    @Test
    void aMixtureCitesEachOfItsLearners() {
        assertThat(methods(Map.of("rules", Map.of("fas+might", Map.of("free", "")))))
                .contains("under fas+might.", "<li>Fazly", "<li>Nematzadeh", "<li>Yue");
    }

    @Test
    void theFooterShowsListsAsTextAndNoEmptyFact() {
        Map<String, Object> learner = new TreeMap<>(Comparator.reverseOrder());
        learner.putAll(Map.of("rule", "pbv", "parameters", Map.of("lapse", 0.1)));
        Map<String, Object> facts = Map.of(
                "learners", List.of(learner), "sweep", Map.of("sweep", Map.of("folds", List.of("a", "b"))), "free", "");

        assertThat(new Page("t").provenance(facts).html())
                .contains("<dt>learners 1</dt><dd>rule", "<dt>sweep folds</dt><dd>a, b</dd>")
                .doesNotContain("<dt>free");
        assertThat(methods(facts)).contains("under pbv.", "<li>Trueswell");
    }

    @Test
    void aPageOfTimingsHasNoMethods() {
        assertThat(new Page("t").provenance(Map.of("corpus", "c", "java", "17")).html())
                .doesNotContain("<h2>Methods");
    }

    private static String methods(Map<String, ?> facts) {
        String html = new Page("t").provenance(facts).html();
        return html.substring(html.indexOf("<h2>Methods"), html.indexOf("</main>"));
    }
}
