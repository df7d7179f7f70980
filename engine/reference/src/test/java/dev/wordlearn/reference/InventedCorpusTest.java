package dev.wordlearn.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wordlearn.learner.Backend;
import dev.wordlearn.learner.BatchReplay;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Learner;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Meaning;
import dev.wordlearn.learner.Order;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.Referent;
import dev.wordlearn.learner.Replay;
import dev.wordlearn.learner.Rule;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.WordScore;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Long runs held to 1e-9 on a corpus that needs no data, so that they run everywhere. */
class InventedCorpusTest {
    private static final Lexicon LEXICON = word -> Optional.of(Meaning.of(referent(word)));
    private static final Random RANDOM = new Random(13);
    private static final List<Pair> PAIRS =
            Stream.generate(InventedCorpusTest::pair).limit(1_500).toList();
    private static final Corpus CORPUS = Corpus.of(PAIRS, LEXICON);

    /** The means are those of release 1.0.0, which matches the authors' program on their corpus. */
    @ParameterizedTest
    @CsvSource({
        "fas,paper,0.971137549236",
        "fas,authors,0.993831532619",
        "no-comp,paper,0.984614287972",
        "no-comp,authors,0.984543050643",
        "ref-comp,paper,0.985528097934",
        "ref-comp,authors,0.985528040909",
        "word-comp,paper,0.993492915758",
        "word-comp,authors,0.993479505629"
    })
    void everyWayOfRunningGivesTheReferencesScoresAndTheReleasedMean(String rule, String arithmetic, double mean) {
        Settings settings = Settings.defaults().with("rule", rule).with("arithmetic", arithmetic);
        assertFollowsTheReference(settings);
        assertThat(Learner.trainedOn(CORPUS, settings).scores().meanScore()).isCloseTo(mean, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"fas,0.001", "fas,0.3", "word-comp,0.01", "word-comp,0.3", "ref-comp,0.3", "no-comp,0.1"})
    void decayFollowsTheReference(String rule, double decay) {
        assertFollowsTheReference(Settings.defaults().with("rule", rule).withDecay(decay));
    }

    @ParameterizedTest
    @CsvSource({"fas,paper", "ref-comp,paper", "word-comp,authors"})
    void moreFeaturesThanAnUnsetBetaFollowTheReference(String rule, String arithmetic) {
        List<Pair> wide = IntStream.range(0, 4)
                .mapToObj(i -> Pair.of("1 " + (i + 2), referent("1"), block(3_500 * i, 3_500 * i + 4_000)))
                .toList();
        assertFollowsTheReference(
                Settings.defaults()
                        .with("rule", rule)
                        .with("arithmetic", arithmetic)
                        .withLambda(0.5),
                wide);
    }

    /** Stored sweeps are recognised by the hash, and resumed in these orders. */
    @Test
    void theHashAndTheShufflesAreThoseOfTheFirstRelease() {
        assertThat(CORPUS.fingerprint()).isEqualTo("b46aa877d03364bcbf52358f16377714923be24c7f7fa41a4ce22a3983f8e1af");
        assertThat(Order.of(1, 1).arrange(10)).containsExactly(1, 2, 9, 6, 4, 8, 7, 3, 5, 0);
        assertThat(Order.of(-7, 19).arrange(10)).containsExactly(9, 5, 6, 2, 4, 3, 1, 0, 7, 8);
    }

    private static void assertFollowsTheReference(Settings settings) {
        assertFollowsTheReference(settings, PAIRS);
    }

    private static void assertFollowsTheReference(Settings settings, List<Pair> pairs) {
        ReferenceLearner reference = new ReferenceLearner(settings, LEXICON);
        pairs.forEach(reference::learn);
        PreparedCorpus prepared = PreparedCorpus.of(Corpus.of(pairs, LEXICON));
        List<WordScore> scores =
                Learner.trainedOn(prepared.corpus(), settings).scores().byWord();
        assertThat(scores.stream().mapToDouble(WordScore::score).toArray())
                .containsExactly(
                        reference.scores().stream()
                                .mapToDouble(WordScore::score)
                                .toArray(),
                        within(1e-9));
        assertThat(new Replay(prepared).run(settings).scores().byWord()).isEqualTo(scores);
        List<Settings> row = List.of(settings.withLambda(1).withRule(Rule.NO_COMP), settings.withLambda(1), settings);
        assertThat(new BatchReplay(prepared, Backend.best())
                        .run(row, Order.FILE, 0)
                        .get(2)
                        .scores()
                        .byWord())
                .isEqualTo(scores);
    }

    private static Pair pair() {
        List<String> words = RANDOM.doubles(1 + RANDOM.nextInt(4))
                .mapToObj(u -> "" + (int) StrictMath.pow(60, u))
                .toList();
        return Pair.of(words, words.stream().map(InventedCorpusTest::referent).toList());
    }

    private static Referent referent(String word) {
        int number = Integer.parseInt(word);
        return Referent.of(word, "three" + number % 3, "tens" + number / 10);
    }

    private static Referent block(int from, int to) {
        return Referent.of(IntStream.range(from, to).mapToObj(f -> "f" + f).toList());
    }
}
