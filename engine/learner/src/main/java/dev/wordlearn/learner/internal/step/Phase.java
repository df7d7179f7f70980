package dev.wordlearn.learner.internal.step;

import dev.wordlearn.learner.AlignmentRule;
import dev.wordlearn.learner.Arithmetic;
import dev.wordlearn.learner.RowRule;
import dev.wordlearn.learner.Rule;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.internal.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A part of the step. Phases are called from a list so that the JIT compiles each alone: inlined into one method they
 * would pass its limit of size, and box their vectors.
 */
enum Phase {
    FORGET((step, plan) -> Objects.requireNonNull(step.store.forgetting).advance(plan)),
    LAMBDAS((step, plan) -> step.options.fetchLambdas(plan)),
    NOVELTY((step, plan) -> step.options.measureNovelty(plan)),
    WIDEN((step, plan) -> step.options.widen(plan)),
    LENGTHS((step, plan) -> step.kernels.measureLengths(plan)),
    MASSES((step, plan) -> step.kernels.measureMasses(plan)),
    GUESS((step, plan) -> step.options.guess(plan)),
    SUM_CELLS((step, plan) -> step.kernels.sumGroups(plan)),
    SIMILARITIES((step, plan) -> step.kernels.measureSimilarities(plan)),
    PADDED_SIMILARITIES((step, plan) -> step.kernels.measurePaddedSimilarities(plan, step.history.measureUnions(plan))),
    PROBABILITIES((step, plan) -> step.kernels.measureProbabilities(plan)),
    ALIGN((step, plan) -> step.kernels.align(step.program, plan.wordCount, plan.targetCount(), plan.entriesPerWord())),
    CALL_RULE((step, plan) -> step.callRule(plan.wordCount, plan.targetCount(), plan.entriesPerWord())),
    CHECK((step, plan) -> step.checkAlignments(plan)),
    BOOST((step, plan) -> step.kernels.boost(plan, step.gains())),
    ADD_CELLS((step, plan) -> step.kernels.addToGroups(plan, step.gains())),
    TOTALS((step, plan) -> step.kernels.accountForGroups(plan, step.gains())),
    ADD_ENTRIES((step, plan) -> step.kernels.addToEntries(plan, step.gains(), step.authors)),
    SUM_AND_SHARE((step, plan) ->
            step.kernels.shareFeatures(plan, step.row(step.competition().denominator()), step.authors)),
    ADD_SHARES((step, plan) ->
            step.kernels.addShares(plan, step.row(step.competition().numerator()))),
    SEE_SCENE((step, plan) -> step.history.seeScene(plan)),
    LOWER_LAMBDAS((step, plan) -> step.options.lowerLambdas(plan));

    interface Work {
        void run(Step step, Plan plan);
    }

    @SuppressWarnings("ImmutableEnumChecker") // each is a lambda with no state
    final Work work;

    Phase(Work work) {
        this.work = work;
    }

    /** Returns the phases of a pair under these settings, in order. */
    static List<Phase> of(List<Settings> lanes, RuleProgram program, boolean widens) {
        AlignmentRule rule = lanes.get(0).rule();
        boolean authors = lanes.get(0).arithmetic() == Arithmetic.AUTHORS;
        boolean byFeature = rule.alignsFeatures();
        boolean forgets = false;
        boolean falls = false;
        boolean novel = false;
        for (Settings lane : lanes) {
            forgets |= lane.decay() > 0;
            falls |= lane.lambdaPower().isPresent();
            novel |= lane.novelty().isPresent();
        }
        List<Phase> phases = new ArrayList<>();
        FORGET.addTo(phases, forgets);
        LAMBDAS.addTo(phases, falls);
        NOVELTY.addTo(phases, novel);
        WIDEN.addTo(phases, widens);
        phases.add(byFeature ? MASSES : LENGTHS);
        GUESS.addTo(phases, byFeature && authors);
        // Only a published rule is known to need no check, which would need the matrix.
        if (byFeature && program.competition != null && rule instanceof Rule) {
            phases.addAll(List.of(SUM_AND_SHARE, ADD_SHARES));
        } else {
            SUM_CELLS.addTo(phases, !byFeature);
            phases.add(byFeature ? PROBABILITIES : authors ? PADDED_SIMILARITIES : SIMILARITIES);
            ALIGN.addTo(phases, program.instructions.length > 0);
            CALL_RULE.addTo(phases, !(rule instanceof RowRule));
            CHECK.addTo(phases, !(rule instanceof Rule));
            BOOST.addTo(phases, forgets || novel);
            phases.addAll(byFeature ? List.of(ADD_ENTRIES) : List.of(ADD_CELLS, TOTALS));
        }
        SEE_SCENE.addTo(phases, byFeature && authors);
        LOWER_LAMBDAS.addTo(phases, falls);
        return phases;
    }

    /** Tells whether the phase runs even for a pair with no words or an empty scene. */
    boolean passesTime() {
        return this == FORGET || this == LOWER_LAMBDAS;
    }

    private void addTo(List<Phase> phases, boolean wanted) {
        if (wanted) {
            phases.add(this);
        }
    }
}
