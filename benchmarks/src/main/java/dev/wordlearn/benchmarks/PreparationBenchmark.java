package dev.wordlearn.benchmarks;

import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** From pairs of strings to the end of the first replay, which builds the index. Each thread has its own instance. */
public class PreparationBenchmark extends Suite {
    @Param(Workload.STANDARD_PAIRS)
    public int pairs;

    @Param({"fas", "no-comp", "ref-comp", "word-comp"})
    public String rule;

    private Workload workload;

    @Setup
    public void read() throws IOException {
        workload = Workload.current(pairs);
    }

    @Benchmark
    public Object prepare() {
        return workload.prepareAndReplay(Rules.settings(rule));
    }
}
