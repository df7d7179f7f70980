package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.internal.Workers;
import dev.wordlearn.internal.files.LineReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Parses the next few files on the other threads, if there are any, while the caller takes utterances in file order. Each file is at most one
 * batch ahead, so memory is bounded, and a fault is thrown only when the caller reaches it.
 * Thread-safe.
 */
public final class ReadAhead {
    private static final int WORDS_PER_BATCH = 50_000;
    private static final int MOST_FILES_AT_ONCE = 16;

    private ReadAhead() {}

    /** A file, how to open it, and how to parse it. */
    public record Job(Place place, Supplier<LineReader> opener, Function<LineReader, UtteranceReader> parser) {
        /** Reads only the start of the file, for the child's age in months, or else NaN. */
        public double peekAge() {
            try (LineReader lines = opener.get()) {
                return parser.apply(lines).peekAge();
            } catch (InputException e) {
                return Double.NaN; // it comes up again if reading gets this far
            }
        }
    }

    /** Passes on utterances while the sink returns true, and returns how many of the files were reached. */
    public static int read(int threads, Iterator<Job> files, BiPredicate<Place, Utterance> sink) {
        try (Workers workers = new Workers(threads, Progress.NONE, 0)) {
            return read(workers, files, sink);
        }
    }

    private static int read(Workers workers, Iterator<Job> files, BiPredicate<Place, Utterance> sink) {
        int atOnce = workers.threads() == 1 ? 1 : Math.min(2 * workers.threads(), MOST_FILES_AT_ONCE);
        Queue<Prefetcher> open = new ArrayDeque<>();
        try {
            int reached = 0;
            while (files.hasNext() || !open.isEmpty()) {
                while (open.size() < atOnce && files.hasNext()) {
                    open.add(new Prefetcher(files.next(), workers));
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
            boolean presumedAges,
            @Nullable RuntimeException fault) {}

    private static final class Prefetcher {
        private final Job job;
        private final Workers workers;
        private @Nullable LineReader lines;
        private @Nullable UtteranceReader reader;
        private volatile boolean abandoned;
        private Supplier<Batch> coming;

        Prefetcher(Job job, Workers workers) {
            this.job = job;
            this.workers = workers;
            coming = workers.ahead(this::readBatch);
        }

        /** A file with presumed ages is read to its end, so that where the sink stops does not decide what they mean. */
        boolean drain(BiPredicate<Place, Utterance> sink) {
            boolean wanted = true;
            Batch batch;
            do {
                batch = coming.get();
                if (!batch.last()) {
                    coming = workers.ahead(this::readBatch);
                }
                for (Utterance utterance : batch.utterances()) {
                    wanted = wanted && sink.test(job.place, utterance);
                }
                if (!wanted && !batch.presumedAges()) {
                    return false;
                }
                Workers.stopIfInterrupted();
            } while (!batch.last());
            if (batch.fault() != null) {
                throw batch.fault();
            }
            return wanted;
        }

        void close() {
            abandoned = true;
            // The file is closed only once no thread is in it.
            var unused = coming.get();
            if (lines != null) {
                lines.close();
            }
        }

        private Batch batch(List<Utterance> utterances, boolean last, @Nullable RuntimeException fault) {
            return new Batch(utterances, last, reader != null && reader.hasPresumedAges(), fault);
        }

        private Batch readBatch() {
            List<Utterance> utterances = new ArrayList<>();
            try {
                for (int words = 0; words < WORDS_PER_BATCH && !abandoned; ) {
                    if (reader == null) {
                        lines = job.opener.get();
                        reader = job.parser.apply(lines);
                    }
                    Utterance utterance = reader.next();
                    if (utterance == null) {
                        return batch(utterances, true, null);
                    }
                    utterances.add(utterance);
                    words += 1 + utterance.words().size();
                }
                return batch(utterances, false, null);
            } catch (RuntimeException e) {
                return batch(utterances, true, e);
            }
        }
    }
}
