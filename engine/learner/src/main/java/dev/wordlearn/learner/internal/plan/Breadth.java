package dev.wordlearn.learner.internal.plan;

/** Which features each word has met so far. A word's feature space is never smaller than those. Not thread-safe. */
public interface Breadth {
    /** Serves where β is known to be enough, or is meant to be small. */
    Breadth IGNORED = new Breadth() {
        @Override
        public int featuresMet(int word) {
            return 0;
        }

        @Override
        public boolean isMet(int cell) {
            return true;
        }
    };

    int featuresMet(int word);

    boolean isMet(int cell);
}
