package dev.wordlearn.benchmarks;

import dev.wordlearn.learner.Backend;
import dev.wordlearn.learner.BatchReplay;
import dev.wordlearn.learner.Order;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.Replay;
import dev.wordlearn.learner.Settings;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What forgetting adds to a run: off, at a rate that a study might use, and at the highest. Each thread has its own instance. */
public class DecayBenchmark extends Suite {
    @Param({"0", "0.001", "0.3"})
    public double decay;

    @Param(Workload.STANDARD_PAIRS)
    public int pairs;

    private Settings settings;
    private PreparedCorpus prepared;
    private Replay replay;

    /** Learners that differ in λ. Each thread has its own instance. */
    @State(Scope.Thread)
    public static class Batch {
        @Param("32")
        public int learners;

        List<Settings> settings;
        BatchReplay replay;

        @Setup
        public void prepare(DecayBenchmark suite) {
            settings = Workload.lambdas(suite.settings, learners);
            replay = new BatchReplay(suite.prepared, Backend.best());
        }
    }

    @Setup
    public void read() throws IOException {
        settings = Settings.defaults().withDecay(decay);
        prepared = PreparedCorpus.of(Workload.current(pairs).corpus());
        replay = new Replay(prepared);
    }

    @Benchmark
    public Object alone() {
        return replay.run(settings);
    }

    @Benchmark
    public Object inLanes(Batch batch) {
        return batch.replay.run(batch.settings, Order.FILE, 0);
    }
}
