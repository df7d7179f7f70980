package dev.wordlearn.learner.internal.step;

import dev.wordlearn.learner.internal.plan.CellIndex;
import dev.wordlearn.learner.internal.plan.Gold;
import dev.wordlearn.learner.internal.plan.Plan;
import dev.wordlearn.learner.internal.rows.Rows;
import dev.wordlearn.learner.internal.step.RuleProgram.Instruction;
import dev.wordlearn.learner.internal.step.RuleProgram.Operand;

/** The step's loops over rows, the same for one learner and for any lanes. No branch here depends on a value. */
final class RowKernels extends Kernels {

    private final Rows rows;
    private final RowMap map;

    RowKernels(Store store) {
        rows = store.rows;
        map = store.map;
    }

    @Override
    void measureLengths(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            int word = map.word(plan.word(w));
            rows.inverseLength(map.scales + w, word + RowMap.TOTAL, word + RowMap.SQUARES, map.lambda(w), map.beta(w));
        }
    }

    @Override
    void measureMasses(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            rows.inverseMass(map.scales + w, map.word(plan.word(w)) + RowMap.TOTAL, map.lambda(w), map.beta(w));
        }
    }

    @Override
    void sumCells(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            if (plan.weighted) {
                sumWeightedCells(plan, plan.cellsOf(w), map.sums + w);
            } else {
                sumCells(plan, plan.cellsOf(w), map.sums + w);
            }
        }
    }

    @Override
    void sumList(Plan plan) {
        int[] code = plan.code;
        int bits = plan.entryBits();
        int mask = (1 << bits) - 1;
        int sums = map.sums;
        if (plan.weighted) {
            for (int at = plan.sums, end = plan.sumsEnd; at < end; at += 2) {
                int sum = sums + (code[at] & mask);
                rows.addScaled(sum, sum, plan.weights[code[at + 1]], code[at] >>> bits);
            }
        } else {
            for (int at = plan.sums, end = plan.sumsEnd; at < end; at++) {
                int sum = sums + (code[at] & mask);
                rows.add(sum, sum, code[at] >>> bits);
            }
        }
    }

    private void sumCells(Plan plan, int cells, int sums) {
        int[] code = plan.code;
        for (int x = 0, groups = plan.groups, features = plan.featureCount; x < features; x++) {
            int sum = sums + code[groups + x];
            rows.add(sum, sum, code[cells + x]);
        }
    }

    private void sumWeightedCells(Plan plan, int cells, int sums) {
        int[] code = plan.code;
        double[] weights = plan.weights;
        for (int x = 0, groups = plan.groups, features = plan.featureCount; x < features; x++) {
            int sum = sums + code[groups + x];
            rows.addScaled(sum, sum, weights[x], code[cells + x]);
        }
    }

    @Override
    void sumReferents(Plan plan, int gains) {
        int[] code = plan.code;
        int words = plan.wordCount;
        rows.move(map.registers, map.sums, plan.referentCount * words);
        for (int link = 0, at = plan.links; link < plan.linkCount; link++, at += Plan.LINK) {
            int shared = code[at];
            int own = map.registers + code[at + 1];
            double weight = plan.linkWeight(link);
            for (int w = 0; w < words; w++) {
                rows.addScaled(own + w, own + w, weight, map.sums + shared + w);
            }
        }
    }

    @Override
    void measureSimilarities(Plan plan) {
        int words = plan.wordCount;
        for (int r = 0, row = map.registers; r < plan.referentCount; r++, row += words) {
            double total = plan.total(r);
            double inverseLength = plan.inverseLength(r);
            for (int w = 0; w < words; w++) {
                rows.cosine(row + w, row + w, map.lambda(w), map.scales + w, total, inverseLength);
            }
        }
    }

    @Override
    void measurePaddedSimilarities(Plan plan, double[] unions) {
        int beta = map.fixed + RowMap.BETA;
        for (int r = 0, entry = 0; r < plan.referentCount; r++) {
            for (int w = 0; w < plan.wordCount; w++, entry++) {
                int row = map.registers + entry;
                rows.paddedCosine(row, row, map.lambda(w), map.scales + w, beta, plan.total(r), unions[entry]);
            }
        }
    }

    @Override
    void measureProbabilities(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            for (int x = 0; x < plan.featureCount; x++) {
                int cell = plan.code[plan.cellsOf(w) + x];
                rows.cosine(map.registers + x * plan.wordCount + w, cell, map.lambda(w), map.scales + w, 1, 1);
            }
        }
    }

    @Override
    void share(Instruction instruction, int words, int targets) {
        int to = map.row(instruction.to());
        int a = map.row(instruction.a());
        int b = map.row(instruction.b());
        int mask = map.row(instruction.mask());
        boolean overWords = instruction.overWords();
        int count = overWords ? words : targets;
        int stride = overWords ? 1 : words;
        int gap = overWords ? words : 1;
        for (int left = overWords ? targets : words, line = 0; left > 0; left--, line += gap) {
            rows.share(to + line, a + line, b + line, count, stride, mask);
        }
    }

    @Override
    void reduce(Instruction instruction, int words, int targets) {
        Operand from = instruction.a();
        boolean overWords = instruction.overWords();
        int count = overWords ? words : targets;
        int stride = overWords ? from.wordStride() : from.targetStride(words);
        int gap = overWords ? from.targetStride(words) : from.wordStride();
        for (int line = 0, lines = gap == 0 ? 1 : overWords ? targets : words; line < lines; line++) {
            int to = map.row(instruction.to()) + line;
            int first = map.row(from) + line * gap;
            rows.move(to, first, 1);
            for (int i = 1; i < count; i++) {
                rows.apply(instruction.operation(), to, to, first + i * stride);
            }
        }
    }

    @Override
    void combine(Instruction instruction, int words, int targets) {
        Operand a = instruction.a();
        Operand b = instruction.b();
        int columns = instruction.to().byWord() ? words : 1;
        for (int t = 0, lines = instruction.to().byTarget() ? targets : 1; t < lines; t++) {
            int to = map.row(instruction.to()) + t * columns;
            int left = map.row(a) + t * a.targetStride(words);
            int right = map.row(b) + t * b.targetStride(words);
            for (int w = 0; w < columns; w++) {
                rows.apply(instruction.operation(), to + w, left + w * a.wordStride(), right + w * b.wordStride());
            }
        }
    }

    @Override
    void splitPowers(Instruction instruction, int words, int targets) {
        Operand to = instruction.to();
        rows.splitPowers(map.row(to), map.row(instruction.a()), to.count(words, targets), map.row(instruction.b()));
    }

    @Override
    void sumSeries(Instruction instruction, int words, int targets) {
        Operand to = instruction.to();
        rows.sumSeries(map.row(to), to.count(words, targets), map.row(instruction.b()));
    }

    @Override
    void boost(Plan plan, int gains, int targets) {
        for (int t = 0, row = gains; t < targets; t++) {
            for (int w = 0; w < plan.wordCount; w++, row++) {
                rows.multiply(row, row, map.boost(w));
            }
        }
    }

    @Override
    void chooseSharedGains(Plan plan, int gains) {
        int[] code = plan.code;
        int words = plan.wordCount;
        for (int link = 0, at = plan.links, last = 0; link < plan.linkCount; link++, at += Plan.LINK) {
            // A group's first link finds nothing to compare with, so the mask has it read the untouched cell's 0.
            int goesOn = ~(last - code[at]) >> 31;
            last = code[at];
            int shared = gains + last;
            int own = gains + code[at + 1];
            double weight = plan.linkWeight(link);
            for (int w = 0; w < words; w++) {
                rows.larger(shared + w, (shared + w) & goesOn, weight, own + w);
            }
        }
    }

    @Override
    void addToCells(Plan plan, int gains) {
        for (int w = 0; w < plan.wordCount; w++) {
            if (plan.weighted) {
                addToWeightedCells(plan, plan.cellsOf(w), gains + w);
            } else {
                addToCells(plan, plan.cellsOf(w), gains + w);
            }
        }
        rows.clear(CellIndex.UNTOUCHED);
    }

    @Override
    void addToLists(Plan plan, int gains) {
        if (plan.weighted) {
            addToWeightedLists(plan, gains);
            return;
        }
        int[] code = plan.code;
        int bits = plan.entryBits();
        int mask = (1 << bits) - 1;
        for (int at = plan.sumsEnd, end = plan.copiesEnd; at < end; at += 2) {
            rows.add(code[at], code[at + 1] >>> bits, gains + (code[at + 1] & mask));
        }
        for (int at = plan.additions, end = plan.end; at < end; at++) {
            int slot = code[at] >>> bits;
            rows.add(slot, slot, gains + (code[at] & mask));
        }
    }

    private void addToWeightedLists(Plan plan, int gains) {
        int[] code = plan.code;
        int bits = plan.entryBits();
        int mask = (1 << bits) - 1;
        for (int at = plan.sumsEnd, end = plan.copiesEnd; at < end; at += 3) {
            rows.addScaled(code[at], code[at + 1] >>> bits, plan.weights[code[at + 2]], gains + (code[at + 1] & mask));
        }
        for (int at = plan.additions, end = plan.end; at < end; at += 2) {
            int slot = code[at] >>> bits;
            rows.addScaled(slot, slot, plan.weights[code[at + 1]], gains + (code[at] & mask));
        }
    }

    private void addToCells(Plan plan, int cells, int gains) {
        int[] code = plan.code;
        for (int x = 0, groups = plan.groups, features = plan.featureCount; x < features; x++) {
            int cell = code[cells + x];
            rows.add(cell, cell, gains + code[groups + x]);
        }
    }

    private void addToWeightedCells(Plan plan, int cells, int gains) {
        int[] code = plan.code;
        double[] weights = plan.weights;
        for (int x = 0, groups = plan.groups, features = plan.featureCount; x < features; x++) {
            int cell = code[cells + x];
            rows.addScaled(cell, cell, weights[x], gains + code[groups + x]);
        }
    }

    @Override
    void addToTotals(Plan plan, int gains) {
        for (int w = 0; w < plan.wordCount; w++) {
            rows.addToTotals(plan, map.sums + w, gains + w, map.word(plan.word(w)));
        }
    }

    /** On the flat line, each cell gains just what stands for its share. */
    @Override
    void addToFeatures(Plan plan, int gains) {
        for (int w = 0; w < plan.wordCount; w++) {

            for (int x = 0; x < plan.featureCount; x++) {
                rows.addScaled(map.sums + x, CellIndex.UNTOUCHED, plan.weight(x), gains + x * plan.wordCount + w);
            }
            rows.addShares(plan, w, map.fixed + RowMap.FLAT, map.sums, map.word(plan.word(w)));
        }
    }

    @Override
    void sumFeatures(Plan plan) {
        rows.sumFeatures(plan, map.sums, map.scales);
    }

    /**
     * With s = 1/(T + βλ), p(f|w) is As + λs. A feature's share is its weight / (Σ As + Σ λs + the denominator's
     * constant), and a cell gains that times (As + λs + the numerator's constant) times the boost.
     */
    @Override
    void shareFeatures(Plan plan, RuleProgram.Competition competition) {
        int smoothing = map.fixed + RowMap.SMOOTHING;
        int numerator = map.row(competition.numerator());
        int before = map.row(competition.denominator());
        for (int w = 0; w < plan.wordCount; w++, before = smoothing) {
            rows.multiplyAdd(smoothing, map.lambda(w), map.scales + w, before);
            rows.weigh(map.lines + 2 * w, map.scales + w, map.lambda(w), numerator, map.boost(w));
        }
        for (int x = 0, shares = map.sums, features = plan.featureCount; x < features; x++) {
            rows.divideBySum(shares + x, plan.weight(x), shares + x, smoothing);
        }
    }

    @Override
    void addShares(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            rows.addShares(plan, w, map.lines + 2 * w, map.sums, map.word(plan.word(w)));
        }
    }

    @Override
    void estimateScore(int word, Gold gold, int lambda) {
        int score = map.fixed + RowMap.ESTIMATE;
        int smoothing = map.fixed + RowMap.SMOOTHING;
        rows.multiply(smoothing, lambda, map.fixed + RowMap.INFLATION);
        rows.addScaled(score, CellIndex.UNTOUCHED, gold.sum / gold.length, smoothing);
        for (int i = 0; i < gold.cells.length; i++) {
            rows.addScaled(score, score, gold.meaning.weights[i] / gold.length, gold.cells[i]);
        }
        int totals = map.word(word);
        rows.inverseLength(
                smoothing, totals + RowMap.TOTAL, totals + RowMap.SQUARES, smoothing, map.fixed + RowMap.BETA);
        rows.multiply(score, score, smoothing);
    }
}
