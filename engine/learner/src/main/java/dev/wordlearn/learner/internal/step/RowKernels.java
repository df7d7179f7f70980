package dev.wordlearn.learner.internal.step;

import dev.wordlearn.learner.internal.plan.CellIndex;
import dev.wordlearn.learner.internal.plan.Plan;
import dev.wordlearn.learner.internal.rows.Norms;
import dev.wordlearn.learner.internal.rows.Operation;
import dev.wordlearn.learner.internal.rows.Rows;
import dev.wordlearn.learner.internal.step.RuleProgram.Form;
import dev.wordlearn.learner.internal.step.RuleProgram.Instruction;
import dev.wordlearn.learner.internal.step.RuleProgram.Operand;

/** The step's loops over rows, the same for one learner and for any lanes. No branch here depends on a value. */
final class RowKernels extends Kernels {
    private static final int[] ONE_CELL = {1};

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
            rows.inverseMass(layout.scales + w, total, layout.lambda(w), layout.beta(w));
        }
    }

    /** Keeps each group's sum for {@link #accountForGroups}, and leaves each referent's where its evidence goes. */
    @Override
    void sumGroups(Plan plan) {
        int[] code = plan.code;
        int sums = layout.sums;
        int evidence = layout.registers;
        rows.sumGroups(plan, sums, evidence);
        for (int at = plan.links, end = plan.features; at < end; at += Plan.LINK) {
            rows.add(evidence + code[at + 1], evidence + code[at + 1], sums + code[at]);
        }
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
                rows.cosine(layout.registers + entry, cell, layout.lambda(w), layout.scales + w, 1, 1);
            }
        }
    }

    @Override
    void align(RuleProgram program, int words, int targets, int width) {
        for (Instruction instruction : program.instructions) {
            if (instruction.form() == Form.SHARE) {
                share(instruction, words, targets, width);
            } else if (instruction.form() == Form.REDUCE) {
                reduce(instruction, words, targets, width);
            } else {
                combine(instruction, words, targets, width);
            }
        }
    }

    @Override
    void boost(Plan plan, int gains) {
        int targets = plan.targetCount();
        for (int w = 0; w < plan.wordCount; w++) {
            rows.scale(gains + w * plan.entriesPerWord(), targets, layout.boost(w));
        }
    }

    /** A shared group gains the largest alignment among its referents. */
    @Override
    void addToGroups(Plan plan, int gains) {
        int[] code = plan.code;
        for (int at = plan.laterLinks, end = plan.features; at < end; at += Plan.LINK) {
            rows.max(gains + code[at], gains + code[at + 1], gains + code[at + 2]);
        }
        rows.addToGroups(plan, gains);
    }

    @Override
    void accountForGroups(Plan plan, int gains) {
        int groups = plan.groupCount;
        for (int w = 0, line = 0; w < plan.wordCount; w++, line += groups) {
            int word = layout.word(plan.word(w));
            rows.account(
                    word + Layout.TOTAL,
                    word + Layout.SQUARES,
                    gains + line,
                    layout.sums + line,
                    plan.code,
                    plan.sizes,
                    groups);
        }
    }

    @Override
    void addToEntries(Plan plan, int gains, boolean repeats) {
        for (int w = 0, entry = 0; w < plan.wordCount; w++) {
            int word = layout.word(plan.word(w));
            for (int x = 0; x < plan.featureCount; x++, entry++) {
                int cell = plan.code[plan.cells + entry];
                for (int left = repeats ? plan.code[plan.owners + x] : 1; left > 0; left--) {
                    rows.account(word + Layout.TOTAL, word + Layout.SQUARES, gains + entry, cell, ONE_CELL, 0, 1);
                    rows.add(cell, cell, gains + entry);
                }
                rows.clear(CellIndex.UNTOUCHED, 1);
            }
        }
    }

    /** With s a word's scale, p(f|w) is As + λs. A feature's share is 1 / (Σ As + Σ λs + the denominator's constant). */
    @Override
    void shareFeatures(Plan plan, int denominator, boolean repeats) {
        int smoothing = layout.fixed + Layout.SMOOTHING;
        int shares = layout.sums;
        for (int w = 0, before = denominator; w < plan.wordCount; w++, before = smoothing) {
            rows.multiplyAdd(smoothing, layout.lambda(w), layout.scales + w, before);
        }
        rows.sumFeatures(plan, shares, layout.scales);
        for (int x = 0, features = plan.featureCount; x < features; x++) {
            double times = repeats ? Norms.size(plan.code[plan.owners + x]) : 1;
            rows.divideBySum(shares + x, times, shares + x, smoothing);
        }
    }

    @Override
    void addShares(Plan plan, int numerator) {
        int slope = layout.fixed + Layout.SLOPE;
        int intercept = layout.fixed + Layout.INTERCEPT;
        for (int w = 0; w < plan.wordCount; w++) {
            int word = layout.word(plan.word(w));
            rows.multiply(slope, layout.scales + w, layout.boost(w));
            rows.multiplyAdd(intercept, layout.lambda(w), layout.scales + w, numerator);
            rows.multiply(intercept, intercept, layout.boost(w));
            rows.addToFeatures(plan, w, slope, intercept, layout.sums, word + Layout.TOTAL, word + Layout.SQUARES);
        }
    }

    private void share(Instruction instruction, int words, int targets, int width) {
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

    private void reduce(Instruction instruction, int words, int targets, int width) {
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
                apply(instruction.operation(), to, to, first + i * stride);
            }
        }
    }

    private void combine(Instruction instruction, int words, int targets, int width) {
        Operand a = instruction.a();
        Operand b = instruction.b();
        int columns = instruction.to().byTarget() ? targets : 1;
        for (int w = 0, lines = instruction.to().byWord() ? words : 1; w < lines; w++) {
            int to = layout.row(instruction.to()) + w * wordStride(instruction.to(), width);
            int left = layout.row(a) + w * wordStride(a, width);
            int right = layout.row(b) + w * wordStride(b, width);
            for (int t = 0; t < columns; t++) {
                apply(instruction.operation(), to + t, left + t * targetStride(a), right + t * targetStride(b));
            }
        }
    }

    private void apply(Operation operation, int to, int a, int b) {
        switch (operation) {
            case ADD -> rows.add(to, a, b);
            case SUBTRACT -> rows.subtract(to, a, b);
            case MULTIPLY -> rows.multiply(to, a, b);
            case DIVIDE -> rows.divide(to, a, b);
            default -> {
                // Vectors would differ from a single learner in rounding these, or in what they make of NaN.
                for (int lane = 0; lane < rows.lanes(); lane++) {
                    rows.set(to, lane, operation.apply(rows.get(a, lane), rows.get(b, lane)));
                }
            }
        }
    }

    private static int wordStride(Operand operand, int width) {
        return operand.byWord() ? (operand.byTarget() ? width : 1) : 0;
    }

    private static int targetStride(Operand operand) {
        return operand.byTarget() ? 1 : 0;
    }
}
