package dev.wordlearn.learner.internal.rows;

import java.lang.invoke.MethodHandles;

/**
 * The shape of a row: one double, or some vectors of doubles or floats. Immutable and thread-safe.
 *
 * @param vectors how many vectors make a row, or 0 for one double
 */
public record RowFormat(int vectors, boolean single) {
    public static final RowFormat SCALAR = new RowFormat(0, false);

    /** With four vectors to a row, each index, bounds check and loop start serves four times the learners. */
    public static final int MOST_VECTORS = 4;

    private static final Specialised<Rows> SIMD = new Specialised<>(MethodHandles.lookup(), "SimdRows", Rows.class);

    /** Returns the narrowest row for this many learners, or the widest if none holds them. One double needs no vector. */
    public static RowFormat narrowest(int learners, boolean single) {
        if (learners == 1 && !single) {
            return SCALAR;
        }
        int perVector = new RowFormat(MOST_VECTORS, single).lanes() / MOST_VECTORS;
        int vectors = 1;
        while (vectors < MOST_VECTORS && vectors * perVector < learners) {
            vectors *= 2;
        }
        return new RowFormat(vectors, single);
    }

    /** Makes an empty pool. Vectors need the Vector API, so their class is loaded by name. */
    public Rows newRows() {
        return vectors == 0 ? new ScalarRows() : SIMD.create(this);
    }

    public int lanes() {
        return newRows().lanes();
    }

    public int bytes() {
        return lanes() * (single ? Float.BYTES : Double.BYTES);
    }
}
