package dev.wordlearn.simulation.development;

/** What predicts the age at which children acquire a word: the learner, or a baseline that needs none. Thread-safe. */
public enum Predictor {
    /** The pair after which the learner's score was first above θ. */
    FIRST_LEARNED,
    /** The first pair that held the word. */
    FIRST_HEARD,
    /** The number of pairs that held the word, negated, so that a positive ρ is agreement here too. */
    FREQUENCY
}
