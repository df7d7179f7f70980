package dev.wordlearn.learner.internal.rows;

import dev.wordlearn.learner.internal.plan.CellIndex;
import dev.wordlearn.learner.internal.plan.Plan;
import java.util.Arrays;

/** Rows of one double, for a single learner. */
final class ScalarRows extends Rows {
    private double[] pool = {};

    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public void resize(int count) {
        pool = Arrays.copyOf(pool, count);
    }

    @Override
    public void move(int to, int from, int count) {
        System.arraycopy(pool, from, pool, to, count);
    }

    @Override
    public void clear(int from, int count) {
        Arrays.fill(pool, from, from + count, 0);
    }

    @Override
    public void clear(int row) {
        pool[row] = 0;
    }

    @Override
    public void copyFrom(Rows other, int count) {
        System.arraycopy(((ScalarRows) other).pool, 0, pool, 0, count);
    }

    @Override
    public double get(int row, int lane) {
        return pool[row];
    }

    @Override
    public void set(int row, int lane, double value) {
        pool[row] = value;
    }

    @Override
    public void set(int row, double[] values) {
        pool[row] = values[0];
    }

    @Override
    public double firstNegativeOrNotFinite(int from, int count) {
        for (int at = from; at < from + count; at++) {
            if (!(pool[at] >= 0 && pool[at] <= Double.MAX_VALUE)) {
                return pool[at];
            }
        }
        return 0;
    }

    @Override
    public void multiplyAdd(int to, int a, int b, int c) {
        pool[to] = pool[c] + pool[a] * pool[b];
    }

    @Override
    public void add(int to, int a, int b) {
        pool[to] = pool[a] + pool[b];
    }

    @Override
    public void multiply(int to, int a, int b) {
        pool[to] = pool[a] * pool[b];
    }

    @Override
    public void apply(Operation operation, int to, int a, int b) {
        pool[to] = operation.apply(pool[a], pool[b]);
    }

    @Override
    public void splitPowers(int to, int a, int count, int spare) {
        for (int i = 0; i < count; i++) {
            pool[to + i] = Exponential.of(pool[a + i]);
        }
    }

    /** One value at a time needs no second pass. */
    @Override
    public void sumSeries(int rows, int count, int factors) {}

    @Override
    public void addScaled(int to, int a, double factor, int b) {
        pool[to] = pool[a] + factor * pool[b];
    }

    @Override
    public void larger(int to, int a, double factor, int b) {
        pool[to] = Math.max(pool[a], factor * pool[b]);
    }

    @Override
    public void scale(int from, int count, int factor) {
        double[] pool = this.pool;
        double by = pool[factor];
        for (int at = from; at < from + count; at++) {
            pool[at] *= by;
        }
    }

    @Override
    public void share(int to, int from, int weights, int count, int stride, int mask) {
        double[] pool = this.pool;
        int span = count * stride;
        double sum = 0;
        for (int at = 0; at < span; at += stride) {
            sum += pool[weights + at];
        }
        double share = 1 / sum; // a single learner has no lane to mask
        for (int at = 0; at < span; at += stride) {
            pool[to + at] = pool[from + at] * share;
        }
    }

    @Override
    public void divideBySum(int to, double numerator, int a, int b) {
        pool[to] = numerator / (pool[a] + pool[b]);
    }

    @Override
    public void inverseLength(int to, int total, int squares, int lambda, int beta) {
        pool[to] = 1 / Cosines.length(pool[total], pool[squares], pool[lambda], pool[beta]);
    }

    @Override
    public void inverseMass(int to, int total, int lambda, int beta) {
        pool[to] = 1 / Cosines.mass(pool[total], pool[lambda], pool[beta]);
    }

    @Override
    public void weigh(int line, int s, int lambda, int constant, int boost) {
        double[] pool = this.pool;
        double scale = pool[s];
        double factor = pool[boost];
        pool[line + 1] = (pool[lambda] * scale + pool[constant]) * factor;
        pool[line] = scale * factor;
    }

    @Override
    public void cosine(int to, int sum, int lambda, int scale, double size, double inverseLength) {
        pool[to] = Cosines.cosine(pool[sum], pool[lambda], pool[scale], size, inverseLength);
    }

    @Override
    public void paddedCosine(int to, int sum, int lambda, int scale, int beta, double size, double union) {
        pool[to] = Cosines.paddedCosine(pool[sum], pool[lambda], pool[scale], pool[beta], size, union);
    }

    @Override
    public void addToTotals(Plan plan, int sums, int gains, int totals) {
        double[] pool = this.pool;
        double total = pool[totals];
        double squares = pool[totals + 1];
        for (int g = 0, entry = 0; g < plan.groupCount; g++, entry += plan.wordCount) {
            double sum = pool[sums + entry];
            double gain = pool[gains + entry];
            total += gain * plan.groupTotal(g);
            squares += (gain * plan.groupSquares(g) + (sum + sum)) * gain;
            pool[sums + entry] = 0;
        }
        pool[totals] = total;
        pool[totals + 1] = squares;
    }

    /** Takes two words at a time, since loops this short spend much of their time starting and ending. */
    @Override
    public void sumFeatures(Plan plan, int sums, int scales) {
        int[] code = plan.code;
        double[] pool = this.pool;
        int features = plan.featureCount;
        // The first word goes alone, or with the second, so that an even number is left.
        int second = ~plan.wordCount & 1;
        int row = plan.cells;
        int nextRow = row + second * features;
        double scale = pool[scales];
        double nextScale = pool[(scales + 1) & -second];
        for (int x = 0; x < features; x++) {
            pool[sums + x] = pool[code[row + x]] * scale + pool[code[nextRow + x]] * nextScale;
        }
        for (int w = second + 1; w < plan.wordCount; w += 2) {
            row = plan.cells + w * features;
            scale = pool[scales + w];
            nextScale = pool[scales + w + 1];
            for (int x = 0; x < features; x++) {
                pool[sums + x] =
                        pool[sums + x] + pool[code[row + x]] * scale + pool[code[row + features + x]] * nextScale;
            }
        }
    }

    @Override
    public void addShares(Plan plan, int w, int line, int shares, int totals) {
        int[] code = plan.code;
        double[] pool = this.pool;
        int cells = plan.cellsOf(w);
        double times = pool[line];
        double plus = pool[line + 1];
        double total = pool[totals];
        double squares = pool[totals + 1];
        for (int x = 0, features = plan.featureCount; x < features; x++) {
            int cell = code[cells + x];
            double before = pool[cell];
            double gain = (before * times + plus) * pool[shares + x];
            double after = before + gain;
            pool[cell] = after;
            pool[CellIndex.UNTOUCHED] = 0;
            total += gain;
            squares += gain * (before + after);
        }
        pool[totals] = total;
        pool[totals + 1] = squares;
    }
}
