package dev.wordlearn.learner;

import static dev.wordlearn.learner.Weights.FIELDS;
import static dev.wordlearn.learner.Weights.LAMBDA;
import static dev.wordlearn.learner.Weights.SCALE;
import static dev.wordlearn.learner.Weights.SQUARES;
import static dev.wordlearn.learner.Weights.TOTAL;

import dev.wordlearn.InputException;

/**
 * Learns one planned pair: gathers the evidence, lets the rule align it, and adds the gains. {@link Learner} and
 * {@link Replay} both learn through this class. {@code SimdStep} does the same operations in the same order, so that
 * its results are equal to the last bit: change the two together.
 */
final class Step {
    // A table, since JDK 17's int-to-double instruction waits on its register's last value and so chains a loop.
    private static final double[] SIZES = new double[Plan.SIZE_MASK + 1];
    private static final double[] INVERSE_ROOTS = new double[Plan.SIZE_MASK + 1];

    static {
        for (int size = 1; size < INVERSE_ROOTS.length; size++) {
            SIZES[size] = size;
            INVERSE_ROOTS[size] = 1 / Math.sqrt(size);
        }
    }

    private final Weights weights;
    private final History history;
    private final FasStep fas;

    private Settings settings = Settings.defaults();
    private boolean alignsFeatures;
    private boolean authors;
    private boolean plain;
    private double beta;
    private double nextLambda;

    // Scratch. Sums are left at 0 between pairs.
    private double[] sums = {};
    private double[] counts = {};
    private double[] strengths = {};

    Step(Weights weights, History history) {
        this.weights = weights;
        this.history = history;
        fas = new FasStep(weights, history);
    }

    static double size(int size) {
        return SIZES[size];
    }

    static double inverseRoot(int size) {
        return INVERSE_ROOTS[size];
    }

    /** The authors' cosine, in which the referent has 1/β in each of {@code rest} further dimensions. */
    static double paddedSimilarity(double dot, double size, double rest, double lambda, double scale, double beta) {
        double padding = rest / beta;
        return (dot + (size + padding) * lambda) * scale / Math.sqrt(size + padding / beta);
    }

    /** Returns the λ that the words of the pair at this time take away from it. */
    static double lambdaAt(long time, Settings settings) {
        return settings.lambdaPower().isPresent()
                ? 1 / (1 + Math.pow((double) time, settings.lambdaPower().getAsDouble()))
                : settings.lambda();
    }

    void use(Settings chosen) {
        settings = chosen;
        alignsFeatures = chosen.rule().alignsFeatures();
        authors = chosen.followsAuthors();
        plain = chosen.rule() instanceof Rule
                && chosen.novelty().isEmpty()
                && chosen.lambdaPower().isEmpty();
        beta = chosen.beta();
        nextLambda = chosen.lambda();
    }

    void learn(Plan plan) {
        if (settings.rule() == Rule.FAS) {
            fas.learn(plan, settings);
        } else {
            learnThroughRule(plan);
        }
        if (!plain) {
            nextLambda = lambdaAt(history.time + 1, settings);
        }
        history.time++;
        refreshWords(plan);
    }

    private void learnThroughRule(Plan plan) {
        if (plan.strengthCount() > strengths.length) {
            strengths = new double[plan.strengthCount() * 5 / 4];
            sums = new double[strengths.length];
            counts = new double[strengths.length];
        }
        if (alignsFeatures) {
            measureProbabilities(plan);
            align(plan, plan.featureCount);
            if (authors) {
                repeatSharedFeatures(plan);
                history.seeScene(plan); // for queries of similarity
            }
            addFeatureGains(plan);
        } else {
            sumGroups(plan);
            if (authors) {
                measurePaddedSimilarities(plan);
            } else {
                measureSimilarities(plan);
            }
            align(plan, plan.referentCount);
            chooseSharedGains(plan);
            addGroupGains(plan);
        }
    }

    private void align(Plan plan, int targets) {
        if (plain) {
            settings.rule().align(strengths, plan.wordCount, targets, settings);
        } else {
            alignWithOptions(plan, targets);
        }
    }

    private void alignWithOptions(Plan plan, int targets) {
        try {
            settings.rule().align(strengths, plan.wordCount, targets, settings);
            for (int at = 0; !(settings.rule() instanceof Rule) && at < plan.wordCount * targets; at++) {
                if (!(strengths[at] >= 0 && Double.isFinite(strengths[at]))) {
                    throw new InputException("an alignment must be finite and at least 0, not " + strengths[at]);
                }
            }
        } catch (RuntimeException e) {
            sums = new double[sums.length];
            throw e;
        }
        for (int w = 0; settings.novelty().isPresent() && w < plan.wordCount; w++) {
            double factor = history.novelty(plan.word(w), settings);
            for (int at = w * targets; at < (w + 1) * targets; at++) {
                strengths[at] *= factor;
            }
        }
    }

    private void sumGroups(Plan plan) {
        int[] code = plan.code;
        double[] associations = weights.associations;
        double[] sums = this.sums;
        for (int at = plan.quads, end = plan.links; at < end; at += Plan.QUAD) {
            sums[code[at]] += (associations[code[at + 1]] + associations[code[at + 2]])
                    + (associations[code[at + 3]] + associations[code[at + 4]]);
        }
        // A referent's entry takes the sum over all its features, shared ones included.
        for (int at = plan.links, end = plan.cells; at < end; at += Plan.LINK) {
            sums[code[at + 1]] += sums[code[at]];
        }
    }

    private void measureSimilarities(Plan plan) {
        double[] words = weights.words;
        double[] sums = this.sums;
        double[] strengths = this.strengths;
        int referents = plan.referentCount;
        for (int w = 0, row = 0; w < plan.wordCount; w++, row += referents) {
            double lambda = words[plan.word(w) * FIELDS + LAMBDA];
            double scale = words[plan.word(w) * FIELDS + SCALE];
            for (int r = 0; r < referents; r++) {
                int size = plan.referentSize(r);
                strengths[row + r] = (sums[row + r] + SIZES[size] * lambda) * (scale * INVERSE_ROOTS[size]);
                sums[row + r] = 0;
            }
        }
    }

    private void measurePaddedSimilarities(Plan plan) {
        history.measureUnions(plan, counts);
        for (int w = 0, entry = 0; w < plan.wordCount; w++) {
            double lambda = weights.words[plan.word(w) * FIELDS + LAMBDA];
            double scale = weights.words[plan.word(w) * FIELDS + SCALE];
            for (int r = 0; r < plan.referentCount; r++, entry++) {
                double size = SIZES[plan.referentSize(r)];
                strengths[entry] = paddedSimilarity(sums[entry], size, beta - counts[entry], lambda, scale, beta);
                sums[entry] = 0;
            }
        }
    }

    /** A shared group gains the largest alignment among its referents. */
    private void chooseSharedGains(Plan plan) {
        int[] code = plan.code;
        double[] gains = strengths;
        double[] sums = this.sums;
        for (int at = plan.links, end = plan.cells; at < end; at += Plan.LINK) {
            int shared = code[at];
            gains[shared] = Math.max(gains[code[at + 1]], gains[code[at + 2]]);
            sums[shared] = 0;
        }
    }

    /** A gain g on n features whose associations summed to S adds ng to T, and g(2S + ng) to Q. */
    private void addGroupGains(Plan plan) {
        int[] code = plan.code;
        double[] associations = weights.associations;
        double[] words = weights.words;
        double[] gains = strengths;
        for (int w = 0, at = plan.quads; w < plan.wordCount; w++) {
            double total = 0;
            double squares = 0;
            for (int quad = 0; quad < plan.quadsPerWord; quad++, at += Plan.QUAD) {
                double gain = gains[code[at]];
                int a = code[at + 1];
                int b = code[at + 2];
                int c = code[at + 3];
                int d = code[at + 4];
                // All four loads come first, so that none waits to learn whether a store was to its address.
                double first = associations[a];
                double second = associations[b];
                double third = associations[c];
                double fourth = associations[d];
                associations[a] = first + gain;
                associations[b] = second + gain;
                associations[c] = third + gain;
                associations[d] = fourth + gain;
                associations[CellIndex.UNTOUCHED] = 0; // the padding
                double sum = (first + second) + (third + fourth);
                double added = SIZES[plan.quadSize(quad)] * gain;
                total += added;
                squares += gain * (sum + sum + added);
            }
            words[plan.word(w) * FIELDS + TOTAL] += total;
            words[plan.word(w) * FIELDS + SQUARES] += squares;
        }
    }

    private void measureProbabilities(Plan plan) {
        int[] code = plan.code;
        double[] associations = weights.associations;
        double[] strengths = this.strengths;
        int features = plan.featureCount;
        int cells = plan.cells;
        for (int w = 0; w < plan.wordCount; w++) {
            double lambda = weights.words[plan.word(w) * FIELDS + LAMBDA];
            double scale = weights.words[plan.word(w) * FIELDS + SCALE];
            for (int at = w * features, end = at + features; at < end; at++) {
                strengths[at] = (associations[code[cells + at]] + lambda) * scale;
            }
        }
    }

    private void repeatSharedFeatures(Plan plan) {
        for (int row = 0; row < plan.wordCount * plan.featureCount; row += plan.featureCount) {
            for (int x = 0; x < plan.featureCount; x++) {
                strengths[row + x] *= SIZES[plan.code[plan.owners + x]];
            }
        }
    }

    private void addFeatureGains(Plan plan) {
        int[] code = plan.code;
        double[] associations = weights.associations;
        double[] gains = strengths;
        int features = plan.featureCount;
        int cells = plan.cells;
        for (int w = 0; w < plan.wordCount; w++) {
            double total = 0;
            double squares = 0;
            for (int at = w * features, end = at + features; at < end; at++) {
                double gain = gains[at];
                int cell = code[cells + at];
                double before = associations[cell];
                double after = before + gain;
                associations[cell] = after;
                associations[CellIndex.UNTOUCHED] = 0;
                total += gain;
                squares += gain * (before + after);
            }
            weights.words[plan.word(w) * FIELDS + TOTAL] += total;
            weights.words[plan.word(w) * FIELDS + SQUARES] += squares;
        }
    }

    /** One loop serves the scales and the history, since a loop this short is dear to start. */
    private void refreshWords(Plan plan) {
        double[] words = weights.words;
        for (int w = 0; w < plan.wordCount; w++) {
            int word = plan.word(w) * FIELDS;
            words[word + LAMBDA] = nextLambda;
            words[word + SCALE] =
                    Weights.scale(alignsFeatures, words[word + TOTAL], words[word + SQUARES], nextLambda, beta);
            history.hear(plan.word(w));
        }
    }
}
