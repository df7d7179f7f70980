package dev.wordlearn.learner.internal.step;

import dev.wordlearn.learner.internal.plan.Plan;
import dev.wordlearn.learner.internal.rows.Norms;
import dev.wordlearn.learner.internal.rows.Rows;
import dev.wordlearn.learner.internal.step.RuleProgram.Instruction;
import dev.wordlearn.learner.internal.step.RuleProgram.Operand;

/** The step's loops over rows, the same for one learner and for any lanes. No branch here depends on a value. */
final class RowKernels extends Kernels {
    private final Rows rows;
    private final Layout layout;

    RowKernels(Store store) {
        rows = store.rows;
        layout = store.layout;
    }

    @Override
    void measureLengths(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            int word = layout.word(plan.word(w));
            rows.inverseLength(
                    layout.scales + w, word + Layout.TOTAL, word + Layout.SQUARES, layout.lambda(w), layout.beta(w));
        }
    }

    @Override
    void measureMasses(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            int total = layout.word(plan.word(w)) + Layout.TOTAL;
            rows.inverseMass(layout.masses + w, total, layout.lambda(w), layout.beta(w));
        }
    }

    /** Leaves the sum of each referent's cells where its evidence goes. */
    @Override
    void sumGroups(Plan plan) {
        rows.clear(layout.registers, plan.wordCount * plan.groupCount);
        for (int w = 0; w < plan.wordCount; w++) {
            rows.sumGroups(plan, w, layout.registers + w * plan.groupCount);
        }
        addSharedSums(plan);
    }

    @Override
    void sumBoth(Plan plan) {
        rows.clear(layout.registers, plan.wordCount * plan.groupCount);
        rows.clear(layout.shares, plan.featureCount);
        for (int w = 0; w < plan.wordCount; w++) {
            rows.sumBoth(plan, w, layout.registers + w * plan.groupCount, layout.shares, layout.masses + w);
        }
        addSharedSums(plan);
    }

    @Override
    void measureSimilarities(Plan plan) {
        int referents = plan.referentCount;
        for (int w = 0, row = layout.registers; w < plan.wordCount; w++, row += plan.groupCount) {
            int lambda = layout.lambda(w);
            int scale = layout.scales + w;
            for (int r = 0; r < referents; r++) {
                int size = plan.referentSize(r);
                rows.cosine(row + r, row + r, lambda, scale, Norms.size(size), Norms.inverseRoot(size));
            }
        }
    }

    @Override
    void measurePaddedSimilarities(Plan plan, double[] unions) {
        int beta = layout.fixed + Layout.BETA;
        for (int w = 0, entry = 0; w < plan.wordCount; w++) {
            for (int r = 0; r < plan.referentCount; r++, entry++) {
                int row = layout.registers + w * plan.groupCount + r;
                double size = Norms.size(plan.referentSize(r));
                rows.paddedCosine(row, row, layout.lambda(w), layout.scales + w, beta, size, unions[entry]);
            }
        }
    }

    @Override
    void measureProbabilities(Plan plan) {
        for (int w = 0, entry = 0; w < plan.wordCount; w++) {
            for (int end = entry + plan.featureCount; entry < end; entry++) {
                int cell = plan.code[plan.cells + entry];
                rows.cosine(layout.registers + entry, cell, layout.lambda(w), layout.masses + w, 1, 1);
            }
        }
    }

    @Override
    void share(Instruction instruction, int words, int targets, int width) {
        int to = layout.row(instruction.to());
        int a = layout.row(instruction.a());
        int b = layout.row(instruction.b());
        int mask = layout.row(instruction.mask());
        boolean overWords = instruction.overWords();
        int count = overWords ? words : targets;
        int stride = overWords ? width : 1;
        int gap = overWords ? 1 : width;
        for (int left = overWords ? targets : words, line = 0; left > 0; left--, line += gap) {
            rows.share(to + line, a + line, b + line, count, stride, mask);
        }
    }

    @Override
    void reduce(Instruction instruction, int words, int targets, int width) {
        Operand from = instruction.a();
        boolean overWords = instruction.overWords();
        int count = overWords ? words : targets;
        int stride = overWords ? wordStride(from, width) : targetStride(from);
        int gap = overWords ? targetStride(from) : wordStride(from, width);
        for (int line = 0, lines = gap == 0 ? 1 : overWords ? targets : words; line < lines; line++) {
            int to = layout.row(instruction.to()) + line;
            int first = layout.row(from) + line * gap;
            rows.move(to, first, 1);
            for (int i = 1; i < count; i++) {
                rows.apply(instruction.operation(), to, to, first + i * stride);
            }
        }
    }

    @Override
    void combine(Instruction instruction, int words, int targets, int width) {
        Operand a = instruction.a();
        Operand b = instruction.b();
        int columns = instruction.to().byTarget() ? targets : 1;
        for (int w = 0, lines = instruction.to().byWord() ? words : 1; w < lines; w++) {
            int to = layout.row(instruction.to()) + w * wordStride(instruction.to(), width);
            int left = layout.row(a) + w * wordStride(a, width);
            int right = layout.row(b) + w * wordStride(b, width);
            for (int t = 0; t < columns; t++) {
                rows.apply(instruction.operation(), to + t, left + t * targetStride(a), right + t * targetStride(b));
            }
        }
    }

    @Override
    void boost(Plan plan, int gains, boolean byFeature) {
        int targets = plan.targetCount(byFeature);
        for (int w = 0; w < plan.wordCount; w++) {
            rows.scale(gains + w * plan.width(byFeature), targets, layout.boost(w));
        }
    }

    @Override
    void addToGroups(Plan plan, int gains) {
        chooseSharedGains(plan, gains);
        for (int w = 0; w < plan.wordCount; w++) {
            rows.addToGroups(plan, w, gains + w * plan.groupCount, rises(plan, w));
        }
    }

    /** On the flat line, each cell gains just what stands for its share. */
    @Override
    void addToEntries(Plan plan, int gains, boolean repeats) {
        for (int w = 0, line = gains; w < plan.wordCount; w++, line += plan.featureCount) {
            for (int x = 0; repeats && x < plan.featureCount; x++) {
                for (int lane = 0; lane < rows.lanes(); lane++) {
                    rows.set(line + x, lane, rows.get(line + x, lane) * plan.code[plan.owners + x]);
                }
            }
            rows.addToFeatures(plan, w, layout.fixed + Layout.FLAT, line, rises(plan, w));
        }
    }

    @Override
    void sumFeatures(Plan plan) {
        rows.sumFeatures(plan, layout.shares, layout.masses);
    }

    /**
     * With s = 1/(T + βλ), p(f|w) is As + λs. A feature's share is 1 / (Σ As + Σ λs + the denominator's constant), and
     * a cell gains that times (As + λs + the numerator's constant) times the boost.
     */
    @Override
    void shareFeatures(Plan plan, RuleProgram.Competition competition, boolean repeats) {
        int smoothing = layout.fixed + Layout.SMOOTHING;
        int mask = layout.fixed + Layout.BY_FEATURE;
        int numerator = layout.row(competition.numerator());
        int before = layout.row(competition.denominator());
        for (int w = 0; w < plan.wordCount; w++, before = smoothing) {
            int mass = layout.masses + w;
            rows.multiplyAdd(smoothing, layout.lambda(w), mass, before);
            rows.weigh(layout.lines + 2 * w, mass, layout.lambda(w), numerator, layout.boost(w), mask);
        }
        for (int x = 0, shares = layout.shares, features = plan.featureCount; x < features; x++) {
            double times = repeats ? Norms.size(plan.code[plan.owners + x]) : 1;
            rows.divideBySum(shares + x, times, shares + x, smoothing);
        }
    }

    @Override
    void addShares(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            rows.addToFeatures(plan, w, layout.lines + 2 * w, layout.shares, rises(plan, w));
        }
    }

    @Override
    void addToBoth(Plan plan, int gains) {
        chooseSharedGains(plan, gains);
        for (int w = 0; w < plan.wordCount; w++) {
            rows.addToBoth(
                    plan,
                    w,
                    gains + w * plan.groupCount,
                    layout.fixed + Layout.BY_REFERENT,
                    layout.lines + 2 * w,
                    layout.shares,
                    rises(plan, w));
        }
    }

    @Override
    void addToTotals(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            int word = layout.word(plan.word(w));
            rows.add(word + Layout.TOTAL, word + Layout.TOTAL, rises(plan, w));
            rows.add(word + Layout.SQUARES, word + Layout.SQUARES, rises(plan, w) + 1);
        }
    }

    /** A single learner needs no {@link #addToTotals}: its kernels add to the word's T and Q themselves. */
    private int rises(Plan plan, int w) {
        return rows.lanes() == 1 ? layout.word(plan.word(w)) + Layout.TOTAL : layout.rises + 2 * w;
    }

    private void addSharedSums(Plan plan) {
        int[] code = plan.code;
        int sums = layout.registers;
        int spare = layout.fixed + Layout.SPARE;
        for (int left = plan.linkCount, at = plan.links; left > 0; left--, at += Plan.LINK) {
            int shared = sums + code[at];
            int first = sums + code[at + 1];
            int second = sums + code[at + 2];
            // Where the shared entry stands for referents, they have its sum already, so it goes to the spare row.
            second ^= (second ^ spare) & (((second ^ shared) - 1) >> 31);
            rows.add(first, first, shared);
            rows.add(second, second, shared);
        }
    }

    /** A shared group gains the largest alignment among its referents. */
    private void chooseSharedGains(Plan plan, int gains) {
        int[] code = plan.code;
        for (int left = plan.linkCount, at = plan.links; left > 0; left--, at += Plan.LINK) {
            rows.max(gains + code[at], gains + code[at + 1], gains + code[at + 2]);
        }
    }

    private static int wordStride(Operand operand, int width) {
        return operand.byWord() ? (operand.byTarget() ? width : 1) : 0;
    }

    private static int targetStride(Operand operand) {
        return operand.byTarget() ? 1 : 0;
    }
}
