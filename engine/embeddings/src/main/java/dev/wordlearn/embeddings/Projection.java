package dev.wordlearn.embeddings;

import dev.wordlearn.InputException;
import dev.wordlearn.embeddings.internal.SymmetricEigen;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;

/**
 * Words laid on a plane by the first two principal components of their unit vectors. Immutable and thread-safe.
 *
 * @param points the words' places, in the order given
 * @param horizontalShare the share of the words' variance that lies along x
 * @param verticalShare the share along y
 */
public record Projection(List<Point> points, double horizontalShare, double verticalShare) {
    /** The most words that a projection takes. */
    private static final int MOST_WORDS = 1000;

    /** A word's place. Immutable and thread-safe. */
    public record Point(String word, double x, double y) {}

    /** Copies the points. */
    public Projection {
        points = List.copyOf(points);
    }

    /** Lays out from 2 to 1,000 different words. Refuses one that has no vector. */
    public static Projection of(WordVectors vectors, List<String> words) {
        int[] rows = words.stream().mapToInt(vectors::require).distinct().toArray();
        if (rows.length < 2 || rows.length > MOST_WORDS) {
            throw new InputException("a map takes from 2 to " + MOST_WORDS + " different words, not " + rows.length);
        }
        SymmetricEigen eigen = SymmetricEigen.of(centredCosines(vectors, rows), true);
        double[] spreads = eigen.roots();
        double variance = Math.max(
                1e-12, Arrays.stream(spreads).map(spread -> spread * spread).sum());
        double[] x = axis(eigen.vectors()[0], spreads[0]);
        double[] y = axis(eigen.vectors()[1], spreads[1]);
        return new Projection(
                IntStream.range(0, rows.length)
                        .mapToObj(i -> new Point(vectors.words().get(rows[i]), x[i], y[i]))
                        .toList(),
                spreads[0] * spreads[0] / variance,
                spreads[1] * spreads[1] / variance);
    }

    /** Working from the words' cosines keeps the cost small however many dimensions the vectors have. */
    private static DMatrixRMaj centredCosines(WordVectors vectors, int[] rows) {
        int size = rows.length;
        DMatrixRMaj cosines = new DMatrixRMaj(size, size);
        double[] means = new double[size];
        for (int i = 0; i < size; i++) {
            float[] vector = vectors.matrix().denseRow(rows[i]);
            for (int j = 0; j < size; j++) {
                double cosine = vectors.matrix().dot(rows[j], vector)
                        * (vectors.inverseNorm(rows[i]) * vectors.inverseNorm(rows[j]));
                cosines.set(i, j, cosine);
                means[i] += cosine / size;
            }
        }
        double mean = Arrays.stream(means).sum() / size;
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                cosines.add(i, j, mean - (means[i] + means[j]));
            }
        }
        return cosines;
    }

    /** An axis's direction is arbitrary, so the first word is put on its negative side. */
    private static double[] axis(double[] eigenvector, double spread) {
        double scale = eigenvector[0] > 0 ? -spread : spread;
        return Arrays.stream(eigenvector).map(value -> value * scale).toArray();
    }
}
