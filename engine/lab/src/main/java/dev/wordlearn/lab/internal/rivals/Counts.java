package dev.wordlearn.lab.internal.rivals;

import static dev.wordlearn.lab.internal.rivals.RivalKind.Nature.DETERMINISTIC;

import java.util.Arrays;

/** The baseline: a pair's strength is the number of trials that hold both. */
final class Counts extends Rival {
    static final RivalKind KIND = new RivalKind("counts", DETERMINISTIC, Counts::new);

    private final double[] together = new double[wordCount * objectCount];

    private Counts(Setup setup) {
        super(setup);
    }

    @Override
    void learn(int[] words, int[] objects) {
        for (int word : words) {
            for (int object : objects) {
                together[cell(word, object)]++;
            }
        }
    }

    @Override
    public double strength(int word, int object) {
        return together[cell(word, object)];
    }

    @Override
    void strengths(double[] table) {
        System.arraycopy(together, 0, table, 0, together.length);
    }

    @Override
    void forget() {
        Arrays.fill(together, 0);
    }
}
