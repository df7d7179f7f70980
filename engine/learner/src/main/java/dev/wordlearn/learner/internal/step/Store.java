package dev.wordlearn.learner.internal.step;

import dev.wordlearn.InputException;
import dev.wordlearn.learner.internal.plan.Plan;
import dev.wordlearn.learner.internal.rows.RowFormat;
import dev.wordlearn.learner.internal.rows.Rows;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of the learners in one row format, in a pool that grows as it is needed. Not thread-safe, except that any
 * number of threads may read a store that none is changing.
 */
public final class Store {
    private static final int CELLS_CLEARED_AHEAD = 64;
    private static final int MOST_VALUES = Integer.MAX_VALUE - 64;
    private static final int GENEROUS_ENTRIES = 1 << 14;

    /** Forgetting takes an association below this where it cannot be told from 0 beside any λ. */
    private static final double FORGOTTEN = 1e-100;

    final Rows rows;
    final Layout layout = new Layout();

    @Nullable
    Forgetting forgetting;

    /** The cells from here on hold rubbish, and count as 0. */
    int cleared;

    private int size;

    Store(RowFormat format) {
        rows = format.newRows();
    }

    /** Returns A(w,f). */
    public double association(int cell, int lane) {
        if (forgetting == null) {
            return cell < cleared ? rows.get(cell, lane) : 0;
        }
        double association = keptAssociation(cell, lane) / inflation(lane);
        return association < FORGOTTEN ? 0 : association;
    }

    /** Returns T(w). */
    public double total(int word, int lane) {
        return keptTotal(word, lane) / inflation(lane);
    }

    /** Returns Q(w). */
    public double squares(int word, int lane) {
        return keptSquares(word, lane) / (inflation(lane) * inflation(lane));
    }

    /** Returns the factor, from 1 up to 2, by which the kept values exceed the real ones. It is 1 with no decay. */
    public double inflation(int lane) {
        return forgetting == null ? 1 : forgetting.fraction(lane);
    }

    public double keptAssociation(int cell, int lane) {
        double value = cell < cleared ? rows.get(cell, lane) : 0;
        return forgetting == null ? value : Math.scalb(value, -forgetting.cellExponent(cell, lane));
    }

    public double keptTotal(int word, int lane) {
        double value = rows.get(layout.word(word) + Layout.TOTAL, lane);
        return forgetting == null ? value : Math.scalb(value, -forgetting.wordExponent(word, lane));
    }

    public double keptSquares(int word, int lane) {
        double value = rows.get(layout.word(word) + Layout.SQUARES, lane);
        return forgetting == null ? value : Math.scalb(value, -2 * forgetting.wordExponent(word, lane));
    }

    /** Takes up the {@link #inflation} of a single learner that was saved, before any of its values. */
    public void restoreInflation(double fraction) {
        if (forgetting != null) {
            forgetting.restore(fraction);
        }
    }

    /** Takes up a single learner's kept association, before it has learned anything. */
    public void restoreAssociation(int cell, double kept) {
        reserve(cell + 1, 0);
        clearUpTo(cell + 1);
        rows.set(cell, 0, forgetting == null ? kept : Math.scalb(kept, forgetting.cellExponent(cell, 0)));
    }

    /** Takes up a single learner's kept sums, before it has learned anything. */
    public void restoreWord(int word, double total, double squares, double lambda) {
        int exponent = forgetting == null ? 0 : forgetting.wordExponent(word, 0);
        rows.set(layout.word(word) + Layout.TOTAL, 0, Math.scalb(total, exponent));
        rows.set(layout.word(word) + Layout.SQUARES, 0, Math.scalb(squares, 2 * exponent));
        rows.set(layout.word(word) + Layout.OWN_LAMBDA, 0, lambda);
    }

    /** Makes room for these many cells and words. It grows by a quarter at a time, being most of a learner's memory. */
    public void reserve(int cells, int words) {
        if (cells <= layout.cellRoom && words <= layout.wordRoom) {
            return;
        }
        int oldWords = layout.word(0);
        int oldFixed = layout.fixed;
        int fixedRows = layout.scales - oldFixed;
        if (cells > layout.cellRoom) {
            layout.cellRoom = (int) Math.max(cells, Math.min(layout.cellRoom * 5L / 4 + 1024, MOST_VALUES - (1 << 26)));
        }
        layout.wordRoom = words > layout.wordRoom ? Math.max(words, 2 * layout.wordRoom) : layout.wordRoom;
        arrange();
        int wordRows = oldFixed - oldWords;
        rows.move(layout.fixed, oldFixed, fixedRows);
        rows.move(layout.word(0), oldWords, wordRows);
        rows.clear(layout.word(0) + wordRows, Layout.FIELDS * layout.wordRoom - wordRows);
    }

    /** Forgets every association, and makes room for exactly these many cells and words. */
    void start(int cells, int words) {
        layout.cellRoom = cells;
        layout.wordRoom = words;
        cleared = 0;
        arrange();
        rows.clear(layout.word(0), Layout.FIELDS * words);
    }

    /** Takes all that a store with the same settings holds. */
    void copyFrom(Store other) {
        start(other.layout.cellRoom, other.layout.wordRoom);
        rows.copyFrom(other.rows, other.layout.scales);
        cleared = other.cleared;
        if (forgetting != null && other.forgetting != null) {
            forgetting.copyFrom(other.forgetting);
        }
    }

    void admit(Plan plan, int entries) {
        if (plan.wordCount > layout.pairWordRoom || entries > layout.entryRoom) {
            layout.pairWordRoom = Math.max(layout.pairWordRoom, 2 * plan.wordCount);
            layout.entryRoom = Math.max(layout.entryRoom, Math.max(entries, Math.min(2 * entries, GENEROUS_ENTRIES)));
            arrange();
        }
        clearUpTo(plan.cellEnd);
    }

    void arrange() {
        long needed = layout.arrange(forgetting != null);
        if (needed * rows.lanes() >= (rows.lanes() == 1 ? MOST_VALUES : Rows.MOST_VALUES)) {
            throw new InputException("the associations are more than one array can hold");
        }
        if (needed > size) {
            size = (int) needed;
            rows.resize(size);
        }
    }

    /** Clears cells just before their first use, so that they are in cache for it. */
    private void clearUpTo(int cellEnd) {
        if (cellEnd > cleared) {
            int from = cleared;
            cleared = Math.min(cellEnd + CELLS_CLEARED_AHEAD, layout.cellRoom);
            rows.clear(from, cleared - from);
        }
    }
}
