package dev.wordlearn.lab.internal.choice;

/** A learner whose strengths may underflow, so that Luce's rule must read their logarithms. Not thread-safe. */
public interface LogStrengths {
    double logStrength(int word, int object);
}
