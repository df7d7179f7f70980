package dev.wordlearn.learner.internal.step;

import dev.wordlearn.learner.internal.plan.Plan;
import dev.wordlearn.learner.internal.rows.RowFormat;
import dev.wordlearn.learner.internal.rows.Specialised;
import dev.wordlearn.learner.internal.step.RuleProgram.Instruction;
import java.lang.invoke.MethodHandles;

/** The loops of the step. {@link RowKernels} is the only implementation, but is loaded once for each row format. */
abstract class Kernels {
    private static final Specialised<Kernels> COPIES =
            new Specialised<>(MethodHandles.lookup(), "RowKernels", Kernels.class);

    static Kernels of(RowFormat format, Store store) {
        return format.vectors() == 0 ? new RowKernels(store) : COPIES.create(format, store);
    }

    abstract void measureLengths(Plan plan);

    abstract void measureMasses(Plan plan);

    abstract void sumGroups(Plan plan);

    abstract void measureSimilarities(Plan plan);

    /** The authors' similarities, given |M(w) ∪ r| for each entry. */
    abstract void measurePaddedSimilarities(Plan plan, double[] unions);

    abstract void measureProbabilities(Plan plan);

    /** This and the next two carry out a rule's instruction. The words' lines start {@code width} rows apart. */
    abstract void share(Instruction instruction, int words, int targets, int width);

    abstract void reduce(Instruction instruction, int words, int targets, int width);

    abstract void combine(Instruction instruction, int words, int targets, int width);

    abstract void boost(Plan plan, int gains, boolean byFeature);

    abstract void addToGroups(Plan plan, int gains);

    /** The authors' program repeats a feature's gain for each referent that has it. */
    abstract void addToEntries(Plan plan, int gains, boolean repeats);

    abstract void sumFeatures(Plan plan);

    abstract void shareFeatures(Plan plan, RuleProgram.Competition competition, boolean repeats);

    abstract void addShares(Plan plan);

    /** Does {@link #sumGroups} and {@link #sumFeatures} in one pass. */
    abstract void sumBoth(Plan plan);

    /** Does {@link #addToGroups} in some lanes and {@link #addShares} in the others. */
    abstract void addToBoth(Plan plan, int gains);

    abstract void addToTotals(Plan plan);
}
