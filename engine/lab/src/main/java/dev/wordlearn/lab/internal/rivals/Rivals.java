package dev.wordlearn.lab.internal.rivals;

import dev.wordlearn.learner.LearnerKind;
import java.util.List;

/** The list of rival learners. Thread-safe. */
public final class Rivals {
    public static final List<LearnerKind> ALL = List.of(
            Counts.KIND,
            Kachergis.KIND,
            Kachergis.SAMPLING_KIND,
            RescorlaWagner.KIND,
            BayesDecay.KIND,
            ProposeButVerify.KIND,
            Pursuit.KIND,
            Might.KIND,
            YurovskyFrank.KIND);

    private Rivals() {}
}
