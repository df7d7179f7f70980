package dev.wordlearn.learner;

/**
 * What every learner can do, whatever its theory. It is made for one {@link Corpus}, and speaks of pairs, words and
 * referents by their numbers there. Not thread-safe: give each thread its own.
 */
public interface WordLearner {
    /** Learns from the pair with this number. */
    void hear(int pair);

    /** Returns how strongly a word goes with a referent. It is 0 for a word not yet heard. */
    double strength(int word, int referent);

    /** Returns an independent learner that knows the same, and would make the same random choices. */
    WordLearner copy();

    /** Forgets everything. A stochastic learner draws its choices from this seed. */
    void reset(long seed);
}
