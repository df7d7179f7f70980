package dev.wordlearn.benchmarks;

import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Learner;
import dev.wordlearn.learner.Settings;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** How a learner's time grows with pairs and with vocabulary, on Zipfian input. Each thread has its own instance. */
public class GrowthBenchmark extends Suite {
    @Param({"3000", "30000"})
    public int pairs;

    @Param({"2000", "30000"})
    public int vocabulary;

    @Param({"0", "0.01"})
    public double decay;

    private Corpus corpus;

    @Setup
    public void draw() {
        corpus = ZipfCorpus.workload(pairs, vocabulary).corpus();
    }

    @Benchmark
    public Object pairByPair() {
        return Learner.trainedOn(corpus, Settings.defaults().withDecay(decay));
    }
}
