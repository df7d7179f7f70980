package dev.wordlearn.learner.internal.rows;

import dev.wordlearn.learner.internal.plan.CellIndex;
import dev.wordlearn.learner.internal.plan.Plan;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.Vector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Rows of vectors, with a learner in each lane. {@link Specialised} loads a copy for each format, so the static fields
 * are constants to the JIT. Each method stays small, because vectors are boxed once the JIT's inlining passes its limit.
 */
final class SimdRows extends Rows {
    private static final RowFormat FORMAT = Specialised.formatOf(MethodHandles.lookup());
    private static final boolean SINGLE = FORMAT.single();
    private static final int VECTORS = FORMAT.vectors();
    private static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final int STEP = SINGLE ? FLOATS.length() : DOUBLES.length();
    private static final int LANES = VECTORS * STEP;

    /** A large array starts 16 bytes into one of G1's regions, so 48 more put each row on a cache line. */
    private static final int START = 48 / (SINGLE ? Float.BYTES : Double.BYTES);

    /** Changes no row. It tells the JIT that no index overflows, so a row's vectors can share one address. */
    private static final int ROW_MASK = MOST_VALUES / LANES - 1;

    /** In a narrow row the padding costs less than the short loops that would leave it out. */
    private static final boolean BY_QUADS = VECTORS <= 2;

    private double[] doubles = {};
    private float[] floats = {};

    @Override
    public int lanes() {
        return LANES;
    }

    @Override
    public void resize(int count) {
        if (SINGLE) {
            floats = Arrays.copyOf(floats, index(count));
        } else {
            doubles = Arrays.copyOf(doubles, index(count));
        }
    }

    @Override
    public void move(int to, int from, int count) {
        Object pool = SINGLE ? floats : doubles;
        System.arraycopy(pool, index(from), pool, index(to), count * LANES);
    }

    @Override
    public void clear(int from, int count) {
        for (int row = from; row < from + count; row++) {
            for (int part = 0; part < VECTORS; part++) {
                put(row, part, all(0));
            }
        }
    }

    @Override
    public double get(int row, int lane) {
        return SINGLE ? floats[index(row) + lane] : doubles[index(row) + lane];
    }

    @Override
    public void set(int row, int lane, double value) {
        if (SINGLE) {
            floats[index(row) + lane] = (float) value;
        } else {
            doubles[index(row) + lane] = value;
        }
    }

    @Override
    public void set(int row, double[] values) {
        if (SINGLE) {
            for (int lane = 0; lane < LANES; lane++) {
                floats[index(row) + lane] = (float) values[lane];
            }
        } else {
            System.arraycopy(values, 0, doubles, index(row), LANES);
        }
    }

    @Override
    public double firstNegativeOrNotFinite(int from, int count) {
        for (int at = index(from); at < index(from) + count * LANES; at++) {
            double value = SINGLE ? floats[at] : doubles[at];
            if (!(value >= 0 && value <= Double.MAX_VALUE)) {
                return value;
            }
        }
        return 0;
    }

    @Override
    public void add(int to, int a, int b) {
        for (int part = 0; part < VECTORS; part++) {
            put(to, part, at(a, part).add(at(b, part)));
        }
    }

    @Override
    public void subtract(int to, int a, int b) {
        for (int part = 0; part < VECTORS; part++) {
            put(to, part, at(a, part).sub(at(b, part)));
        }
    }

    @Override
    public void multiply(int to, int a, int b) {
        for (int part = 0; part < VECTORS; part++) {
            put(to, part, at(a, part).mul(at(b, part)));
        }
    }

    @Override
    public void divide(int to, int a, int b) {
        for (int part = 0; part < VECTORS; part++) {
            put(to, part, at(a, part).div(at(b, part)));
        }
    }

    @Override
    public void max(int to, int a, int b) {
        for (int part = 0; part < VECTORS; part++) {
            // The vectors' own max takes seven instructions, to be right about NaN and -0.
            Vector<Number> first = at(a, part);
            Vector<Number> second = at(b, part);
            put(to, part, first.blend(second, first.lt(second)));
        }
    }

    @Override
    public void scale(int from, int count, int factor) {
        for (int row = from; row < from + count; row++) {
            multiply(row, row, factor);
        }
    }

    @Override
    public void share(int to, int from, int weights, int count, int stride, int mask) {
        int span = count * stride;
        Vector<Number> a = all(0);
        Vector<Number> b = a;
        Vector<Number> c = a;
        Vector<Number> d = a;
        for (int i = 0; i < span; i += stride) {
            a = a.add(at(weights + i, 0));
            b = b.add(at(weights + i, 1));
            c = c.add(at(weights + i, 2));
            d = d.add(at(weights + i, 3));
        }
        a = at(mask, 0).div(a).add(all(1).sub(at(mask, 0)));
        b = at(mask, 1).div(b).add(all(1).sub(at(mask, 1)));
        c = at(mask, 2).div(c).add(all(1).sub(at(mask, 2)));
        d = at(mask, 3).div(d).add(all(1).sub(at(mask, 3)));
        for (int i = 0; i < span; i += stride) {
            int row = from + i;
            put(to + i, a.mul(at(row, 0)), b.mul(at(row, 1)), c.mul(at(row, 2)), d.mul(at(row, 3)));
        }
    }

    @Override
    public void divideBySum(int to, double numerator, int a, int b) {
        for (int part = 0; part < VECTORS; part++) {
            put(to, part, all(numerator).div(at(a, part).add(at(b, part))));
        }
    }

    @Override
    public void inverseLength(int to, int total, int squares, int lambda, int beta) {
        for (int part = 0; part < VECTORS; part++) {
            Vector<Number> sum = at(total, part);
            Vector<Number> smoothing = at(lambda, part);
            Vector<Number> smoothed =
                    sum.add(sum).add(at(beta, part).mul(smoothing)).mul(smoothing);
            put(to, part, all(1).div(smoothed.add(at(squares, part)).lanewise(VectorOperators.SQRT)));
        }
    }

    @Override
    public void inverseMass(int to, int total, int lambda, int beta) {
        for (int part = 0; part < VECTORS; part++) {
            put(to, part, all(1).div(at(beta, part).mul(at(lambda, part)).add(at(total, part))));
        }
    }

    @Override
    public void cosine(int to, int sum, int lambda, int scale, double size, double inverseRoot) {
        for (int part = 0; part < VECTORS; part++) {
            Vector<Number> dot = at(lambda, part).mul(all(size)).add(at(sum, part));
            put(to, part, dot.mul(at(scale, part).mul(all(inverseRoot))));
        }
    }

    @Override
    public void paddedCosine(int to, int sum, int lambda, int scale, int beta, double size, double union) {
        for (int part = 0; part < VECTORS; part++) {
            Vector<Number> space = at(beta, part);
            Vector<Number> padding = space.sub(all(union)).max(all(0)).div(space);
            Vector<Number> dot = padding.add(all(size)).mul(at(lambda, part)).add(at(sum, part));
            Vector<Number> length = padding.div(space).add(all(size)).lanewise(VectorOperators.SQRT);
            put(to, part, dot.mul(at(scale, part)).div(length));
        }
    }

    @Override
    public void account(int total, int squares, int gains, int sums, int[] sizes, int from, int count) {
        for (int i = 0; i < count; i++) {
            Vector<Number> size = all(Norms.size(sizes[from + i] & Plan.SIZE_MASK));
            for (int part = 0; part < VECTORS; part++) {
                Vector<Number> gain = at(gains + i, part);
                Vector<Number> before = at(sums + i, part);
                Vector<Number> added = gain.mul(size);
                put(total, part, at(total, part).add(added));
                put(
                        squares,
                        part,
                        at(squares, part).add(before.add(before).add(added).mul(gain)));
            }
        }
    }

    /** A wide row goes group by group, so that the innermost loop runs the same number of times for each word. */
    @Override
    public void sumGroups(Plan plan, int sums, int copies) {
        if (BY_QUADS) {
            sumQuads(plan, sums, copies);
            return;
        }
        for (int group = 0, first = plan.cells; group < plan.groupCount; group++) {
            int size = plan.groupSize(group);
            for (int w = 0, from = first; w < plan.wordCount; w++, from += plan.cellsPerWord) {
                int entry = w * plan.groupCount + group;
                sumCells(sums + entry, copies + entry, plan.code, from, from + size);
            }
            first += Plan.padded(size);
        }
    }

    @Override
    public void addToGroups(Plan plan, int gains) {
        if (BY_QUADS) {
            addToQuads(plan, gains);
            return;
        }
        for (int group = 0, first = plan.cells; group < plan.groupCount; group++) {
            int size = plan.groupSize(group);
            for (int w = 0, from = first; w < plan.wordCount; w++, from += plan.cellsPerWord) {
                addToCells(gains + w * plan.groupCount + group, plan.code, from, from + size);
            }
            first += Plan.padded(size);
        }
        clear(CellIndex.UNTOUCHED, 1);
    }

    @Override
    public void sumFeatures(Plan plan, int sums, int scales) {
        for (int x = 0; x < plan.featureCount; x++) {
            sumScaledCells(sums + x, scales, plan.wordCount, plan.code, plan.cells + x, plan.featureCount);
        }
    }

    @Override
    public void addToFeatures(Plan plan, int w, int slope, int intercept, int shares, int total, int squares) {
        int from = plan.cells + w * plan.featureCount;
        for (int part = 0; part < VECTORS; part += 2) {
            addShares(plan.code, from, plan.featureCount, slope, intercept, shares, total, squares, part);
        }
    }

    private void sumQuads(Plan plan, int sums, int copies) {
        int[] code = plan.code;
        for (int quad = plan.quads, at = plan.cells, end = plan.links; quad < end; quad++, at += Plan.QUAD) {
            int entry = code[quad] >> 1;
            for (int part = 0; part < VECTORS; part++) {
                Vector<Number> sum = at((sums + entry) & -(code[quad] & 1), part)
                        .add(at(code[at], part))
                        .add(at(code[at + 1], part))
                        .add(at(code[at + 2], part))
                        .add(at(code[at + 3], part));
                put(sums + entry, part, sum);
                put(copies + entry, part, sum);
            }
        }
    }

    private void addToQuads(Plan plan, int gains) {
        int[] code = plan.code;
        for (int quad = plan.quads, at = plan.cells, end = plan.links; quad < end; quad++, at += Plan.QUAD) {
            for (int part = 0; part < VECTORS; part++) {
                Vector<Number> gain = at(gains + (code[quad] >> 1), part);
                Vector<Number> first = at(code[at], part).add(gain);
                Vector<Number> second = at(code[at + 1], part).add(gain);
                Vector<Number> third = at(code[at + 2], part).add(gain);
                Vector<Number> fourth = at(code[at + 3], part).add(gain);
                put(code[at], part, first);
                put(code[at + 1], part, second);
                put(code[at + 2], part, third);
                put(code[at + 3], part, fourth);
                put(CellIndex.UNTOUCHED, part, all(0));
            }
        }
    }

    /** Takes two vectors at a time, whose sums then fit in registers. */
    private void addShares(
            int[] code, int from, int count, int slope, int intercept, int shares, int total, int squares, int part) {
        Vector<Number> gained = at(total, part);
        Vector<Number> squared = at(squares, part);
        Vector<Number> nextGained = at(total, part + 1);
        Vector<Number> nextSquared = at(squares, part + 1);
        for (int x = 0; x < count; x++) {
            int cell = code[from + x];
            // What would go to the padding goes to the total's row, which is written last.
            int to = cell | (((cell - 1) >> 31) & total);
            Vector<Number> before = at(cell, part);
            Vector<Number> gain =
                    before.mul(at(slope, part)).add(at(intercept, part)).mul(at(shares + x, part));
            Vector<Number> after = before.add(gain);
            put(to, part, after);
            gained = gained.add(gain);
            squared = squared.add(gain.mul(before.add(after)));
            if (VECTORS > 1) {
                before = at(cell, part + 1);
                gain = before.mul(at(slope, part + 1))
                        .add(at(intercept, part + 1))
                        .mul(at(shares + x, part + 1));
                after = before.add(gain);
                put(to, part + 1, after);
                nextGained = nextGained.add(gain);
                nextSquared = nextSquared.add(gain.mul(before.add(after)));
            }
        }
        put(total, part, gained);
        put(squares, part, squared);
        if (VECTORS > 1) {
            put(total, part + 1, nextGained);
            put(squares, part + 1, nextSquared);
        }
    }

    private void sumScaledCells(int to, int scales, int count, int[] code, int from, int stride) {
        Vector<Number> a = all(0);
        Vector<Number> b = a;
        Vector<Number> c = a;
        Vector<Number> d = a;
        for (int scale = scales, i = from, end = from + count * stride; i < end; scale++, i += stride) {
            int cell = code[i];
            a = a.add(at(cell, 0).mul(at(scale, 0)));
            b = b.add(at(cell, 1).mul(at(scale, 1)));
            c = c.add(at(cell, 2).mul(at(scale, 2)));
            d = d.add(at(cell, 3).mul(at(scale, 3)));
        }
        put(to, a, b, c, d);
    }

    @Override
    public void multiplyAdd(int to, int a, int b, int c) {
        for (int part = 0; part < VECTORS; part++) {
            put(to, part, at(c, part).add(at(a, part).mul(at(b, part))));
        }
    }

    private void sumCells(int to, int copy, int[] code, int from, int end) {
        Vector<Number> a = all(0);
        Vector<Number> b = a;
        Vector<Number> c = a;
        Vector<Number> d = a;
        for (int i = from; i < end; i++) {
            int cell = code[i];
            a = a.add(at(cell, 0));
            b = b.add(at(cell, 1));
            c = c.add(at(cell, 2));
            d = d.add(at(cell, 3));
        }
        put(to, a, b, c, d);
        put(copy, a, b, c, d);
    }

    private void addToCells(int gain, int[] code, int from, int end) {
        Vector<Number> a = at(gain, 0);
        Vector<Number> b = at(gain, 1);
        Vector<Number> c = at(gain, 2);
        Vector<Number> d = at(gain, 3);
        for (int i = from; i < end; i++) {
            int cell = code[i];
            put(cell, a.add(at(cell, 0)), b.add(at(cell, 1)), c.add(at(cell, 2)), d.add(at(cell, 3)));
        }
    }

    private static int index(int row) {
        return START + (row & ROW_MASK) * LANES;
    }

    @SuppressWarnings("unchecked") // a copy of this class has only one type of vector
    private static Vector<Number> all(double value) {
        return (Vector<Number>) (Vector<?>)
                (SINGLE ? FloatVector.broadcast(FLOATS, (float) value) : DoubleVector.broadcast(DOUBLES, value));
    }

    /** A part past a narrow row's end is never put back, so the JIT drops all work on it. */
    @SuppressWarnings("unchecked")
    private Vector<Number> at(int row, int part) {
        int at = index(row) + (part & (VECTORS - 1)) * STEP;
        return (Vector<Number>) (Vector<?>)
                (SINGLE ? FloatVector.fromArray(FLOATS, floats, at) : DoubleVector.fromArray(DOUBLES, doubles, at));
    }

    private void put(int row, Vector<?> a, Vector<?> b, Vector<?> c, Vector<?> d) {
        put(row, 0, a);
        if (VECTORS > 1) {
            put(row, 1, b);
        }
        if (VECTORS > 2) {
            put(row, 2, c);
            put(row, 3, d);
        }
    }

    private void put(int row, int part, Vector<?> value) {
        int at = index(row) + part * STEP;
        if (SINGLE) {
            ((FloatVector) value).intoArray(floats, at);
        } else {
            ((DoubleVector) value).intoArray(doubles, at);
        }
    }
}
