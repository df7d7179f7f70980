package dev.wordlearn.lab.internal.run;

import dev.wordlearn.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Threads for one job, whose results come back in the order of its tasks. The caller's thread reports progress and
 * receives a task's failure, and interrupting it stops the job. With one thread it does the work itself. Only {@link
 * #advance} is thread-safe.
 */
public final class Workers implements AutoCloseable {
    private static final int REPORT_EVERY_MILLIS = 100;

    private final @Nullable ForkJoinPool pool;
    private final Progress progress;
    private final long total;
    private final AtomicLong done = new AtomicLong();

    public Workers(int threads, Progress progress, long total) {
        this.progress = progress;
        this.total = total;
        pool = threads == 1 ? null : new ForkJoinPool(threads);
    }

    /** Ends a task whose job has been stopped. */
    public static void stopIfInterrupted() {
        ForkJoinPool own = ForkJoinTask.getPool();
        if (Thread.currentThread().isInterrupted() || (own != null && own.isShutdown())) {
            throw new CancellationException("interrupted");
        }
    }

    /** Runs tasks 0 to {@code count - 1}. If there are several threads, a parallel stream in a task runs on them. */
    public <T> List<T> map(int count, IntFunction<T> task) {
        stopIfInterrupted();
        if (pool == null) {
            return IntStream.range(0, count).mapToObj(task).toList();
        }
        List<Future<T>> futures = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int index = i;
            futures.add(pool.submit(() -> task.apply(index)));
        }
        return futures.stream().map(this::await).toList();
    }

    /** Counts units of work as done. */
    public void advance(long units) {
        long sum = done.addAndGet(units);
        if (pool == null) {
            progress.advanced(sum, total);
        }
    }

    private <T> T await(Future<T> future) {
        while (true) {
            try {
                T result = future.get(REPORT_EVERY_MILLIS, TimeUnit.MILLISECONDS);
                progress.advanced(done.get(), total);
                return result;
            } catch (TimeoutException e) {
                progress.advanced(done.get(), total);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("interrupted");
            } catch (ExecutionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
            }
        }
    }

    @Override
    public void close() {
        if (pool != null) {
            pool.shutdownNow();
        }
    }
}
