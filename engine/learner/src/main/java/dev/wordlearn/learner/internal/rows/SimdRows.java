package dev.wordlearn.learner.internal.rows;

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
 * are constants to the JIT. Each method stays small, because vectors are boxed once the JIT's inlining passes its
 * limit.
 *
 * <p>{@link #multiply} passes no vector to a helper. Code that is already hot from another format calls it,
 * so it is inlined before it has a profile, and a helper then would not be.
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

    private static final int LANES_PER_CACHE_LINE = 64 / (SINGLE ? Float.BYTES : Double.BYTES);

    // As in Exponential, for floats.
    private static final double LEAST_SINGLE_POWER = -88;
    private static final double MOST_SINGLE_POWER = 88.8;
    private static final int SINGLE_DEGREE = 7;

    private double[] doubles = {};
    private float[] floats = {};

    @SuppressWarnings("UnusedVariable") // written so that the compiler keeps the loads
    private long fetched;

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
        if (SINGLE) {
            Arrays.fill(floats, index(from), index(from) + count * LANES, 0);
        } else {
            Arrays.fill(doubles, index(from), index(from) + count * LANES, 0);
        }
    }

    @Override
    public void clear(int row) {
        for (int part = 0; part < VECTORS; part++) {
            put(row, part, all(0));
        }
    }

    /** Java has no prefetch instruction, but loads that nothing waits for overlap their misses just as well. */
    @Override
    public void fetch(int[] list, int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            for (int lane = 0; lane < LANES; lane += LANES_PER_CACHE_LINE) {
                int at = index(list[i]) + lane;
                sum += SINGLE ? Float.floatToRawIntBits(floats[at]) : Double.doubleToRawLongBits(doubles[at]);
            }
        }
        fetched = sum;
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
        // x − |x| is 0 for just the values that are allowed.
        Vector<Number> wrong = all(0);
        for (int row = from; row < from + count; row++) {
            for (int part = 0; part < VECTORS; part++) {
                wrong = at(row, part).sub(at(row, part).abs()).add(wrong);
            }
        }
        if (all(0).eq(wrong).allTrue()) {
            return 0;
        }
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
    public void multiply(int to, int a, int b) {
        for (int lane = 0; lane < LANES; lane += STEP) {
            if (SINGLE) {
                FloatVector.fromArray(FLOATS, floats, index(a) + lane)
                        .mul(FloatVector.fromArray(FLOATS, floats, index(b) + lane))
                        .intoArray(floats, index(to) + lane);
            } else {
                DoubleVector.fromArray(DOUBLES, doubles, index(a) + lane)
                        .mul(DoubleVector.fromArray(DOUBLES, doubles, index(b) + lane))
                        .intoArray(doubles, index(to) + lane);
            }
        }
    }

    /** The operations are written out here: one that is rarely called could be inlined unprofiled, and left boxed. */
    @Override
    public void apply(Operation operation, int to, int a, int b) {
        if (!operation.isCorrectlyRounded()) {
            for (int lane = 0; lane < LANES; lane++) {
                set(to, lane, operation.apply(get(a, lane), get(b, lane)));
            }
            return;
        }
        for (int part = 0; part < VECTORS; part++) {
            if (operation == Operation.ADD) {
                put(to, part, at(a, part).add(at(b, part)));
            } else if (operation == Operation.SUBTRACT) {
                put(to, part, at(a, part).sub(at(b, part)));
            } else if (operation == Operation.MULTIPLY) {
                put(to, part, at(a, part).mul(at(b, part)));
            } else if (operation == Operation.DIVIDE) {
                put(to, part, at(a, part).div(at(b, part)));
            } else if (operation == Operation.MAX) {
                put(to, part, at(a, part).max(at(b, part)));
            } else if (operation == Operation.MIN) {
                put(to, part, at(a, part).min(at(b, part)));
            } else {
                put(to, part, at(a, part).lanewise(VectorOperators.SQRT));
            }
        }
    }

    @Override
    public void splitPowers(int to, int a, int count, int spare) {
        for (int i = 0; i < count; i++) {
            splitPower(to + i, a + i, spare + i);
        }
    }

    @Override
    public void sumSeries(int rows, int count, int factors) {
        for (int i = 0; i < count; i++) {
            sumSeries(rows + i, factors + i);
        }
    }

    @Override
    public void addScaled(int to, int a, double factor, int b) {
        for (int part = 0; part < VECTORS; part++) {
            put(to, part, all(factor).mul(at(b, part)).add(at(a, part)));
        }
    }

    @Override
    public void larger(int to, int a, double factor, int b) {
        for (int part = 0; part < VECTORS; part++) {
            // The vectors' own max takes seven instructions, to be right about NaN and -0.
            // But Java 17 boxes a mask of two lanes.
            Vector<Number> first = at(a, part);
            Vector<Number> second = all(factor).mul(at(b, part));
            put(to, part, STEP == 2 ? first.max(second) : first.blend(second, first.lt(second)));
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
    public void weigh(int line, int s, int lambda, int constant, int boost) {
        for (int part = 0; part < VECTORS; part++) {
            Vector<Number> scale = at(s, part);
            Vector<Number> factor = at(boost, part);
            put(
                    line + 1,
                    part,
                    at(lambda, part).mul(scale).add(at(constant, part)).mul(factor));
            put(line, part, scale.mul(factor));
        }
    }

    @Override
    public void cosine(int to, int sum, int lambda, int scale, double size, double inverseLength) {
        for (int part = 0; part < VECTORS; part++) {
            Vector<Number> dot = at(lambda, part).mul(all(size)).add(at(sum, part));
            put(to, part, dot.mul(at(scale, part).mul(all(inverseLength))));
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
    public void addToTotals(Plan plan, int sums, int gains, int totals) {
        for (int part = 0; part < VECTORS; part += 2) {
            addToTotals(plan, sums, gains, totals, part);
        }
    }

    @Override
    public void sumFeatures(Plan plan, int sums, int scales) {
        clear(sums, plan.featureCount);
        for (int w = 0; w < plan.wordCount; w++) {
            sumScaledCells(plan, w, sums, scales + w);
        }
    }

    @Override
    public void addShares(Plan plan, int w, int line, int shares, int totals) {
        for (int part = 0; part < VECTORS; part += 2) {
            addShares(plan, plan.cellsOf(w), line, shares, totals, part);
        }
    }

    @Override
    public void multiplyAdd(int to, int a, int b, int c) {
        for (int part = 0; part < VECTORS; part++) {
            put(to, part, at(c, part).add(at(a, part).mul(at(b, part))));
        }
    }

    private void sumScaledCells(Plan plan, int w, int sums, int scale) {
        int[] code = plan.code;
        int cells = plan.cellsOf(w);
        Vector<Number> a = at(scale, 0);
        Vector<Number> b = at(scale, 1);
        Vector<Number> c = at(scale, 2);
        Vector<Number> d = at(scale, 3);
        for (int x = 0, features = plan.featureCount; x < features; x++) {
            int cell = code[cells + x];
            int sum = sums + x;
            put(
                    sum,
                    a.mul(at(cell, 0)).add(at(sum, 0)),
                    b.mul(at(cell, 1)).add(at(sum, 1)),
                    c.mul(at(cell, 2)).add(at(sum, 2)),
                    d.mul(at(cell, 3)).add(at(sum, 3)));
        }
    }

    /** Writes r where x was to go, and 2ᵏ in the spare row. */
    private void splitPower(int to, int a, int spare) {
        Vector<Number> rounder = all(SINGLE ? 0x1.8p23 + Float.MAX_EXPONENT : Exponential.ROUNDER);
        for (int part = 0; part < VECTORS; part++) {
            Vector<Number> x = at(a, part)
                    .max(all(SINGLE ? LEAST_SINGLE_POWER : Exponential.LEAST))
                    .min(all(SINGLE ? MOST_SINGLE_POWER : Exponential.MOST));
            Vector<Number> rounded = x.mul(all(Exponential.LOG2_E)).add(rounder);
            Vector<Number> k = rounded.sub(rounder);
            put(to, part, x.sub(k.mul(all(Exponential.LN_2_HIGH))).sub(k.mul(all(Exponential.LN_2_LOW))));
            if (SINGLE) {
                put(
                        spare,
                        part,
                        rounded.reinterpretAsInts()
                                .lanewise(VectorOperators.LSHL, 23)
                                .reinterpretAsFloats());
            } else {
                put(
                        spare,
                        part,
                        rounded.reinterpretAsLongs()
                                .lanewise(VectorOperators.LSHL, 52)
                                .reinterpretAsDoubles());
            }
        }
    }

    private void sumSeries(int row, int factor) {
        Vector<Number> r0 = at(row, 0);
        Vector<Number> r1 = at(row, 1);
        Vector<Number> r2 = at(row, 2);
        Vector<Number> r3 = at(row, 3);
        Vector<Number> a = all(0);
        Vector<Number> b = a;
        Vector<Number> c = a;
        Vector<Number> d = a;
        for (int n = SINGLE ? SINGLE_DEGREE : Exponential.SERIES.length - 1; n >= 0; n--) {
            Vector<Number> term = all(Exponential.SERIES[n]);
            a = r0.mul(a).add(term);
            b = r1.mul(b).add(term);
            c = r2.mul(c).add(term);
            d = r3.mul(d).add(term);
        }
        put(
                row,
                at(factor, 0).mul(a),
                at(factor, 1).mul(b),
                at(factor, 2).mul(c),
                at(factor, 3).mul(d));
    }

    /**
     * This and the next take two vectors at a time, since four would pass the JIT's limit. The running sums are arguments
     * of {@code add}: as its receivers they can be left boxed.
     */
    private void addToTotals(Plan plan, int sums, int gains, int totals, int part) {
        Vector<Number> total0 = at(totals, part);
        Vector<Number> total1 = at(totals, part + 1);
        Vector<Number> squares0 = at(totals + 1, part);
        Vector<Number> squares1 = at(totals + 1, part + 1);
        for (int g = 0, entry = 0; g < plan.groupCount; g++, entry += plan.wordCount) {
            Vector<Number> weights = all(plan.groupTotal(g));
            Vector<Number> squared = all(plan.groupSquares(g));
            Vector<Number> gain = at(gains + entry, part);
            total0 = gain.mul(weights).add(total0);
            squares0 = takeSum(sums + entry, part, gain, squared).add(squares0);
            if (VECTORS > 1) {
                gain = at(gains + entry, part + 1);
                total1 = gain.mul(weights).add(total1);
                squares1 = takeSum(sums + entry, part + 1, gain, squared).add(squares1);
            }
        }
        putTwo(totals, part, total0, total1);
        putTwo(totals + 1, part, squares0, squares1);
    }

    private void addShares(Plan plan, int cells, int line, int shares, int totals, int part) {
        int[] code = plan.code;
        int targets = cells + plan.targets - plan.cells;
        Vector<Number> times0 = at(line, part);
        Vector<Number> times1 = at(line, part + 1);
        Vector<Number> plus0 = at(line + 1, part);
        Vector<Number> plus1 = at(line + 1, part + 1);
        Vector<Number> total0 = at(totals, part);
        Vector<Number> total1 = at(totals, part + 1);
        Vector<Number> squares0 = at(totals + 1, part);
        Vector<Number> squares1 = at(totals + 1, part + 1);
        for (int x = 0, count = plan.featureCount; x < count; x++) {
            int cell = code[cells + x];
            int to = unlessUntouched(code[targets + x], totals);
            Vector<Number> before = at(cell, part);
            Vector<Number> gain = before.mul(times0).add(plus0).mul(at(shares + x, part));
            total0 = gain.add(total0);
            squares0 = addToCell(to, part, before, gain).add(squares0);
            if (VECTORS > 1) {
                before = at(cell, part + 1);
                gain = before.mul(times1).add(plus1).mul(at(shares + x, part + 1));
                total1 = gain.add(total1);
                squares1 = addToCell(to, part + 1, before, gain).add(squares1);
            }
        }
        putTwo(totals, part, total0, total1);
        putTwo(totals + 1, part, squares0, squares1);
    }

    /** Returns by how much the entry raises Q. */
    private Vector<Number> takeSum(int row, int part, Vector<Number> gain, Vector<Number> squaredWeights) {
        Vector<Number> sum = at(row, part);
        put(row, part, all(0));
        return gain.mul(squaredWeights).add(sum.add(sum)).mul(gain);
    }

    /** Returns by how much the cell's square grows. */
    private Vector<Number> addToCell(int to, int part, Vector<Number> before, Vector<Number> gain) {
        Vector<Number> after = before.add(gain);
        put(to, part, after);
        return gain.mul(before.add(after));
    }

    /** The untouched cell must stay 0, so what would go to it goes to a row that is written afterwards. */
    private static int unlessUntouched(int cell, int instead) {
        return cell | (((cell - 1) >> 31) & instead);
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

    private void putTwo(int row, int part, Vector<?> a, Vector<?> b) {
        put(row, part, a);
        if (VECTORS > 1) {
            put(row, part + 1, b);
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
