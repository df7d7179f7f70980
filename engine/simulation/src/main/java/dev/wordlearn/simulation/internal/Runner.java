package dev.wordlearn.simulation.internal;

import dev.wordlearn.learner.Backend;
import dev.wordlearn.simulation.RunResult;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs a sweep's runs on threads, keeping prepared corpora and workers' memory between calls. Thread-safe. */
public final class Runner {
    private final Design design;
    private final Backend backend;
    private final PreparedCorpora prepared = new PreparedCorpora();
    private final Queue<Worker> idle = new ConcurrentLinkedQueue<>();

    public Runner(Design design, Backend backend) {
        this.design = design;
        this.backend = backend.withPrecision(design.records().precision());
    }

    public Backend backend() {
        return backend;
    }

    /**
     * Runs from one index up to another, a stretch at a time, with only a few in hand.
     *
     * @param onWorker what the thread that ran a stretch makes of it
     * @param inOrder takes that on the calling thread, in run order
     * @throws CancellationException if the calling thread is interrupted, which it then still is
     */
    public <T> void run(
            long from, long to, int mostThreads, Function<List<RunResult>, T> onWorker, Consumer<T> inOrder) {
        // More threads than cores would only hold more memory.
        int cores = Runtime.getRuntime().availableProcessors();
        Stretches stretches = new Stretches(design, from, to, backend.lanes(), Math.min(mostThreads, cores));
        ExecutorService pool = Executors.newFixedThreadPool(stretches.threads(), task -> {
            Thread thread = new Thread(task, "wordlearn-sweep");
            thread.setDaemon(true);
            return thread;
        });
        Queue<Future<T>> pending = new ArrayDeque<>();
        try {
            while (stretches.hasNext() || !pending.isEmpty()) {
                if (stretches.hasNext() && pending.size() < stretches.inHand()) {
                    long start = stretches.position();
                    long end = stretches.advance();
                    pending.add(pool.submit(() -> onWorker.apply(work(start, end))));
                } else {
                    inOrder.accept(await(pending.remove()));
                }
            }
        } finally {
            pool.shutdownNow();
        }
    }

    public static CancellationException interrupted() {
        return new CancellationException("the sweep was interrupted");
    }

    private List<RunResult> work(long from, long to) {
        Worker worker = idle.poll();
        worker = worker == null ? new Worker(design, prepared, backend) : worker;
        List<RunResult> results = worker.run(from, to);
        idle.add(worker);
        return results;
    }

    private static <T> T await(Future<T> stretch) {
        try {
            if (Thread.interrupted()) {
                throw new InterruptedException(); // a finished stretch would not notice
            }
            return stretch.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw interrupted();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }
}
