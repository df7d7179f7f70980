package dev.wordlearn.embeddings.internal;

import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.FloatVector.zero;
import static jdk.incubator.vector.VectorOperators.ADD;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API. They are unrolled by hand and call no helper with a vector, because a vector that is
 * kept in an array, or crosses a call that was not inlined, becomes an object on the heap.
 */
final class SimdFloatKernels implements FloatKernels {
    private static final VectorSpecies<Float> SPECIES =
            FloatVector.SPECIES_PREFERRED.length() > WIDTH ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    /**
     * The JIT does not know the class of a sum that a loop carried. Unless a cast tells it, it inlines a call on the sum
     * only if the JDK's method happens to have a profile by then, and otherwise boxes for the rest of the run.
     */
    private static final Class<? extends FloatVector> EXACT = zero(SPECIES).getClass();

    /*
     * Summing float lanes is slow, and its order changes as the JIT warms up. But floats from 256 to 512 are evenly
     * spaced, 2^-15 apart, so after adding 384 a lane's bits are a fixed-point number, and integers sum to the same
     * value in any order. A lane beyond 128 is understated, far past where the sigmoid is flat.
     */
    private static final float BIAS = 384;
    private static final int SUMMED_BIAS = LANES * Float.floatToRawIntBits(BIAS);

    @Override
    public String name() {
        return "simd-" + SPECIES.vectorBitSize();
    }

    @Override
    public void score(float[] rows, int stride, int input, int[] outputs, int[] scores, int at) {
        int o0 = outputs[0], o1 = outputs[1], o2 = outputs[2], o3 = outputs[3], o4 = outputs[4], o5 = outputs[5];
        FloatVector s0 = broadcast(SPECIES, BIAS), s1 = s0, s2 = s0, s3 = s0, s4 = s0, s5 = s0;
        for (int d = 0; d < stride; d += LANES) {
            FloatVector x = fromArray(SPECIES, rows, input + d);
            s0 = x.fma(fromArray(SPECIES, rows, o0 + d), s0);
            s1 = x.fma(fromArray(SPECIES, rows, o1 + d), s1);
            s2 = x.fma(fromArray(SPECIES, rows, o2 + d), s2);
            s3 = x.fma(fromArray(SPECIES, rows, o3 + d), s3);
            s4 = x.fma(fromArray(SPECIES, rows, o4 + d), s4);
            s5 = x.fma(fromArray(SPECIES, rows, o5 + d), s5);
        }
        scores[at] = EXACT.cast(s0).reinterpretAsInts().reduceLanes(ADD) - SUMMED_BIAS;
        scores[at + 1] = EXACT.cast(s1).reinterpretAsInts().reduceLanes(ADD) - SUMMED_BIAS;
        scores[at + 2] = EXACT.cast(s2).reinterpretAsInts().reduceLanes(ADD) - SUMMED_BIAS;
        scores[at + 3] = EXACT.cast(s3).reinterpretAsInts().reduceLanes(ADD) - SUMMED_BIAS;
        scores[at + 4] = EXACT.cast(s4).reinterpretAsInts().reduceLanes(ADD) - SUMMED_BIAS;
        scores[at + 5] = EXACT.cast(s5).reinterpretAsInts().reduceLanes(ADD) - SUMMED_BIAS;
    }

    @Override
    public void update(float[] rows, int stride, int input, int error, int[] outputs, float[] steps, int at) {
        int o0 = outputs[0], o1 = outputs[1], o2 = outputs[2], o3 = outputs[3], o4 = outputs[4], o5 = outputs[5];
        FloatVector g0 = broadcast(SPECIES, steps[at]);
        FloatVector g1 = broadcast(SPECIES, steps[at + 1]);
        FloatVector g2 = broadcast(SPECIES, steps[at + 2]);
        FloatVector g3 = broadcast(SPECIES, steps[at + 3]);
        FloatVector g4 = broadcast(SPECIES, steps[at + 4]);
        FloatVector g5 = broadcast(SPECIES, steps[at + 5]);
        for (int d = 0; d < stride; d += LANES) {
            FloatVector x = fromArray(SPECIES, rows, input + d);
            FloatVector sum = fromArray(SPECIES, rows, error + d);
            // Each output is stored before the next is loaded, since a negative may be drawn twice.
            FloatVector y0 = fromArray(SPECIES, rows, o0 + d);
            sum = g0.fma(y0, sum);
            g0.fma(x, y0).intoArray(rows, o0 + d);
            FloatVector y1 = fromArray(SPECIES, rows, o1 + d);
            sum = g1.fma(y1, sum);
            g1.fma(x, y1).intoArray(rows, o1 + d);
            FloatVector y2 = fromArray(SPECIES, rows, o2 + d);
            sum = g2.fma(y2, sum);
            g2.fma(x, y2).intoArray(rows, o2 + d);
            FloatVector y3 = fromArray(SPECIES, rows, o3 + d);
            sum = g3.fma(y3, sum);
            g3.fma(x, y3).intoArray(rows, o3 + d);
            FloatVector y4 = fromArray(SPECIES, rows, o4 + d);
            sum = g4.fma(y4, sum);
            g4.fma(x, y4).intoArray(rows, o4 + d);
            FloatVector y5 = fromArray(SPECIES, rows, o5 + d);
            sum = g5.fma(y5, sum);
            g5.fma(x, y5).intoArray(rows, o5 + d);
            sum.intoArray(rows, error + d);
        }
    }

    @Override
    public void updateTwo(float[] rows, int stride, int first, int second, int[] outputs, float[] steps, int at) {
        int o0 = outputs[0], o1 = outputs[1], o2 = outputs[2], o3 = outputs[3], o4 = outputs[4], o5 = outputs[5];
        FloatVector g0 = broadcast(SPECIES, steps[at]), h0 = broadcast(SPECIES, steps[at + OUTPUTS]);
        FloatVector g1 = broadcast(SPECIES, steps[at + 1]), h1 = broadcast(SPECIES, steps[at + OUTPUTS + 1]);
        FloatVector g2 = broadcast(SPECIES, steps[at + 2]), h2 = broadcast(SPECIES, steps[at + OUTPUTS + 2]);
        FloatVector g3 = broadcast(SPECIES, steps[at + 3]), h3 = broadcast(SPECIES, steps[at + OUTPUTS + 3]);
        FloatVector g4 = broadcast(SPECIES, steps[at + 4]), h4 = broadcast(SPECIES, steps[at + OUTPUTS + 4]);
        FloatVector g5 = broadcast(SPECIES, steps[at + 5]), h5 = broadcast(SPECIES, steps[at + OUTPUTS + 5]);
        for (int d = 0; d < stride; d += LANES) {
            FloatVector a = fromArray(SPECIES, rows, first + d), sumA = a;
            FloatVector b = fromArray(SPECIES, rows, second + d), sumB = zero(SPECIES);
            FloatVector y0 = fromArray(SPECIES, rows, o0 + d);
            sumA = g0.fma(y0, sumA);
            sumB = h0.fma(y0, sumB);
            h0.fma(b, g0.fma(a, y0)).intoArray(rows, o0 + d);
            FloatVector y1 = fromArray(SPECIES, rows, o1 + d);
            sumA = g1.fma(y1, sumA);
            sumB = h1.fma(y1, sumB);
            h1.fma(b, g1.fma(a, y1)).intoArray(rows, o1 + d);
            FloatVector y2 = fromArray(SPECIES, rows, o2 + d);
            sumA = g2.fma(y2, sumA);
            sumB = h2.fma(y2, sumB);
            h2.fma(b, g2.fma(a, y2)).intoArray(rows, o2 + d);
            FloatVector y3 = fromArray(SPECIES, rows, o3 + d);
            sumA = g3.fma(y3, sumA);
            sumB = h3.fma(y3, sumB);
            h3.fma(b, g3.fma(a, y3)).intoArray(rows, o3 + d);
            FloatVector y4 = fromArray(SPECIES, rows, o4 + d);
            sumA = g4.fma(y4, sumA);
            sumB = h4.fma(y4, sumB);
            h4.fma(b, g4.fma(a, y4)).intoArray(rows, o4 + d);
            FloatVector y5 = fromArray(SPECIES, rows, o5 + d);
            sumA = g5.fma(y5, sumA);
            sumB = h5.fma(y5, sumB);
            h5.fma(b, g5.fma(a, y5)).intoArray(rows, o5 + d);
            sumA.intoArray(rows, first + d);
            // Loaded again, since a window may hold one word twice.
            fromArray(SPECIES, rows, second + d).add(sumB).intoArray(rows, second + d);
        }
    }

    @Override
    public void average(float[] rows, int stride, int[] sources, int count, int mean, int error) {
        FloatVector share = broadcast(SPECIES, 1f / count);
        int first = sources[0];
        for (int d = 0; d < stride; d += LANES) {
            fromArray(SPECIES, rows, first + d).mul(share).intoArray(rows, mean + d);
            zero(SPECIES).intoArray(rows, error + d);
        }
        // Two sources a pass halve the stores. An odd one out is paired with the cleared row.
        for (int i = 1; i < count; i += 2) {
            int a = sources[i];
            int b = i + 1 < count ? sources[i + 1] : error;
            for (int d = 0; d < stride; d += LANES) {
                FloatVector both = fromArray(SPECIES, rows, a + d).add(fromArray(SPECIES, rows, b + d));
                both.fma(share, fromArray(SPECIES, rows, mean + d)).intoArray(rows, mean + d);
            }
        }
    }

    @Override
    public void spread(float[] rows, int stride, int source, int[] targets, int count) {
        int i = 0;
        for (; i + 1 < count; i += 2) {
            int a = targets[i], b = targets[i + 1];
            for (int d = 0; d < stride; d += LANES) {
                FloatVector x = fromArray(SPECIES, rows, source + d);
                x.add(fromArray(SPECIES, rows, a + d)).intoArray(rows, a + d);
                x.add(fromArray(SPECIES, rows, b + d)).intoArray(rows, b + d);
            }
        }
        if (i < count) {
            int a = targets[i];
            for (int d = 0; d < stride; d += LANES) {
                FloatVector x = fromArray(SPECIES, rows, source + d);
                x.add(fromArray(SPECIES, rows, a + d)).intoArray(rows, a + d);
            }
        }
    }

    @Override
    public void sparseTimesPanel(int[] columns, float[] values, float[] panel, float[] product, int row) {
        for (int lane = ORIGIN; lane < ORIGIN + WIDTH; lane += LANES) {
            FloatVector s0 = zero(SPECIES), s1 = s0, s2 = s0, s3 = s0;
            int i = 0;
            for (; i < columns.length - 3; i += 4) {
                s0 = fromArray(SPECIES, panel, lane + columns[i] * WIDTH).fma(broadcast(SPECIES, values[i]), s0);
                s1 = fromArray(SPECIES, panel, lane + columns[i + 1] * WIDTH)
                        .fma(broadcast(SPECIES, values[i + 1]), s1);
                s2 = fromArray(SPECIES, panel, lane + columns[i + 2] * WIDTH)
                        .fma(broadcast(SPECIES, values[i + 2]), s2);
                s3 = fromArray(SPECIES, panel, lane + columns[i + 3] * WIDTH)
                        .fma(broadcast(SPECIES, values[i + 3]), s3);
            }
            for (; i < columns.length; i++) {
                s0 = fromArray(SPECIES, panel, lane + columns[i] * WIDTH).fma(broadcast(SPECIES, values[i]), s0);
            }
            EXACT.cast(s0).add(s1).add(EXACT.cast(s2).add(s3)).intoArray(product, lane + row * WIDTH);
        }
    }

    @Override
    public void innerProducts(float[] left, float[] right, int fromRow, int toRow, float[] square) {
        for (int lane = 0; lane < WIDTH; lane += LANES) {
            for (int i = 0; i < WIDTH; i += 8) {
                eightInnerProducts(left, right, ORIGIN + fromRow * WIDTH, ORIGIN + toRow * WIDTH, i, lane, square);
            }
        }
    }

    private static void eightInnerProducts(
            float[] left, float[] right, int from, int to, int i, int lane, float[] square) {
        FloatVector s0 = zero(SPECIES), s1 = s0, s2 = s0, s3 = s0, s4 = s0, s5 = s0, s6 = s0, s7 = s0;
        for (int at = from; at < to; at += WIDTH) {
            FloatVector x = fromArray(SPECIES, right, at + lane);
            s0 = x.fma(broadcast(SPECIES, left[at + i]), s0);
            s1 = x.fma(broadcast(SPECIES, left[at + i + 1]), s1);
            s2 = x.fma(broadcast(SPECIES, left[at + i + 2]), s2);
            s3 = x.fma(broadcast(SPECIES, left[at + i + 3]), s3);
            s4 = x.fma(broadcast(SPECIES, left[at + i + 4]), s4);
            s5 = x.fma(broadcast(SPECIES, left[at + i + 5]), s5);
            s6 = x.fma(broadcast(SPECIES, left[at + i + 6]), s6);
            s7 = x.fma(broadcast(SPECIES, left[at + i + 7]), s7);
        }
        int corner = i * WIDTH + lane;
        EXACT.cast(s0).intoArray(square, corner);
        EXACT.cast(s1).intoArray(square, corner + WIDTH);
        EXACT.cast(s2).intoArray(square, corner + 2 * WIDTH);
        EXACT.cast(s3).intoArray(square, corner + 3 * WIDTH);
        EXACT.cast(s4).intoArray(square, corner + 4 * WIDTH);
        EXACT.cast(s5).intoArray(square, corner + 5 * WIDTH);
        EXACT.cast(s6).intoArray(square, corner + 6 * WIDTH);
        EXACT.cast(s7).intoArray(square, corner + 7 * WIDTH);
    }

    @Override
    public void addProduct(float[] panel, float[] square, float[] sum, int fromRow, int toRow) {
        for (int lane = 0; lane < WIDTH; lane += LANES) {
            for (int i = 0; i < WIDTH; i += 8) {
                addEightProducts(panel, square, ORIGIN + fromRow * WIDTH, ORIGIN + toRow * WIDTH, i, lane, sum);
            }
        }
    }

    private static void addEightProducts(
            float[] panel, float[] square, int from, int to, int i, int lane, float[] sum) {
        int corner = i * WIDTH + lane;
        FloatVector c0 = fromArray(SPECIES, square, corner);
        FloatVector c1 = fromArray(SPECIES, square, corner + WIDTH);
        FloatVector c2 = fromArray(SPECIES, square, corner + 2 * WIDTH);
        FloatVector c3 = fromArray(SPECIES, square, corner + 3 * WIDTH);
        FloatVector c4 = fromArray(SPECIES, square, corner + 4 * WIDTH);
        FloatVector c5 = fromArray(SPECIES, square, corner + 5 * WIDTH);
        FloatVector c6 = fromArray(SPECIES, square, corner + 6 * WIDTH);
        FloatVector c7 = fromArray(SPECIES, square, corner + 7 * WIDTH);
        for (int at = from; at < to; at += WIDTH) {
            FloatVector s = fromArray(SPECIES, sum, at + lane);
            s = c0.fma(broadcast(SPECIES, panel[at + i]), s);
            s = c1.fma(broadcast(SPECIES, panel[at + i + 1]), s);
            s = c2.fma(broadcast(SPECIES, panel[at + i + 2]), s);
            s = c3.fma(broadcast(SPECIES, panel[at + i + 3]), s);
            s = c4.fma(broadcast(SPECIES, panel[at + i + 4]), s);
            s = c5.fma(broadcast(SPECIES, panel[at + i + 5]), s);
            s = c6.fma(broadcast(SPECIES, panel[at + i + 6]), s);
            s = c7.fma(broadcast(SPECIES, panel[at + i + 7]), s);
            s.intoArray(sum, at + lane);
        }
    }
}
