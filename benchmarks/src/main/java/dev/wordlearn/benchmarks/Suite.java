package dev.wordlearn.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The settings that every suite inherits. They are annotations, so that they hold when the jar is run as plain JMH too.
 * Each thread has its own instance.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 3,
        jvmArgsPrepend = {
            Suite.VECTOR_MODULE,
            "-Xms2g",
            "-Xmx2g",
            "-XX:+UseG1GC",
            "-XX:+UseTransparentHugePages",
            // What the launcher gives a sweep.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:UseAVX=3",
            Suite.UNCHECKED_VECTORS,
            Suite.UNBROKEN_LOOPS,
            Suite.INLINED_HELPERS
        })
public abstract class Suite {
    public static final String VECTOR_MODULE = "--add-modules=jdk.incubator.vector";
    public static final String UNCHECKED_VECTORS = "-Djdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK=0";
    public static final String UNBROKEN_LOOPS = "-XX:-UseCountedLoopSafepoints";
    public static final String INLINED_HELPERS = "-XX:MaxInlineSize=100";
}
