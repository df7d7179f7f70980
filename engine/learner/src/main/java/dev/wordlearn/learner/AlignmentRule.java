package dev.wordlearn.learner;

import java.util.List;

/**
 * Decides how strongly each word of an utterance is tied to each part of its scene. {@link Rule} has the published
 * rules. One of your own is a {@link RowRule}, or a lambda if it needs to branch: that runs one learner at a time. An implementation must be thread-safe, which a pure function is.
 */
@FunctionalInterface
public interface AlignmentRule {
    /** The label of a rule that has none of its own. */
    String UNNAMED = "custom";

    /**
     * Turns evidence into alignments, in place. Entry {@code w * targets + t} holds sim(word w, referent t) on entry,
     * or p(feature t | word w) if the rule {@linkplain #alignsFeatures() aligns features}; every such entry is above
     * 0. On return it holds their alignment, which must be finite and at least 0. The array has at least
     * {@code (words + 1) * targets} entries: the extra row is the rule's scratch space.
     */
    void align(double[] strengths, int words, int targets, Settings settings);

    /** Tells whether the targets are the scene's distinct features. By default they are its referents. */
    default boolean alignsFeatures() {
        return false;
    }

    /** Returns the name that options and files use: lower case, with hyphens between its words. */
    default String label() {
        return UNNAMED;
    }

    /** Returns the rule's own parameters, beside {@link Settings#PARAMETERS}. */
    default List<Parameter> parameters() {
        return List.of();
    }
}
