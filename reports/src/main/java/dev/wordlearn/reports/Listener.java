package dev.wordlearn.reports;

import dev.wordlearn.learner.Corpus;
import java.util.Map;
import java.util.Objects;

/**
 * Whoever hears the paper's conditions: one child, or one learner for the whole input.
 *
 * @param child the child's name, which is empty for the whole input
 */
record Listener(String child, Map<Condition, Corpus> corpora) {
    Corpus corpus(Condition condition) {
        return Objects.requireNonNull(corpora.get(condition));
    }
}
