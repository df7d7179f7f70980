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

    /** Takes the larger of two numbers, neither of which is NaN. */
    public abstract void max(int to, int a, int b);

    /** Multiplies some consecutive rows by another. */
    public abstract void scale(int from, int count, int factor);

    /**
     * For {@code count} rows that lie {@code stride} apart: to = from × (1 / Σ weights) in the lanes where the mask is
     * 1, and to = from where it is 0.
     */
    public abstract void share(int to, int from, int weights, int count, int stride, int mask);

    /** to = numerator / (a + b). */
    public abstract void divideBySum(int to, double numerator, int a, int b);

    /** to = 1 / {@link Norms#length}. */
    public abstract void inverseLength(int to, int total, int squares, int lambda, int beta);

    /** to = 1 / {@link Norms#mass}. */
    public abstract void inverseMass(int to, int total, int lambda, int beta);

    /** Writes two rows: the slope s × f and the intercept (λs + constant) × f, where f = boost × mask. */
    public abstract void weigh(int line, int s, int lambda, int constant, int boost, int mask);

    /** to = {@link Norms#cosine}. */
    public abstract void cosine(int to, int sum, int lambda, int scale, double size, double inverseRoot);

    /** to = {@link Norms#paddedCosine}. */
    public abstract void paddedCosine(int to, int sum, int lambda, int scale, int beta, double size, double union);

    /** Adds each of word w's cells, in their order, to the row of its group. The groups' rows start at {@code sums}. */
    public abstract void sumGroups(Plan plan, int w, int sums);

    /**
     * Adds to each of word w's cells the gain of its group. A gain g that takes a cell from a to b raises the word's T
     * by g, and its Q by g(a + b). A single learner adds these two rises to two consecutive rows. Lanes write them
     * there, since adding as well would take a wide row past the JIT's limit.
     */
    public abstract void addToGroups(Plan plan, int w, int gains, int rises);

    /** Writes, for each feature, the sum over the words of its cell times the word's scale. */
    public abstract void sumFeatures(Plan plan, int sums, int scales);

    /** Adds (cell × slope + intercept) × the feature's share to each cell of word w, with the same two rises. */
    public abstract void addToFeatures(Plan plan, int w, int line, int shares, int rises);

    /**
     * Does {@link #sumGroups} and adds word w's part of {@link #sumFeatures} in one pass, for a row that holds rules of
     * both kinds.
     */
    public void sumBoth(Plan plan, int w, int groupSums, int featureSums, int scale) {
        throw new UnsupportedOperationException("a single learner has one rule");
    }

    /**
     * Does {@link #addToGroups} in the lanes where the mask is 1, and {@link #addToFeatures} in the others. The slope
     * and the intercept are 0 in the former.
     */
    public void addToBoth(Plan plan, int w, int gains, int mask, int line, int shares, int rises) {
        throw new UnsupportedOperationException("a single learner has one rule");
    }
}
