package dev.wordlearn.learner;

import dev.wordlearn.learner.internal.encoding.Encoder;
import dev.wordlearn.learner.internal.encoding.FeatureVector;
import dev.wordlearn.learner.internal.plan.CorpusPlans;
import dev.wordlearn.learner.internal.plan.PlanReader;
import dev.wordlearn.learner.internal.rows.Cosines;
import dev.wordlearn.learner.internal.rows.RowFormat;
import dev.wordlearn.learner.internal.step.Lane;
import dev.wordlearn.learner.internal.step.Step;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The learner of this package, behind the contract that its rivals meet. β is used as it is, however small. */
final class FeatureLearner implements WordLearner {
    private final CorpusPlans plans;
    private final Encoder encoder;
    private final Lane lane;
    private final Step step = new Step(RowFormat.SCALAR);
    private final PlanReader reader;

    private FeatureLearner(CorpusPlans plans, Encoder encoder, Lane lane) {
        this.plans = plans;
        this.encoder = encoder;
        this.lane = lane;
        reader = new PlanReader(plans, false);
        step.start(List.of(lane), plans, null);
    }

    @Override
    public void hear(int pair) {
        step.learn(reader.plan(Objects.checkIndex(pair, plans.corpus.size())));
    }

    @Override
    public double strength(int word, int referent) {
        int own = Objects.checkIndex(word, plans.golds.size() - 1) + 1;
        if (!step.exposure.heard(own)) {
            return 0;
        }
        int[] features = encoder.featuresOf[referent];
        FeatureVector weights =
                lane.authors() ? encoder.referents.get(referent).binary() : encoder.referents.get(referent);
        double lambda = step.lambda(own, 0);
        double sum = 0;
        for (int i = 0; i < features.length; i++) {
            sum += weights.weight(i) * (step.store.association(plans.cells().find(own, features[i]), 0) + lambda);
        }
        return sum * weights.inverseLength / Cosines.mass(step.store.total(own, 0), lambda, lane.beta());
    }

    /** Its strengths are probabilities already. */
    @Override
    public void lexiconScores(int word, double[] row) {
        strengths(word, row);
    }

    @Override
    public WordLearner copy() {
        FeatureLearner copy = new FeatureLearner(plans, encoder, lane);
        copy.step.copyFrom(step);
        return copy;
    }

    @Override
    public void reset(long seed) {
        if (step.exposure.time > 0) {
            step.start(List.of(lane), plans, null);
        }
    }

    record Kind(Settings defaults) implements LearnerKind {
        @Override
        public String name() {
            return defaults.rule().label();
        }

        @Override
        public List<Parameter> parameters() {
            return defaults.parameters();
        }

        @Override
        public Optional<AlignmentRule> rule() {
            return Optional.of(defaults.rule());
        }

        @Override
        public boolean uses(Parameter parameter, Values values) {
            return !(parameter.equals(Settings.LAMBDA) && values.isOn(Settings.LAMBDA_POWER));
        }

        @Override
        public WordLearner create(PreparedCorpus trials, Values values) {
            Settings settings = defaults.withAll(values);
            settings.checkScenes(trials.corpus().hasFlatScenes());
            Lane lane = Machinery.lane(settings);
            return new FeatureLearner(trials.plans(lane, true), trials.corpus().encoded.encoder, lane);
        }
    }
}
