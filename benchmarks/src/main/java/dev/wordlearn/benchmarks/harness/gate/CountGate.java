package dev.wordlearn.benchmarks.harness.gate;

import dev.wordlearn.benchmarks.CountedRun;
import dev.wordlearn.benchmarks.harness.host.Build;
import dev.wordlearn.benchmarks.harness.host.Count;
import dev.wordlearn.benchmarks.harness.host.InstructionCounter;
import dev.wordlearn.benchmarks.harness.host.Machine;
import dev.wordlearn.benchmarks.harness.jmh.BenchInput;
import dev.wordlearn.internal.Futures;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;

/** Counts builds, a JVM for each task, on all cores: load does not move a count. Not thread-safe. */
public final class CountGate implements AutoCloseable {
    /** Each JVM has a heap of a gigabyte. */
    private static final int MOST_AT_ONCE = 4;

    private final InstructionCounter counter = new InstructionCounter();
    private final ExecutorService pool = Executors.newFixedThreadPool(
            Math.min(MOST_AT_ONCE, Runtime.getRuntime().availableProcessors()));
    private final BenchInput input;
    private final Consumer<String> progress;

    public CountGate(BenchInput input, Consumer<String> progress) throws IOException {
        this.input = input;
        this.progress = progress;
    }

    /** Returns what, besides the build, the counts depend on. */
    public Map<String, String> conditions() throws IOException {
        return new TreeMap<>(Map.of(
                "counter", InstructionCounter.NAME,
                "processor", Machine.processor(),
                "JDK", Machine.java(),
                "input", input.fingerprint()));
    }

    /** Starts counting, and returns the way to wait for the result. */
    public IOSupplier<CountSet> start(Build build, List<CountedRun.Task> tasks) throws IOException {
        String classPath = build.productClassPath();
        List<String> jvmArgs = Stream.concat(input.jvmArgs().stream(), build.jvmArgs().stream())
                .toList();
        Map<String, CompletableFuture<Optional<Count>>> running = new LinkedHashMap<>();
        for (CountedRun.Task task : tasks) {
            running.put(
                    task.label(),
                    CompletableFuture.supplyAsync(
                            () -> {
                                progress.accept("counting " + task.label() + " in " + build.name());
                                return Uncheck.get(() -> counter.count(classPath, task, jvmArgs));
                            },
                            pool));
        }
        return () -> {
            Map<String, Count> counts = new LinkedHashMap<>();
            running.forEach((label, coming) -> Futures.await(coming).ifPresent(count -> counts.put(label, count)));
            return new CountSet(conditions(), input.pairs(), counts);
        };
    }

    @Override
    public void close() {
        pool.shutdownNow();
        counter.close();
    }
}
