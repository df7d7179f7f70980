package dev.wordlearn.simulation.development;

import dev.wordlearn.learner.WordScore;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * When one learner heard and learned one word. Immutable and thread-safe.
 *
 * @param word the word, with its tag
 * @param frequency the number of pairs that it was in
 * @param score its score at the end, or NaN if it has no gold meaning
 * @param firstHeard the first pair that it was in, counted from 1
 * @param firstLearned the pair after which its score was first above θ, if it ever was
 */
public record Acquisition(String word, long frequency, double score, long firstHeard, OptionalLong firstLearned) {
    /** Joins a run's scores with the pair at which each word was first learned. */
    public static List<Acquisition> of(List<WordScore> scores, Function<String, OptionalLong> firstLearned) {
        return scores.stream()
                .map(word -> new Acquisition(
                        word.word(),
                        word.frequency(),
                        word.score(),
                        word.firstHeard(),
                        firstLearned.apply(word.word())))
                .toList();
    }

    /** Tells whether the word has a gold meaning, without which it can never count as learned. */
    public boolean isScored() {
        return !Double.isNaN(score);
    }
}
