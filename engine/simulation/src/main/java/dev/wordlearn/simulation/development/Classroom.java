package dev.wordlearn.simulation.development;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.learner.Observer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Gives several learners their lessons side by side. No result depends on the number of threads. Thread-safe. */
public final class Classroom {
    private static final int PAIRS_BETWEEN_REPORTS = 1 << 12;

    private final Progress progress;
    private final long total;
    private long done;

    private Classroom(Progress progress, long total) {
        this.progress = progress;
        this.total = total;
    }

    /**
     * Returns the results in the lessons' order.
     *
     * @throws CancellationException if the calling thread is interrupted
     */
    public static Cohort teach(List<Lesson> lessons, Watch watch, int threads, Progress progress) {
        if (threads < 1) {
            throw new InputException("threads must be at least 1, not " + threads);
        }
        Classroom room = new Classroom(
                progress,
                lessons.stream().mapToLong(lesson -> lesson.corpus().size()).sum());
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Future<Growth>> pending = lessons.stream()
                    .map(lesson -> pool.submit(() -> room.teach(lesson, watch, threads >= 2 * lessons.size())))
                    .toList();
            List<Growth> members = new ArrayList<>();
            for (Future<Growth> member : pending) {
                members.add(member.get());
            }
            return new Cohort(List.copyOf(members));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw interrupted();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } finally {
            pool.shutdownNow();
        }
    }

    private Growth teach(Lesson lesson, Watch watch, boolean twoThreads) {
        Observer reporter = run -> {
            if ((run.pairIndex() + 1) % PAIRS_BETWEEN_REPORTS == 0) {
                advance(PAIRS_BETWEEN_REPORTS);
            }
        };
        Growth growth = Growth.learn(lesson, watch, twoThreads, reporter);
        advance(lesson.corpus().size() % PAIRS_BETWEEN_REPORTS);
        return growth;
    }

    private synchronized void advance(int pairs) {
        if (Thread.currentThread().isInterrupted()) {
            throw interrupted();
        }
        done += pairs;
        progress.advanced(done, total);
    }

    private static CancellationException interrupted() {
        return new CancellationException("learning was interrupted");
    }
}
