package dev.wordlearn.learner;

import java.util.List;

/**
 * A theory of word learning: its name, its parameters and how to make a learner. A plugin's jar offers one as a
 * service. An implementation must be thread-safe.
 */
public interface LearnerKind {
    /**
     * Returns the feature learner under this rule. A heard word's strength with a referent is the sum of p(f|w) over the
     * referent's features, divided by the root of their number: p(o|w) for a plain object. β may be below the number of
     * features, and a run that diverges has strengths that are not finite.
     */
    static LearnerKind of(AlignmentRule rule) {
        return new FeatureLearner.Kind(Settings.defaults().withRule(rule));
    }

    /** Returns the name that {@code --rule} takes: lower case, with hyphens between its words. */
    String name();

    /** Returns the parameters. */
    List<Parameter> parameters();

    /** Makes a learner that has heard nothing, as after {@code reset(0)}. */
    WordLearner create(PreparedCorpus trials, Values values);

    /** Tells whether the learner makes random choices, and so is run once for each simulated participant. */
    default boolean isStochastic() {
        return false;
    }
}
