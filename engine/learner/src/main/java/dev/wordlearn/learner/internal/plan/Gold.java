package dev.wordlearn.learner.internal.plan;

import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Meaning;
import dev.wordlearn.learner.internal.encoding.Vocabulary;
import org.jspecify.annotations.Nullable;

/**
 * One word's gold meaning, with the cells that hold the word's associations with its features. Not thread-safe,
 * except that one thread may score while another locates: a cell only goes from untouched to its number, and a cell not
 * yet learned counts as 0 either way.
 */
public final class Gold {
    public final Meaning meaning;
    public final double[] weights;
    public final int[] cells;
    public final double sum;
    public final double length;

    /** The number of each feature, once it has one. */
    private final int[] features;

    private boolean allMet;
    private int featuresMetWhenLocated = -1;

    public Gold(Meaning meaning) {
        this.meaning = meaning;
        cells = new int[meaning.referent().features().size()];
        weights = new double[cells.length];
        features = new int[cells.length];
        double total = 0;
        double squares = 0;
        for (int i = 0; i < cells.length; i++) {
            features[i] = Vocabulary.ABSENT;
            weights[i] = meaning.weight(i);
            total += weights[i];
            squares += weights[i] * weights[i];
        }
        sum = total;
        length = Math.sqrt(squares);
    }

    /** Returns the word's gold meaning, or null if the lexicon lacks it. */
    public static @Nullable Gold of(Lexicon lexicon, String word) {
        return lexicon.meaning(word).map(Gold::new).orElse(null);
    }

    /** Looks for the cells of the features that the word had not met. */
    public void locate(int word, Vocabulary<String> names, CellIndex index) {
        if (allMet || featuresMetWhenLocated == index.featuresMet(word)) {
            return;
        }
        featuresMetWhenLocated = index.featuresMet(word);
        allMet = true;
        for (int i = 0; i < cells.length; i++) {
            if (features[i] == Vocabulary.ABSENT) {
                features[i] = names.find(meaning.referent().features().get(i));
            }
            cells[i] = index.find(word, features[i]);
            allMet &= cells[i] != CellIndex.UNTOUCHED;
        }
    }

    /** Returns how many of the features the word has not met. */
    public int unmet(Breadth breadth) {
        int unmet = 0;
        for (int cell : cells) {
            unmet += breadth.isMet(cell) ? 0 : 1;
        }
        return unmet;
    }

    /** A gold whose cells are all known never changes again, so copies of a learner can share it. */
    public Gold copy() {
        if (allMet) {
            return this;
        }
        Gold copy = new Gold(meaning);
        System.arraycopy(cells, 0, copy.cells, 0, cells.length);
        return copy;
    }
}
