package dev.wordlearn.learner.internal.rows;

import dev.wordlearn.learner.internal.plan.Plan;

/** A word's norms and similarities, from T = Σ A and Q = Σ A². Thread-safe. */
public final class Norms {
    // Tables, since JDK 17's int-to-double instruction waits on its register's last value and so chains a loop.
    private static final double[] SIZES = new double[Plan.SIZE_MASK + 1];
    private static final double[] INVERSE_ROOTS = new double[Plan.SIZE_MASK + 1];

    static {
        for (int size = 1; size < SIZES.length; size++) {
            SIZES[size] = size;
            INVERSE_ROOTS[size] = 1 / Math.sqrt(size);
        }
    }

    private Norms() {}

    public static double size(int size) {
        return SIZES[size];
    }

    public static double inverseRoot(int size) {
        return INVERSE_ROOTS[size];
    }

    /** Returns N(w), the length of the word's smoothed associations. */
    public static double length(double total, double squares, double lambda, double beta) {
        return Math.sqrt((total + total + beta * lambda) * lambda + squares);
    }

    /** Returns the denominator of p(f|w). */
    public static double mass(double total, double lambda, double beta) {
        return beta * lambda + total;
    }

    /** Returns sim(w,r), where the word's associations with the referent's features have this sum. */
    public static double cosine(double sum, double lambda, double scale, double size, double inverseRoot) {
        return (lambda * size + sum) * (scale * inverseRoot);
    }

    /** The authors' cosine, in which the referent has 1/β in each dimension outside the union. */
    public static double paddedCosine(double sum, double lambda, double scale, double beta, double size, double union) {
        double padding = Math.max(beta - union, 0) / beta;
        return ((padding + size) * lambda + sum) * scale / Math.sqrt(padding / beta + size);
    }
}
