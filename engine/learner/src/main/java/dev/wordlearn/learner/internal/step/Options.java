package dev.wordlearn.learner.internal.step;

import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.internal.plan.Plan;
import dev.wordlearn.learner.internal.rows.Rows;
import java.util.List;

/** The options that differ from word to word of a pair. They go lane by lane, and cost nothing when off. */
final class Options {
    /** In the authors' program, the probability of any feature for a new word that has no gold meaning. */
    static final double AUTHORS_FIRST_GUESS = 0.01;

    private static final double OFF = Double.NaN;

    final boolean lambdaFalls;
    final boolean novel;

    private final Step step;
    private final Rows rows;
    private final Layout layout;
    private final double[] lambdaPowers;
    private final double[] novelties;

    Options(Step step, List<Settings> lanes) {
        this.step = step;
        rows = step.store.rows;
        layout = step.store.layout;
        lambdaPowers = new double[lanes.size()];
        novelties = new double[lanes.size()];
        for (int lane = 0; lane < lanes.size(); lane++) {
            lambdaPowers[lane] = lanes.get(lane).lambdaPower().orElse(OFF);
            novelties[lane] = lanes.get(lane).novelty().orElse(OFF);
        }
        lambdaFalls = anyOn(lambdaPowers);
        novel = anyOn(novelties);
    }

    /** Returns the row of the λ that the word has now. */
    int lambdaOf(int word) {
        return lambdaFalls && step.history.heard(word)
                ? layout.word(word) + Layout.OWN_LAMBDA
                : layout.fixed + Layout.LAMBDA;
    }

    void fetchLambdas(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            rows.multiply(layout.lambda(w), lambdaOf(plan.word(w)), layout.fixed + Layout.INFLATION);
        }
    }

    /** A word takes the current λ after each of its pairs, and keeps it until its next. */
    void lowerLambdas(Plan plan) {
        double time = (double) (step.history.time + 1);
        double fallen = 0;
        for (int lane = 0; lane < lambdaPowers.length; lane++) {
            fallen = isNew(lambdaPowers, lane) ? 1 / (1 + Math.pow(time, lambdaPowers[lane])) : fallen;
            double lambda = Double.isNaN(lambdaPowers[lane]) ? rows.get(layout.fixed + Layout.LAMBDA, lane) : fallen;
            for (int w = 0; w < plan.wordCount; w++) {
                rows.set(layout.word(plan.word(w)) + Layout.OWN_LAMBDA, lane, lambda);
            }
        }
    }

    void measureNovelty(Plan plan) {
        History history = step.history;
        for (int w = 0; w < plan.wordCount; w++) {
            boolean heard = history.heard(plan.word(w));
            double absence = (double) (history.time + 2 - history.get(plan.word(w), History.LAST_HEARD));
            double novelty = 1;
            for (int lane = 0; lane < novelties.length; lane++) {
                novelty = heard && isNew(novelties, lane) ? 1 - Math.pow(absence, -novelties[lane]) : novelty;
                rows.set(layout.boost(w), lane, Double.isNaN(novelties[lane]) ? 1 : novelty);
            }
            rows.multiply(layout.boost(w), layout.boost(w), layout.fixed + Layout.INFLATION);
        }
    }

    /** A word's feature space holds all that it has met, this scene included. */
    void widen(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            int met = step.breadth.featuresMet(plan.word(w));
            for (int lane = 0; lane < rows.lanes(); lane++) {
                rows.set(layout.beta(w), lane, Math.max(rows.get(layout.fixed + Layout.BETA, lane), met));
            }
        }
    }

    void guess(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            if (!step.history.heard(plan.word(w)) && step.golds.get(plan.word(w)) == null) {
                for (int lane = 0; lane < rows.lanes(); lane++) {
                    rows.set(layout.masses + w, lane, AUTHORS_FIRST_GUESS / rows.get(layout.lambda(w), lane));
                }
            }
        }
    }

    /** Tells whether the lane's value is on and unlike the last lane's, so that its power must be worked out. */
    private static boolean isNew(double[] values, int lane) {
        return !Double.isNaN(values[lane]) && (lane == 0 || values[lane] != values[lane - 1]);
    }

    private static boolean anyOn(double[] values) {
        for (double value : values) {
            if (!Double.isNaN(value)) {
                return true;
            }
        }
        return false;
    }
}
