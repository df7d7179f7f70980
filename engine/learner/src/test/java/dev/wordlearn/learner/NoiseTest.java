package dev.wordlearn.learner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NoiseTest {
    private static final List<Pair> INPUT = Invented.pairs(5, 3_000, 100);
    private static final Selection NOISY = Selection.ALL.withAbsent(0.3).withDistractors(2);

    @Test
    void aPairsNoiseDependsOnTheSeedAndOnNothingAfterItNorOnWhatIsSkipped() {
        List<Pair> all = select(NOISY, INPUT);
        assertThat(select(NOISY, INPUT.subList(0, 100))).isEqualTo(all.subList(0, 100));
        assertThat(select(NOISY.withSkip(40).withPairs(60), INPUT)).isEqualTo(all.subList(40, 100));
        assertThat(select(NOISY.withSeed(2), INPUT)).isNotEqualTo(all);
    }

    @Test
    void eachReferentIsAbsentWithItsProbabilityAndAnEmptiedSceneIsKept() {
        double whole = INPUT.stream()
                .mapToLong(pair -> pair.scene().stream().distinct().count())
                .sum();
        List<Pair> thinned = select(Selection.ALL.withAbsent(0.3), INPUT);
        assertThat(thinned.stream().mapToInt(pair -> pair.scene().size()).sum() / whole)
                .isCloseTo(0.7, within(0.02));
        assertThat(Selection.ALL.withAbsent(1).apply(INPUT, Lexicon.EMPTY).size())
                .isEqualTo(INPUT.size());
    }

    @Test
    void aDistractorIsAsLikelyAsItHasBeenFrequent() {
        Referent common = Referent.of("common");
        Referent rare = Referent.of("rare");
        List<Pair> input = new ArrayList<>(Collections.nCopies(3, Pair.of("a", common)));
        input.add(Pair.of("b", rare));
        input.addAll(Collections.nCopies(4_000, Pair.of("c")));
        List<Pair> noisy = select(Selection.ALL.withDistractors(1), input);
        assertThat(noisy.subList(0, 3)).isEqualTo(input.subList(0, 3));
        assertThat(Collections.frequency(noisy, Pair.of("c", rare)) / 4_000.0).isCloseTo(0.25, within(0.025));
    }

    @Test
    void aGroupOfUtterancesKeepsTheOriginOfTheOneThatIsHeard() {
        NumberedSpeech speech = new NumberedSpeech(List.of());
        IntStream.range(0, 5).forEach(origin -> speech.add(INPUT.get(origin), origin));
        Corpus corpus = speech.select(new int[] {0, 1, 2, 3, 4}, Selection.ALL.withUncertainty(1), Lexicon.EMPTY);
        assertThat(IntStream.range(0, 3).map(corpus::origin)).containsExactly(0, 2, 4);
    }

    private static List<Pair> select(Selection selection, List<Pair> input) {
        List<Pair> taken = new ArrayList<>();
        Selection.Filter filter = selection.filter(taken::add);
        input.forEach(filter::offer);
        return taken;
    }
}
