package dev.wordlearn.learner;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Replays a prepared corpus under many settings. Those that agree in rule, arithmetic and dummy word advance together,
 * one in each SIMD lane; every result equals {@link Replay}'s to the last bit, however the lanes are filled. Not
 * thread-safe: give each thread its own.
 */
public final class BatchReplay {
    private final PreparedCorpus prepared;
    private final Replay alone;
    private final @Nullable LaneStep step;
    private final CorpusIndex.Reader reader;
    private final History history = new History();
    private @Nullable CorpusIndex indexInMemory;
    private @Nullable LaneMemory memory;

    /** Makes room for runs on this back end. */
    public BatchReplay(PreparedCorpus prepared, Backend backend) {
        this.prepared = prepared;
        alone = new Replay(prepared);
        step = backend.lanes() > 1 ? LaneStep.load() : null;
        history.reserve(
                prepared.corpus().encoder.words.size(), prepared.corpus().featureCount());
        reader = new CorpusIndex.Reader(prepared.corpus().size());
    }

    /**
     * Runs a new learner for each of the settings, and returns their outcomes in the same order.
     *
     * @param every the pairs between the points of a learning curve, or 0 for no curve
     */
    public List<Outcome> run(List<Settings> batch, Order order, int every) {
        List<Settings> fitted = batch.stream()
                .map(settings -> settings.forCorpus(prepared.corpus()))
                .toList();
        Map<List<Object>, List<Integer>> alike = new LinkedHashMap<>();
        for (int run = 0; run < fitted.size(); run++) {
            Settings settings = fitted.get(run);
            alike.computeIfAbsent(
                            List.of(settings.rule(), settings.arithmetic(), settings.dummy()), key -> new ArrayList<>())
                    .add(run);
        }
        Outcome[] outcomes = new Outcome[fitted.size()];
        for (List<Integer> runs : alike.values()) {
            int width = laneCount(fitted.get(runs.get(0)));
            for (int from = 0; from < runs.size(); from += width) {
                List<Integer> together = runs.subList(from, Math.min(from + width, runs.size()));
                List<Outcome> results = step == null || together.size() == 1
                        ? List.of(runAlone(fitted.get(together.get(0)), order, every))
                        : runInLanes(step, together.stream().map(fitted::get).toList(), order, every);
                for (int lane = 0; lane < together.size(); lane++) {
                    outcomes[together.get(lane)] = results.get(lane);
                }
            }
        }
        return List.of(outcomes);
    }

    /** Lanes take several learners' memory on every core, so a very large corpus goes without. */
    private int laneCount(Settings settings) {
        if (step == null || !step.supports(settings.rule())) {
            return 1;
        }
        Runtime runtime = Runtime.getRuntime();
        long budget = Math.min(runtime.maxMemory() / 2 / Math.min(runtime.availableProcessors(), 16), 8L << 30);
        return LaneMemory.bytes(prepared.index(settings), step.lanes()) <= budget ? step.lanes() : 1;
    }

    private Outcome runAlone(Settings settings, Order order, int every) {
        if (every == 0) {
            return new Outcome(alone.run(settings, order).scores(), List.of());
        }
        List<CurvePoint> curve = alone.trace(settings, order, every);
        return new Outcome(alone.scores(), curve);
    }

    private List<Outcome> runInLanes(LaneStep lanes, List<Settings> batch, Order order, int every) {
        CorpusIndex index = prepared.index(batch.get(0));
        if (memory == null || indexInMemory != index) {
            memory = null; // so that the old pool can be collected first
            memory = new LaneMemory(index, lanes.lanes());
            indexInMemory = index;
        }
        memory.start(batch, index);
        history.clear();
        lanes.use(batch, memory, history);
        reader.arrange(order);
        List<Scorer> scorers = new ArrayList<>();
        CurveRecorder[] curves = new CurveRecorder[every == 0 ? 0 : batch.size()];
        for (int lane = 0; lane < batch.size(); lane++) {
            scorers.add(
                    new Scorer(index.corpus.encoder.words, index.golds, memory.lane(lane), history, batch.get(lane)));
            if (every != 0) {
                curves[lane] = new CurveRecorder(scorers.get(lane), every);
            }
        }
        if (every != 0) {
            memory.clearUpTo(index.cellEnd); // scoring reads gold cells ahead of their first use
        }
        learnAll(lanes, memory, index, curves);
        List<Outcome> outcomes = new ArrayList<>();
        for (int lane = 0; lane < batch.size(); lane++) {
            outcomes.add(new Outcome(scorers.get(lane).scores(), every == 0 ? List.of() : curves[lane].finish()));
        }
        return outcomes;
    }

    private void learnAll(LaneStep lanes, LaneMemory numbers, CorpusIndex index, CurveRecorder[] curves) {
        for (int time = 0, pairs = index.corpus.size(); time < pairs; time++) {
            Plan plan = reader.plan(index, time);
            numbers.clearUpTo(plan.cellEnd);
            lanes.learn(plan);
            for (CurveRecorder curve : curves) {
                curve.afterPair(plan);
            }
        }
    }
}
