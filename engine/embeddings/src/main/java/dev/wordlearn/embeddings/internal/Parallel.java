package dev.wordlearn.embeddings.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/** Shares numbered tasks among threads. One thread takes them in order. Thread-safe. */
public final class Parallel {
    private Parallel() {}

    @FunctionalInterface
    public interface Task {
        /** Does a task. {@code worker} is below the number of threads, and picks that thread's scratch space. */
        void run(int worker, long task);
    }

    /** Returns when every thread has stopped. A failure stops them early, and is thrown. */
    public static void forEach(int threads, long tasks, Task task) {
        AtomicLong next = new AtomicLong();
        List<CompletableFuture<Void>> others = new ArrayList<>();
        for (int worker = 1; worker < Math.min(threads, tasks); worker++) {
            int id = worker;
            others.add(CompletableFuture.runAsync(
                    () -> drain(id, next, tasks, task), job -> new Thread(job, "wordlearn-vectors-" + id).start()));
        }
        try {
            drain(0, next, tasks, task);
        } finally {
            CompletableFuture.allOf(others.toArray(CompletableFuture<?>[]::new)).join();
        }
    }

    private static void drain(int worker, AtomicLong next, long tasks, Task task) {
        try {
            for (long i = next.getAndIncrement(); i < tasks; i = next.getAndIncrement()) {
                task.run(worker, i);
            }
        } finally {
            next.set(tasks);
        }
    }
}
