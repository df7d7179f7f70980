package dev.wordlearn.simulation.internal;

import dev.wordlearn.learner.Corpus;

/**
 * Cuts runs into the stretches that a thread takes at once: a full row of lanes where the grid allows, and less where
 * threads would stand idle or curves and words would fill the heap. No result depends on the cuts. Not thread-safe.
 */
final class Stretches {
    /** A curve's point or a word's result, as numbers and again as a line of text. */
    private static final long BYTES_PER_LINE = 128;

    /** A word's score and counts, which every run returns. */
    private static final long BYTES_PER_WORD = 40;

    /** Enough that no thread waits while the results of another are written. */
    private static final int IN_HAND_PER_THREAD = 2;

    private final Design design;
    private final long end;
    private final int threads;
    private final int lanes;
    private final long longest;
    private long next;
    private long length;
    private int leftInRound;

    Stretches(Design design, long from, long to, int lanes, int mostThreads) {
        this.design = design;
        this.lanes = lanes;
        next = from;
        end = to;
        long bytesPerRun =
                design.corpora().stream().mapToLong(this::bytesPerRun).max().orElse(1);
        long runsInHand = Math.max(1, Runtime.getRuntime().maxMemory() / 4 / bytesPerRun);
        threads = (int) Math.min(mostThreads, runsInHand);
        longest = Long.highestOneBit(Math.max(1, runsInHand / inHand()));
    }

    int threads() {
        return threads;
    }

    /** Returns how many stretches may be running or waiting to be written. */
    int inHand() {
        return threads * IN_HAND_PER_THREAD;
    }

    long position() {
        return next;
    }

    boolean hasNext() {
        return next < end;
    }

    /** Moves past the next stretch, and returns its end. */
    long advance() {
        if (leftInRound-- == 0) {
            leftInRound = threads - 1;
            long share = (end - next + threads - 1) / threads;
            length = Math.min(
                    Math.min(share, longest), (long) lanes * design.grid().kindsOfRow());
        }
        next = Math.min(Math.min(next + length, end), design.grid().endOfLanes(next));
        return next;
    }

    private long bytesPerRun(Corpus corpus) {
        long points = design.records().every() == 0
                ? 0
                : corpus.size() / design.records().every();
        long lines = 1 + points + (design.records().perWord() ? corpus.wordCount() : 0);
        return BYTES_PER_LINE * lines + BYTES_PER_WORD * corpus.wordCount();
    }
}
