package dev.wordlearn.learner;

import dev.wordlearn.learner.internal.scoring.Queries;
import dev.wordlearn.learner.internal.step.Memory;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/**
 * A learner's table of associations above 0, as compressed sparse rows: a row for each word, a column for each feature.
 * The arrays are the caller's own, and later learning does not change them. Thread-safe while nobody writes to them.
 *
 * @param words the rows' labels, in order of first hearing
 * @param features the columns' labels, in order of first appearance
 * @param rowStarts where each word's entries start, and then where the last word's end
 * @param columns each entry's feature, rising within a row
 * @param values each entry's A(w,f)
 * @param probabilities each entry's p(f|w)
 */
public record Associations(
        List<String> words,
        List<String> features,
        int[] rowStarts,
        int[] columns,
        double[] values,
        double[] probabilities) {

    static Associations of(Memory memory, Queries queries, List<String> words) {
        int[] starts = new int[words.size() + 1];
        IntArrayList columns = new IntArrayList(memory.cells.end());
        DoubleArrayList values = new DoubleArrayList(memory.cells.end());
        DoubleArrayList probabilities = new DoubleArrayList(memory.cells.end());
        for (int row = 0; row < words.size(); row++) {
            int word = queries.find(words.get(row));
            for (long entry : queries.row(word)) {
                double association = memory.step.store.association((int) entry, 0);
                if (association > 0) {
                    columns.add((int) (entry >>> Integer.SIZE));
                    values.add(association);
                    probabilities.add(queries.probability(word, association));
                }
            }
            starts[row + 1] = columns.size();
        }
        columns.trim();
        values.trim();
        probabilities.trim();
        List<String> features = List.of(memory.encoder.features.toArray(new String[0]));
        return new Associations(
                words, features, starts, columns.elements(), values.elements(), probabilities.elements());
    }
}
