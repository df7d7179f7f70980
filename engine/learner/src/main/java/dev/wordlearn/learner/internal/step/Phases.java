package dev.wordlearn.learner.internal.step;

import dev.wordlearn.learner.AlignmentRule;
import dev.wordlearn.learner.Backend;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Precision;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.internal.encoding.EncodedCorpus;
import dev.wordlearn.learner.internal.encoding.EncodedPair;
import dev.wordlearn.learner.internal.plan.CorpusPlans;
import dev.wordlearn.learner.internal.plan.Plan;
import dev.wordlearn.learner.internal.plan.PlanKind;
import dev.wordlearn.learner.internal.plan.PlanReader;
import dev.wordlearn.learner.internal.rows.RowFormat;
import java.util.List;
import java.util.Locale;

/** Runs the step's phases one at a time, so that benchmarks time the very code that learns. Not thread-safe. */
public final class Phases {
    private final CorpusPlans plans;
    private final PlanReader reader = new PlanReader();
    private final Step step;

    private Phases(CorpusPlans plans, Step step) {
        this.plans = plans;
        this.step = step;
    }

    /** Returns the names of a rule's phases under default settings, in order, alone or in lanes. */
    public static List<String> names(AlignmentRule rule, boolean inLanes) {
        Step step = new Step(RowFormat.SCALAR);
        step.start(List.of(Settings.defaults().withRule(rule)), List.of(), 0, 0);
        return Phase.of(step, inLanes).stream()
                .map(phase -> phase.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
    }

    /** Learns the corpus once, in the row that the back end would choose for this batch. */
    public static Phases of(PreparedCorpus prepared, List<Settings> batch, Backend backend) {
        Corpus corpus = prepared.corpus();
        EncodedCorpus encoded = new EncodedCorpus();
        EncodedPair buffer = new EncodedPair();
        for (int pair = 0; pair < corpus.size(); pair++) {
            encoded.add(corpus.pair(pair), buffer);
        }
        CorpusPlans plans =
                new CorpusPlans(encoded, corpus.lexicon(), PlanKind.of(batch.get(0), false), Long.MAX_VALUE);
        Phases phases =
                new Phases(plans, new Step(RowFormat.narrowest(batch.size(), backend.precision() == Precision.SINGLE)));
        phases.step.start(batch, plans);
        phases.runOnEveryPair(Step::learn);
        return phases;
    }

    /** Runs one phase on every pair in file order, on the state that is there. */
    public void run(String name) {
        Phase phase = Phase.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
        runOnEveryPair(phase.parts(step.program).toArray(new Phase.Work[0]));
    }

    private void runOnEveryPair(Phase.Work... parts) {
        for (int pair = 0; pair < plans.corpus.size(); pair++) {
            Plan plan = reader.plan(plans, pair);
            if (plan.links > plan.cells) {
                for (Phase.Work part : parts) {
                    part.run(step, plan);
                }
            }
        }
    }
}
