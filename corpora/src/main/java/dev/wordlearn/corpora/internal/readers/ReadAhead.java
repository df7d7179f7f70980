package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.internal.Futures;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Parses the next few files on other cores while the caller takes utterances in file order. Each file is at most one
 * batch ahead, so memory is bounded, and a fault is thrown only when the caller reaches it.
 * Thread-safe.
 */
public final class ReadAhead {
    private static final int WORDS_PER_BATCH = 50_000;
    private static final int FILES_AT_ONCE = Math.min(2 * Runtime.getRuntime().availableProcessors(), 16);

    // With no executor named, a machine of one or two cores would start a thread for each batch.
    private static final Executor READERS = new ForkJoinPool();

    private ReadAhead() {}

    /** A file, and how to open it. */
    public record Job(Place place, Supplier<UtteranceReader> opener) {}

    /** Passes on utterances while the sink returns true, and returns how many of the files were reached. */
    public static int read(Iterator<Job> files, BiPredicate<Place, Utterance> sink) {
        Queue<Prefetcher> open = new ArrayDeque<>();
        try {
            int reached = 0;
            while (files.hasNext() || !open.isEmpty()) {
                while (open.size() < FILES_AT_ONCE && files.hasNext()) {
                    open.add(new Prefetcher(files.next()));
                }
                reached++;
                if (!open.element().drain(sink)) {
                    break;
                }
                open.remove().close();
            }
            return reached;
        } finally {
            open.forEach(Prefetcher::close);
        }
    }

    private record Batch(
            List<Utterance> utterances,
            boolean last,
            @Nullable RuntimeException fault) {}

    private static final class Prefetcher {
        private final Job job;
        private @Nullable UtteranceReader reader;
        private volatile boolean abandoned;
        private CompletableFuture<Batch> coming;

        Prefetcher(Job job) {
            this.job = job;
            coming = CompletableFuture.supplyAsync(this::readBatch, READERS);
        }

        boolean drain(BiPredicate<Place, Utterance> sink) {
            Batch batch;
            do {
                batch = Futures.await(coming);
                if (!batch.last()) {
                    coming = CompletableFuture.supplyAsync(this::readBatch, READERS);
                }
                for (Utterance utterance : batch.utterances()) {
                    if (!sink.test(job.place, utterance)) {
                        return false;
                    }
                }
            } while (!batch.last());
            if (batch.fault() != null) {
                throw batch.fault();
            }
            return true;
        }

        void close() {
            abandoned = true;
            Futures.await(coming);
            if (reader != null) {
                reader.close();
            }
        }

        private Batch readBatch() {
            List<Utterance> utterances = new ArrayList<>();
            try {
                reader = reader == null ? job.opener.get() : reader;
                for (int words = 0; words < WORDS_PER_BATCH && !abandoned; ) {
                    Utterance utterance = reader.next();
                    if (utterance == null) {
                        return new Batch(utterances, true, null);
                    }
                    utterances.add(utterance);
                    words += 1 + utterance.words().size();
                }
                return new Batch(utterances, false, null);
            } catch (RuntimeException e) {
                return new Batch(utterances, true, e);
            }
        }
    }
}
