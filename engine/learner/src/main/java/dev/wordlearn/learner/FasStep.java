package dev.wordlearn.learner;

import static dev.wordlearn.learner.Weights.FIELDS;
import static dev.wordlearn.learner.Weights.LAMBDA;
import static dev.wordlearn.learner.Weights.SCALE;
import static dev.wordlearn.learner.Weights.SQUARES;
import static dev.wordlearn.learner.Weights.TOTAL;

import java.util.Arrays;

/**
 * {@link Rule#FAS} fused with the reading and updating of its cells, so that no matrix of strengths is written.
 *
 * <p>With s = 1/(T + βλ), a word's p(f|w) is As + λs. A feature's <em>share</em> is 1/(Σ As + Σ λs + αε), and a cell
 * gains (As + λs + ε) × share. Each loop takes two words, since loops this short spend much of their time starting and
 * ending, and the last one or two find the shares and use them in the same loop. {@code SimdFasStep} rounds alike.
 *
 * <p>{@link CellIndex#UNTOUCHED} stands in for cells that are never read again, so each loop puts it back to 0.
 */
final class FasStep {
    private final Weights weights;
    private final History history;

    /** Each feature's Σ As so far. It is left at 0 between pairs. */
    private double[] sums = {};

    /** How many times each feature's gain is added. */
    private double[] repeats = {};

    private boolean repeatsAreOnes;
    private double[] shares = {};

    // For each word of the pair, a cell gains (A × slope + intercept) × share.
    private final double[] slopes = new double[Limits.WORDS_PER_UTTERANCE + 1];
    private final double[] intercepts = new double[slopes.length];

    FasStep(Weights weights, History history) {
        this.weights = weights;
        this.history = history;
    }

    void learn(Plan plan, Settings settings) {
        if (plan.featureCount > sums.length) {
            sums = new double[2 * plan.featureCount];
            shares = new double[sums.length];
            repeats = new double[sums.length];
            repeatsAreOnes = false;
        }
        countRepeats(plan, settings.followsAuthors());
        double smoothing = settings.alpha() * settings.epsilon();
        for (int w = 0; w < plan.wordCount; w++) {
            int word = plan.word(w);
            double scale = weights.words[word * FIELDS + SCALE];
            double unmet = weights.words[word * FIELDS + LAMBDA] * scale;
            double novelty = history.novelty(word, settings);
            smoothing += unmet;
            slopes[w] = scale * novelty;
            intercepts[w] = (unmet + settings.epsilon()) * novelty;
        }
        int last = (plan.wordCount - 1) & -2;
        for (int w = 0; w < last; w += 2) {
            sumTwo(plan, w);
        }
        if (last + 1 == plan.wordCount) {
            shareAndAddOne(plan, last, smoothing);
        } else {
            shareAndAddTwo(plan, last, smoothing);
        }
        for (int w = 0; w < last; w += 2) {
            addTwo(plan, w);
        }
    }

    /** The authors' program adds a gain once for each referent that has the feature. */
    private void countRepeats(Plan plan, boolean authors) {
        if (authors) {
            history.seeScene(plan); // for queries of similarity
            for (int x = 0; x < plan.featureCount; x++) {
                repeats[x] = Step.size(plan.code[plan.owners + x]);
            }
            repeatsAreOnes = false;
        } else if (!repeatsAreOnes) {
            Arrays.fill(repeats, 1);
            repeatsAreOnes = true;
        }
    }

    private void sumTwo(Plan plan, int w) {
        int[] code = plan.code;
        double[] associations = weights.associations;
        double[] sums = this.sums;
        int features = plan.featureCount;
        int row = plan.cells + w * features;
        double scale = scale(plan, w);
        double nextScale = scale(plan, w + 1);
        for (int x = 0; x < features; x++) {
            sums[x] =
                    sums[x] + associations[code[row + x]] * scale + associations[code[row + features + x]] * nextScale;
        }
    }

    private void shareAndAddOne(Plan plan, int w, double smoothing) {
        int[] code = plan.code;
        double[] associations = weights.associations;
        double[] sums = this.sums;
        double[] repeats = this.repeats;
        double[] shares = this.shares;
        int features = plan.featureCount;
        int row = plan.cells + w * features;
        double scale = scale(plan, w);
        double slope = slopes[w];
        double intercept = intercepts[w];
        double total = 0;
        double squares = 0;
        for (int x = 0; x < features; x++) {
            int cell = code[row + x];
            double before = associations[cell];
            double share = repeats[x] / (sums[x] + before * scale + smoothing);
            double gain = (before * slope + intercept) * share;
            sums[x] = 0;
            shares[x] = share;
            associations[cell] = before + gain;
            associations[CellIndex.UNTOUCHED] = 0;
            total += gain;
            squares += gain * (before + (before + gain));
        }
        addSums(plan, w, total, squares);
    }

    private void shareAndAddTwo(Plan plan, int w, double smoothing) {
        int[] code = plan.code;
        double[] associations = weights.associations;
        double[] sums = this.sums;
        double[] repeats = this.repeats;
        double[] shares = this.shares;
        int features = plan.featureCount;
        int row = plan.cells + w * features;
        double scale = scale(plan, w);
        double slope = slopes[w];
        double intercept = intercepts[w];
        double nextScale = scale(plan, w + 1);
        double nextSlope = slopes[w + 1];
        double nextIntercept = intercepts[w + 1];
        double total = 0;
        double squares = 0;
        double nextTotal = 0;
        double nextSquares = 0;
        for (int x = 0; x < features; x++) {
            int cell = code[row + x];
            int nextCell = code[row + features + x];
            double before = associations[cell];
            double nextBefore = associations[nextCell];
            double share = repeats[x] / (sums[x] + before * scale + nextBefore * nextScale + smoothing);
            double gain = (before * slope + intercept) * share;
            double nextGain = (nextBefore * nextSlope + nextIntercept) * share;
            sums[x] = 0;
            shares[x] = share;
            associations[cell] = before + gain;
            associations[nextCell] = nextBefore + nextGain;
            associations[CellIndex.UNTOUCHED] = 0;
            total += gain;
            squares += gain * (before + (before + gain));
            nextTotal += nextGain;
            nextSquares += nextGain * (nextBefore + (nextBefore + nextGain));
        }
        addSums(plan, w, total, squares);
        addSums(plan, w + 1, nextTotal, nextSquares);
    }

    private void addTwo(Plan plan, int w) {
        int[] code = plan.code;
        double[] associations = weights.associations;
        double[] shares = this.shares;
        int features = plan.featureCount;
        int row = plan.cells + w * features;
        double slope = slopes[w];
        double intercept = intercepts[w];
        double nextSlope = slopes[w + 1];
        double nextIntercept = intercepts[w + 1];
        double total = 0;
        double squares = 0;
        double nextTotal = 0;
        double nextSquares = 0;
        for (int x = 0; x < features; x++) {
            int cell = code[row + x];
            int nextCell = code[row + features + x];
            double before = associations[cell];
            double nextBefore = associations[nextCell];
            double gain = (before * slope + intercept) * shares[x];
            double nextGain = (nextBefore * nextSlope + nextIntercept) * shares[x];
            associations[cell] = before + gain;
            associations[nextCell] = nextBefore + nextGain;
            associations[CellIndex.UNTOUCHED] = 0;
            total += gain;
            squares += gain * (before + (before + gain));
            nextTotal += nextGain;
            nextSquares += nextGain * (nextBefore + (nextBefore + nextGain));
        }
        addSums(plan, w, total, squares);
        addSums(plan, w + 1, nextTotal, nextSquares);
    }

    private double scale(Plan plan, int w) {
        return weights.words[plan.word(w) * FIELDS + SCALE];
    }

    private void addSums(Plan plan, int w, double total, double squares) {
        weights.words[plan.word(w) * FIELDS + TOTAL] += total;
        weights.words[plan.word(w) * FIELDS + SQUARES] += squares;
    }
}
