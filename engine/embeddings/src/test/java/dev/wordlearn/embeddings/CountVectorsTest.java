package dev.wordlearn.embeddings;

import static dev.wordlearn.embeddings.Texts.EVERY_WORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.embeddings.CountVectors.DistanceWeighting;
import dev.wordlearn.embeddings.internal.Matrix;
import dev.wordlearn.embeddings.internal.TokenStore;
import dev.wordlearn.embeddings.internal.WindowCounter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CountVectorsTest {
    /** The text is three pages long, in batches of one, with two on disk, so windows cross every kind of join. */
    @Property(tries = 12, seed = "1")
    void countsMatchAPlainLoop(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 8) int window,
            @ForAll @IntRange(min = 2, max = 300) int longest,
            @ForAll DistanceWeighting weighting) {
        List<List<String>> sentences = Texts.zipfian(seed, 80, 50_000, longest);
        WordFilter filter = EVERY_WORD.withMinCount(200).withStopWords(Set.of("w2"));
        try (EncodedText text = EncodedText.read(Sentences.of(sentences), filter, 4 * TokenStore.PAGE)) {
            List<String> words = text.words();
            double[][] expected = new double[words.size()][words.size()];
            for (List<String> sentence : sentences) {
                int[] kept = sentence.stream()
                        .filter(word -> word.equals("w2") || words.contains(word))
                        .mapToInt(words::indexOf)
                        .toArray();
                for (int i = 0; i < kept.length; i++) {
                    for (int j = Math.max(0, i - window); j <= Math.min(kept.length - 1, i + window); j++) {
                        if (i != j && kept[i] >= 0 && kept[j] >= 0) {
                            expected[kept[i]][kept[j]] += weight(weighting, Math.abs(i - j), window);
                        }
                    }
                }
            }
            Matrix counts = new WindowCounter(words.size(), weighting.byDistance(window))
                    .count(text.numbered(), 1, Progress.NONE);
            assertThat(words).hasSizeBetween(20, 78).doesNotContain("w2");
            for (int row = 0; row < words.size(); row++) {
                float[] actual = counts.denseRow(row);
                for (int column = 0; column < actual.length; column++) {
                    assertThat((double) actual[column])
                            .isCloseTo(expected[row][column], within(1e-6 * expected[row][column]));
                }
            }
        }
    }

    private static double weight(DistanceWeighting weighting, int distance, int window) {
        return switch (weighting) {
            case FLAT -> 1;
            case LINEAR -> 1 - (distance - 1.0) / window;
            case HARMONIC -> 1.0 / distance;
        };
    }

    @Test
    void aliceGivesTheLecturesTable() throws IOException {
        Path file = Path.of(System.getProperty("wordlearn.shared", ""), "data/text/alice.txt");
        assumeTrue(Files.exists(file), "the shared data is absent");
        String book = Files.readString(file);
        String story = book.substring(book.indexOf("CHAPTER I."), book.indexOf("THE END"));
        CountVectors counts = CountVectors.count(
                Texts.of(EVERY_WORD, story.toLowerCase(Locale.ROOT).replaceAll("[^a-z]+", " ")), 4);
        List<String> columns = List.of("alice", "croquet", "grin", "hurried", "king", "say", "shouted", "vanished");
        assertThat(columns).map(word -> (int) counts.weight("rabbit", word)).containsExactly(7, 0, 0, 2, 3, 2, 0, 0);
        assertThat(columns).map(word -> (int) counts.weight("queen", word)).containsExactly(4, 5, 0, 1, 6, 1, 5, 0);
        assertThat(columns).map(word -> (int) counts.weight("cat", word)).containsExactly(4, 1, 2, 0, 0, 0, 0, 2);
    }

    @Test
    void ppmiFollowsItsDefinition() {
        // The totals are a 5, b 4, c 2 and d 1, of 12.
        CountVectors counts = CountVectors.count(Texts.of(EVERY_WORD, "a b", "a b", "a b", "a c", "b c", "a d"), 1);
        assertThat(counts.ppmi(1).weight("a", "b")).isCloseTo(Math.log(3.0 * 12 / (5 * 4)), within(1e-6));
        double mass = Math.pow(5, 0.75) + Math.pow(4, 0.75) + Math.pow(2, 0.75) + 1;
        assertThat(counts.ppmi(0.75).weight("a", "d")).isCloseTo(Math.log(mass / 5), within(1e-6));
        assertThat(counts.ppmi(0).contexts("a", 9)).map(ScoredWord::word).containsExactly("b");
    }

    @Test
    void stemsGroupFormsBeforeTheMinimumCount() {
        EncodedText text = Texts.of(
                EVERY_WORD.withMinCount(3).withStemmer("English"), "cat grins", "cats grinned", "cat grinning once");
        assertThat(text.words()).containsExactly("cat", "grin");
        assertThat(CountVectors.count(text, 2).weight("Cats", "grinning")).isEqualTo(3);
    }

    @Test
    void stopWordsMatchAnyCaseAndTag() {
        EncodedText text = Texts.of(EVERY_WORD.withStopWords(Set.of("THE")), "the:DET cat:N The dog:N");
        assertThat(text.words()).containsExactly("cat:N", "dog:N");
        assertThat(text.tokensRead()).isEqualTo(4);
        assertThat(text.tokensKept()).isEqualTo(2);
    }

    @Test
    void fewerDimensionsKeepTheCommonestContexts() {
        CountVectors counts = CountVectors.count(Texts.of(EVERY_WORD, "a a a b b c"), 5);
        assertThat(counts.vectors(2).vector("c")).containsExactly(3, 2);
        assertThat(counts.vectors(9).vector("a")).containsExactly(6, 6, 3);
    }

    @Test
    void refusesWhatGivesNoVectors() {
        assertThatThrownBy(() -> Texts.of(WordFilter.DEFAULT, "a b"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("lower the minimum count");
        assertThatThrownBy(() -> Texts.of(EVERY_WORD)).hasMessage("the text has no words");
        assertThatThrownBy(() -> EVERY_WORD.withStemmer("latin")).hasMessageContaining("choose from danish");
        assertThatThrownBy(() -> CountVectors.count(Texts.of(EVERY_WORD, "a b"), 0))
                .hasMessageContaining("the window must be from 1");
    }
}
