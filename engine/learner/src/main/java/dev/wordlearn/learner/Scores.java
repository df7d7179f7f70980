package dev.wordlearn.learner;

import dev.wordlearn.learner.internal.encoding.Vocabulary;
import dev.wordlearn.learner.internal.scoring.Scorer;
import dev.wordlearn.learner.internal.step.History;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/**
 * How well a learner knew its words at one moment. It covers the words heard so far that have a gold meaning. Immutable
 * and thread-safe.
 */
public final class Scores {
    private final String[] spellings;
    private final double[] scores;
    private final long[] heard;
    private final CurvePoint summary;

    private Scores(String[] spellings, double[] scores, long[] heard, long pairs, double theta) {
        this.scores = scores;
        this.spellings = spellings;
        this.heard = heard;
        int count = 0;
        int learned = 0;
        double sum = 0;
        for (double score : scores) {
            if (!Double.isNaN(score)) {
                count++;
                learned += score > theta ? 1 : 0;
                sum += score;
            }
        }
        summary = CurvePoint.of(pairs, count, sum, learned);
    }

    /** Scores the learners of one row, which have heard the same. */
    static List<Scores> of(List<Scorer> lanes, Vocabulary<String> words) {
        History history = lanes.get(0).step.history;
        String[] spellings = words.toArray(new String[0]);
        long[] heard = history.words.clone();
        double[][] scores = Scorer.scoreAll(lanes);
        List<Scores> all = new ArrayList<>();
        for (int lane = 0; lane < scores.length; lane++) {
            all.add(new Scores(
                    spellings,
                    scores[lane],
                    heard,
                    history.time,
                    lanes.get(lane).settings.theta()));
        }
        return all;
    }

    /** Returns the number of pairs learned. */
    public long pairs() {
        return summary.pairs();
    }

    /** Returns the number of words scored. */
    public int words() {
        return summary.words();
    }

    /** Returns the words' mean score, or 0 if there are none. */
    public double meanScore() {
        return summary.meanScore();
    }

    /** Returns the share of words whose score is above θ, or 0 if there are none. */
    public double proportionLearned() {
        return summary.proportionLearned();
    }

    /** Returns each word's result, sorted by spelling. */
    public List<WordScore> byWord() {
        List<WordScore> results = new ArrayList<>(words());
        forEach(results::add);
        results.sort(Comparator.comparing(WordScore::word));
        return List.copyOf(results);
    }

    /** Passes on each word's result in the corpus's order of words, which is quicker than {@link #byWord()}. */
    public void forEach(Consumer<WordScore> action) {
        for (int word = 0; word < scores.length; word++) {
            if (!Double.isNaN(scores[word])) {
                int at = word * History.FIELDS;
                action.accept(new WordScore(
                        spellings[word], heard[at + History.FREQUENCY], scores[word], heard[at + History.FIRST_HEARD]));
            }
        }
    }

    @Override
    public String toString() {
        return summary.toString();
    }
}
