package dev.wordlearn.reports;

import dev.wordlearn.Progress;
import dev.wordlearn.learner.Backend;
import dev.wordlearn.learner.BatchReplay;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Order;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.Settings;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Runs the paper's experiments. A prepared corpus is far larger than its pairs, and takes one thread to make. So each
 * thread prepares a corpus of its own and drops it after its last order, and only when none is left to start does it
 * help with another's orders.
 */
final class ExperimentRunner {
    private static final int CURVE_POINTS = 100;

    private final List<Settings> batch;
    private final int orders;
    private final long seed;
    private final Progress progress;
    private final List<Job> jobs = new ArrayList<>();
    private long done;

    ExperimentRunner(Settings settings, int orders, long seed, Progress progress) {
        batch = Experiments.RULES.stream().map(settings::withRule).toList();
        this.orders = orders;
        this.seed = seed;
        this.progress = progress;
    }

    /** Runs the experiments, and on the same threads the other tasks. */
    Experiments run(List<Listener> listeners, List<Runnable> otherTasks, int threads) {
        int longest = listeners.stream()
                .mapToInt(one -> one.corpus(Condition.ALL).size())
                .max()
                .orElseThrow();
        Map<Condition, List<Measures[][]>> measures = new EnumMap<>(Condition.class);
        for (Condition condition : Condition.values()) {
            int every = condition == Condition.ALL ? Math.max(1, longest / CURVE_POINTS) : 0;
            List<Job> ofCondition = listeners.stream()
                    .map(one -> new Job(one.corpus(condition), every))
                    .toList();
            measures.put(condition, ofCondition.stream().map(job -> job.byOrder).toList());
            // The last conditions have the largest scenes, and short jobs at the end keep the threads level.
            jobs.addAll(0, ofCondition);
        }
        List<Runnable> tasks = new ArrayList<>(otherTasks);
        tasks.addAll(jobs);
        for (int helper = 0; helper < threads; helper++) {
            tasks.add(() -> jobs.forEach(Job::run));
        }
        runAll(tasks, threads);
        return new Experiments(listeners, orders, measures);
    }

    private static void runAll(List<Runnable> tasks, int threads) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<?> task : tasks.stream().map(pool::submit).toList()) {
                task.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new CompletionException(e.getCause());
        } finally {
            pool.shutdownNow();
        }
    }

    private synchronized void advance() {
        progress.advanced(++done, (long) jobs.size() * orders);
    }

    /** One corpus in every order. Any number of threads may run it at once, and share the orders out. */
    private final class Job implements Runnable {
        private final Corpus corpus;
        private final int every;
        private final Measures[][] byOrder = new Measures[orders][];
        private final AtomicInteger nextOrder = new AtomicInteger();
        private @Nullable PreparedCorpus prepared;

        Job(Corpus corpus, int every) {
            this.corpus = corpus;
            this.every = every;
        }

        @Override
        public void run() {
            BatchReplay replay = join();
            if (replay == null) {
                return;
            }
            for (int order = nextOrder.getAndIncrement();
                    order < orders && !Thread.currentThread().isInterrupted();
                    order = nextOrder.getAndIncrement()) {
                byOrder[order] = replay.run(batch, Order.of(seed, order), every).stream()
                        .map(outcome -> Measures.of(outcome, every > 0))
                        .toArray(Measures[]::new);
                advance();
            }
            release();
        }

        private synchronized @Nullable BatchReplay join() {
            if (nextOrder.get() >= orders) {
                return null;
            }
            if (prepared == null) {
                prepared = PreparedCorpus.of(corpus);
            }
            return new BatchReplay(prepared, Backend.best());
        }

        private synchronized void release() {
            prepared = null;
        }
    }
}
