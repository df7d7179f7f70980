package dev.wordlearn.simulation.internal;

import dev.wordlearn.Progress;
import dev.wordlearn.learner.Backend;
import dev.wordlearn.simulation.RunResult;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    private record Finished<T>(Range runs, T results) {}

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
     * @param onWorker what the thread that ran some consecutive runs makes of them
     * @param inOrder takes that on the calling thread, in run order
     * @param progress counts from {@code from}, and includes the runs that wait for their turn
     * @throws CancellationException if the calling thread is interrupted, which it then still is
     */
    public <T> void run(
            long from,
            long to,
            int mostThreads,
            Function<List<RunResult>, T> onWorker,
            Consumer<T> inOrder,
            Progress progress) {
        // More threads than cores would only hold more memory.
        int cores = Runtime.getRuntime().availableProcessors();
        Stretches stretches = new Stretches(design, from, to, backend.lanes(), Math.min(mostThreads, cores));
        ExecutorService pool = Executors.newFixedThreadPool(stretches.threads(), task -> {
            Thread thread = new Thread(task, "wordlearn-sweep");
            thread.setDaemon(true);
            return thread;
        });
        Queue<Future<List<Finished<T>>>> pending = new ArrayDeque<>();
        Map<Long, Finished<T>> waiting = new HashMap<>();
        long turn = from;
        long done = from;
        try {
            progress.advanced(done, to);
            while (stretches.hasNext() || !pending.isEmpty()) {
                if (stretches.hasNext() && pending.size() < stretches.inHand()) {
                    List<Range> stretch = stretches.next();
                    pending.add(pool.submit(() -> work(stretch, onWorker)));
                    continue;
                }
                for (Finished<T> finished : await(pending.remove())) {
                    waiting.put(finished.runs.from(), finished);
                    done += finished.runs.size();
                }
                for (Finished<T> due = waiting.remove(turn); due != null; due = waiting.remove(turn)) {
                    inOrder.accept(due.results);
                    turn = due.runs.to();
                }
                progress.advanced(done, to);
            }
        } finally {
            pool.shutdownNow();
        }
    }

    public static CancellationException interrupted() {
        return new CancellationException("the sweep was interrupted");
    }

    private <T> List<Finished<T>> work(List<Range> stretch, Function<List<RunResult>, T> onWorker) {
        Worker worker = idle.poll();
        worker = worker == null ? new Worker(design, prepared, backend) : worker;
        List<RunResult> results = worker.run(stretch);
        idle.add(worker);
        List<Finished<T>> finished = new ArrayList<>();
        int at = 0;
        for (Range runs : stretch) {
            int end = at + (int) runs.size();
            // A copy, so that the runs that wait do not keep the others in memory.
            finished.add(new Finished<>(runs, onWorker.apply(List.copyOf(results.subList(at, end)))));
            at = end;
        }
        return finished;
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
