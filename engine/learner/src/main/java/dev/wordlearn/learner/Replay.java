package dev.wordlearn.learner;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Learns a prepared corpus again and again, each time from nothing, with the results of a {@link Learner} and no
 * allocation per pair. Not thread-safe: give each thread its own, on one shared {@link PreparedCorpus}.
 */
public final class Replay {
    private final PreparedCorpus prepared;
    private final CorpusIndex.Reader reader;
    private final History history = new History();
    private final Weights weights;
    private final Step step;
    private @Nullable CorpusIndex lastIndex;
    private Settings settings = Settings.defaults();

    /** Makes room for one learner. */
    public Replay(PreparedCorpus prepared) {
        this.prepared = prepared;
        weights = new Weights(1, prepared.corpus().encoder.words.size());
        history.reserve(
                prepared.corpus().encoder.words.size(), prepared.corpus().featureCount());
        step = new Step(weights, history);
        reader = new CorpusIndex.Reader(prepared.corpus().size());
    }

    /** Forgets the last run and learns every pair in file order. Returns this, ready for {@link #scores()}. */
    public Replay run(Settings settings) {
        return run(settings, Order.FILE);
    }

    /** Forgets the last run and learns every pair in this order. Returns this, ready for {@link #scores()}. */
    public Replay run(Settings settings, Order order) {
        start(settings, order);
        learnAll(null);
        return this;
    }

    /** Runs, and returns the learning curve: a point every so many pairs, and one at the end. */
    public List<CurvePoint> trace(Settings settings, Order order, int every) {
        start(settings, order);
        CurveRecorder curve = new CurveRecorder(scorer(), every);
        learnAll(curve);
        return curve.finish();
    }

    /** Returns the scores at the end of the last run. */
    public Scores scores() {
        return scorer().scores();
    }

    private void start(Settings chosen, Order order) {
        settings = chosen.forCorpus(prepared.corpus());
        CorpusIndex index = prepared.index(settings);
        lastIndex = index;
        if (weights.associations.length < index.cellEnd) {
            weights.associations = new double[index.cellEnd];
        }
        Arrays.fill(weights.associations, 0, index.cellEnd, 0);
        for (int word = 0; word < index.golds.size(); word++) {
            weights.start(word, index.golds.get(word) != null, settings);
        }
        history.clear();
        step.use(settings);
        reader.arrange(order);
    }

    private void learnAll(@Nullable CurveRecorder curve) {
        CorpusIndex index = index();
        for (int time = 0, pairs = index.corpus.size(); time < pairs; time++) {
            Plan plan = reader.plan(index, time);
            step.learn(plan);
            if (curve != null) {
                curve.afterPair(plan);
            }
        }
    }

    private CorpusIndex index() {
        if (lastIndex == null) {
            throw new IllegalStateException("nothing has been run yet");
        }
        return lastIndex;
    }

    private Scorer scorer() {
        return new Scorer(prepared.corpus().encoder.words, index().golds, weights, history, settings);
    }
}
