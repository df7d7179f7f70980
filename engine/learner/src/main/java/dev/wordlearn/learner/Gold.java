package dev.wordlearn.learner;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One word's gold meaning, with the cells that hold the word's associations with its features. */
final class Gold {
    private static final double LN_2 = Math.log(2);

    final Meaning meaning;
    private final double[] weights;
    private final int[] cells;
    private final double sum;
    private final double length;
    private boolean allMet;

    Gold(Meaning meaning) {
        this.meaning = meaning;
        cells = new int[meaning.referent().features().size()];
        weights = new double[cells.length];
        Arrays.setAll(weights, meaning::weight);
        double total = 0;
        double squares = 0;
        for (double weight : weights) {
            total += weight;
            squares += weight * weight;
        }
        sum = total;
        length = Math.sqrt(squares);
    }

    /** Returns the word's gold meaning, or null if the lexicon lacks it. */
    static @Nullable Gold of(Lexicon lexicon, String word) {
        return lexicon.meaning(word).map(Gold::new).orElse(null);
    }

    /** Looks for the cells of the features that the word had not met. */
    void locate(int word, Vocabulary<String> features, CellIndex index) {
        if (allMet) {
            return;
        }
        allMet = true;
        List<String> names = meaning.referent().features();
        for (int i = 0; i < cells.length; i++) {
            if (cells[i] == CellIndex.UNTOUCHED) {
                cells[i] = index.find(word, features.find(names.get(i)));
                allMet &= cells[i] != CellIndex.UNTOUCHED;
            }
        }
    }

    void replaceCells(IntUnaryOperator replacement) {
        Arrays.setAll(cells, i -> replacement.applyAsInt(cells[i]));
    }

    /** A gold whose cells are all known never changes again, so copies of a learner can share it. */
    Gold copy() {
        if (allMet) {
            return this;
        }
        Gold copy = new Gold(meaning);
        System.arraycopy(cells, 0, copy.cells, 0, cells.length);
        return copy;
    }

    double score(int word, Weights learned, Settings settings) {
        return settings.score() == ScoreMeasure.COSINE
                ? cosine(word, learned, settings.beta())
                : 1 - divergence(word, learned, settings.beta());
    }

    private double cosine(int word, Weights learned, double beta) {
        double dot = sum * learned.get(word, Weights.LAMBDA);
        for (int i = 0; i < cells.length; i++) {
            dot += weights[i] * learned.association(cells[i]);
        }
        return dot / (learned.norm(word, beta) * length);
    }

    /** Jensen-Shannon, in bits. A feature outside the gold meaning adds half its probability, so those are summed. */
    private double divergence(int word, Weights learned, double beta) {
        double lambda = learned.get(word, Weights.LAMBDA);
        double normaliser = learned.normaliser(word, beta);
        double outside = 1;
        double inside = 0;
        for (int i = 0; i < cells.length; i++) {
            double p = (learned.association(cells[i]) + lambda) / normaliser;
            double mean = (p + weights[i]) / 2;
            outside -= p;
            inside += p * Math.log(p / mean) + (weights[i] == 0 ? 0 : weights[i] * Math.log(weights[i] / mean));
        }
        return (outside + inside / LN_2) / 2;
    }
}
