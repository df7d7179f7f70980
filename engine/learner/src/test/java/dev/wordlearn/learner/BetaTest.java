package dev.wordlearn.learner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BetaTest {
    /** One word meets 12,000 features, 400 at a time. */
    private static final List<Pair> WIDE = IntStream.range(0, 30)
            .mapToObj(pair -> Pair.of("all w" + pair, block(400 * pair, 400 * pair + 400)))
            .toList();

    private static final Lexicon LEXICON =
            word -> Optional.of(Meaning.of(word.equals("all") ? block(0, 12_000) : block(0, 400)));

    @ParameterizedTest
    @EnumSource
    void theFirstPairsGiveTheSameStateWhateverFollows(Rule rule) {
        Settings settings = Settings.defaults().withRule(rule).withLambda(0.1);
        Corpus whole = Corpus.of(WIDE, LEXICON);
        List<CurvePoint> curve = new Replay(PreparedCorpus.of(whole)).trace(settings, Order.FILE, 1);
        assertThat(new Learner(settings, LEXICON).trace(whole, 1)).isEqualTo(curve);
        for (int pairs : new int[] {3, 27}) {
            Replay shorter = new Replay(PreparedCorpus.of(Corpus.of(WIDE.subList(0, pairs), LEXICON)));
            assertThat(shorter.trace(settings, Order.FILE, 1)).isEqualTo(curve.subList(0, pairs));
        }
    }

    /** With so large a λ a meaning is uniform, and its cosine with k of n features is √(k/n). */
    @Test
    void aWordsNormCountsTheFeaturesThatItReallyHas() {
        Learner learner =
                Learner.trainedOn(Corpus.of(WIDE, LEXICON), Settings.defaults().withLambda(1e20));
        assertThat(learner.similarity("all", block(0, 3_000))).isCloseTo(Math.sqrt(3 / 12.0), within(1e-12));
        assertThat(learner.similarity("w0", block(0, 3_000))).isCloseTo(Math.sqrt(3 / 10.0), within(1e-12));
        assertThat(learner.similarity("w0", block(400, 12_000))).isCloseTo(Math.sqrt(116 / 120.0), within(1e-12));
        assertThat(learner.probability("all", "f0")).isCloseTo(1 / 12_000.0, within(1e-15));
    }

    @Test
    void goldFeaturesThatNoSceneHasCannotLiftAScorePastOne() {
        Lexicon richer = word -> Optional.of(Meaning.of(block(0, 8)));
        Corpus corpus = Corpus.of(List.of(Pair.of("a", block(0, 2))), richer);
        Settings settings = Settings.defaults().withBeta(2).withLambda(1);
        // A is 1 on two of eight features: (2·2 + 6·1) / (√(2·4 + 6) · √8).
        double expected = 10 / Math.sqrt(14 * 8);
        assertThat(Learner.trainedOn(corpus, settings).scores().meanScore()).isCloseTo(expected, within(1e-15));
        assertThat(new Replay(PreparedCorpus.of(corpus)).run(settings).scores().meanScore())
                .isCloseTo(expected, within(1e-15));
    }

    @Test
    void aBetaGivenBelowTheFeaturesIsRefusedEverywhereButInAnExperiment() {
        PreparedCorpus prepared = PreparedCorpus.of(Corpus.of(WIDE, LEXICON));
        Settings small = Settings.defaults().withBeta(10_000);
        String message = "12000 features, more than beta = 10000";
        assertThatThrownBy(() -> Learner.trainedOn(prepared.corpus(), small)).hasMessageContaining(message);
        assertThatThrownBy(() -> new Replay(prepared).run(small)).hasMessageContaining(message);
        assertThatThrownBy(() -> new BatchReplay(prepared, Backend.best()).run(List.of(small, small), Order.FILE, 0))
                .hasMessageContaining(message);

        Corpus trials =
                Corpus.ofTrials(List.of(Pair.of("a", block(0, 1), block(1, 2))), List.of("b"), List.of(block(2, 3)));
        WordLearner learner = LearnerKind.of(Rule.WORD_COMP)
                .create(
                        PreparedCorpus.of(trials),
                        Settings.defaults().withBeta(1).withLambda(1).values());
        learner.hear(0);
        assertThat(learner.copy().strength(0, 1)).isCloseTo(2 / 3.0, within(1e-15));
        assertThat(learner.strength(0, 2)).isCloseTo(1 / 3.0, within(1e-15));
        assertThat(learner.strength(1, 0)).isZero();
        learner.reset(0);
        assertThat(learner.strength(0, 1)).isZero();
    }

    private static Referent block(int from, int to) {
        return Referent.of(IntStream.range(from, to).mapToObj(f -> "f" + f).toList());
    }
}
