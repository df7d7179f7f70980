package dev.wordlearn.learner.internal.rows;

import dev.wordlearn.learner.internal.plan.Plan;

/**
 * A pool of rows, and the arithmetic on them. A row holds one value for each of several learners, and the first rows
 * are the cells. An int argument is a row unless it says otherwise, and {@code to} is the one written.
 *
 * <p>Every back end does the same operations in the same order, with no fused multiply-add, so a learner's results are
 * the same to the last bit alone and in any lane. Nothing here allocates, checks or branches on a value. Not
 * thread-safe.
 */
public abstract class Rows {
    /** A pool of vectors holds fewer values than this. */
    public static final int MOST_VALUES = 1 << 30;

    public abstract int lanes();

    /** Changes the number of rows, and keeps the values of those that stay. */
    public abstract void resize(int count);

    public abstract void move(int to, int from, int count);

    public abstract void clear(int from, int count);

    public abstract void clear(int row);

    /** Brings the listed rows into the cache, if they are wide enough for that to pay. */
    public void fetch(int[] list, int from, int to) {}

    /** Takes the first rows of a pool of the same format. */
    public void copyFrom(Rows other, int count) {
        for (int row = 0; row < count; row++) {
            for (int lane = 0; lane < lanes(); lane++) {
                set(row, lane, other.get(row, lane));
            }
        }
    }

    public abstract double get(int row, int lane);

    public abstract void set(int row, int lane, double value);

    /** Sets a row to one value for each lane. */
    public abstract void set(int row, double[] values);

    /** Returns the first such value in some consecutive rows, or 0 if there is none. */
    public abstract double firstNegativeOrNotFinite(int from, int count);

    /** to = c + a × b, rounded twice. */
    public abstract void multiplyAdd(int to, int a, int b, int c);

    public abstract void add(int to, int a, int b);

    public abstract void multiply(int to, int a, int b);

    /** to = {@link Operation#apply}. */
    public abstract void apply(Operation operation, int to, int a, int b);

    /**
     * This and the next take the {@link Exponential} of consecutive rows, with as many spare ones between them. They are
     * two so that the JIT can compile each alone.
     */
    public abstract void splitPowers(int to, int a, int count, int spare);

    public abstract void sumSeries(int rows, int count, int factors);

    /** to = a + factor × b. */
    public abstract void addScaled(int to, int a, double factor, int b);

    /** to = the larger of a and factor × b, neither of which is NaN. */
    public abstract void larger(int to, int a, double factor, int b);

    /** Multiplies some consecutive rows by another. */
    public abstract void scale(int from, int count, int factor);

    /**
     * For {@code count} rows that lie {@code stride} apart: to = from × (1 / Σ weights) in the lanes where the mask is
     * 1, and to = from where it is 0.
     */
    public abstract void share(int to, int from, int weights, int count, int stride, int mask);

    /** to = numerator / (a + b). */
    public abstract void divideBySum(int to, double numerator, int a, int b);

    /** to = 1 / {@link Cosines#length}. */
    public abstract void inverseLength(int to, int total, int squares, int lambda, int beta);

    /** to = 1 / {@link Cosines#mass}. */
    public abstract void inverseMass(int to, int total, int lambda, int beta);

    /** Writes two rows: the slope s × boost and the intercept (λs + constant) × boost. */
    public abstract void weigh(int line, int s, int lambda, int constant, int boost);

    /** to = {@link Cosines#cosine}. */
    public abstract void cosine(int to, int sum, int lambda, int scale, double size, double inverseLength);

    /** to = {@link Cosines#paddedCosine}. */
    public abstract void paddedCosine(int to, int sum, int lambda, int scale, int beta, double size, double union);

    /**
     * Adds one word's entries to its T and Q, which are two consecutive rows, and clears their sums. With sum S, gain g
     * and weights v, an entry raises T by gΣv and Q by g(2S + gΣv²), so no cell is read.
     */
    public abstract void addToTotals(Plan plan, int sums, int gains, int totals);

    /** Writes, for each feature, the sum over the words of its cell times the word's scale. */
    public abstract void sumFeatures(Plan plan, int sums, int scales);

    /**
     * Adds (cell × slope + intercept) × the feature's share to each cell of word w. A gain g that takes a cell from a
     * to b raises the word's T by g, and its Q by g(a + b).
     */
    public abstract void addShares(Plan plan, int w, int line, int shares, int totals);
}
