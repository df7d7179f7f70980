package dev.wordlearn.learner.internal.step;

import dev.wordlearn.InputException;
import dev.wordlearn.learner.internal.rows.RowFormat;
import dev.wordlearn.learner.internal.rows.Rows;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of the learners in one row format, in a pool that grows as it is needed. Not thread-safe, except that any
 * number of threads may read a store that none is changing.
 */
public final class Store {

    private static final int MOST_VALUES = Integer.MAX_VALUE - 64;
    private static final int LARGE = 1 << 20;
    private static final int GENEROUS_ENTRIES = 1 << 14;

    /** Forgetting takes an association below this where it cannot be told from 0 beside any λ. */
    private static final double FORGOTTEN = 1e-100;

    final Rows rows;
    final RowMap map = new RowMap();

    @Nullable
    Forgetting forgetting;

    private int size;

    Store(RowFormat format) {
        rows = format.newRows();
    }

    /** Brings some cells into the cache. */
    public void fetch(int[] cells, int from, int to) {
        rows.fetch(cells, from, to);
    }

    /** Returns A(w,f). */
    public double association(int cell, int lane) {
        if (forgetting == null) {
            return cell < map.cellRoom ? rows.get(cell, lane) : 0;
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
        double value = cell < map.cellRoom ? rows.get(cell, lane) : 0;
        return forgetting == null ? value : Math.scalb(value, -forgetting.cellExponent(cell, lane));
    }

    public double keptTotal(int word, int lane) {
        double value = rows.get(map.word(word) + RowMap.TOTAL, lane);
        return forgetting == null ? value : Math.scalb(value, -forgetting.wordExponent(word, lane));
    }

    public double keptSquares(int word, int lane) {
        double value = rows.get(map.word(word) + RowMap.SQUARES, lane);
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

        rows.set(cell, 0, forgetting == null ? kept : Math.scalb(kept, forgetting.cellExponent(cell, 0)));
    }

    /** Takes up a single learner's kept sums, before it has learned anything. */
    public void restoreWord(int word, double total, double squares, double lambda) {
        int exponent = forgetting == null ? 0 : forgetting.wordExponent(word, 0);
        rows.set(map.word(word) + RowMap.TOTAL, 0, Math.scalb(total, exponent));
        rows.set(map.word(word) + RowMap.SQUARES, 0, Math.scalb(squares, 2 * exponent));
        rows.set(map.word(word) + RowMap.OWN_LAMBDA, 0, lambda);
    }

    /** Makes room for these many cells and words. Once large it grows by a quarter at a time, being most of a learner's memory. */
    public void reserve(int cells, int words) {
        if (cells <= map.cellRoom && words <= map.wordRoom) {
            return;
        }
        int oldWords = map.word(0);
        int oldFixed = map.fixed;
        int fixedRows = map.scales - oldFixed;
        if (cells > map.cellRoom) {
            long more = Math.max(map.cellRoom / 4, Math.min(map.cellRoom + 1024, LARGE));
            map.cellRoom = (int) Math.max(cells, Math.min(map.cellRoom + more, MOST_VALUES - (1 << 26)));
        }
        map.wordRoom = words > map.wordRoom ? Math.max(words, 2 * map.wordRoom) : map.wordRoom;
        arrange();
        int wordRows = oldFixed - oldWords;
        rows.move(map.fixed, oldFixed, fixedRows);
        rows.move(map.word(0), oldWords, wordRows);
        rows.clear(oldWords, map.word(0) - oldWords);
        rows.clear(map.word(0) + wordRows, RowMap.FIELDS * map.wordRoom - wordRows);
    }

    /** Forgets every association, and makes room for exactly these many cells and words. */
    void start(int cells, int words) {
        map.cellRoom = cells;
        map.wordRoom = words;

        arrange();
        rows.clear(0, map.fixed);
    }

    /** Takes all that a store with the same settings holds. */
    void copyFrom(Store other) {
        start(other.map.cellRoom, other.map.wordRoom);
        rows.copyFrom(other.rows, other.map.scales);

        if (forgetting != null && other.forgetting != null) {
            forgetting.copyFrom(other.forgetting);
        }
    }

    void admit(int words, int entries) {
        if (words > map.pairWordRoom || entries > map.entryRoom) {
            map.pairWordRoom = Math.max(map.pairWordRoom, 2 * words);
            map.entryRoom = Math.max(map.entryRoom, Math.max(entries, Math.min(2 * entries, GENEROUS_ENTRIES)));
            arrange();
        }
    }

    void arrange() {
        long needed = map.arrange(forgetting != null);
        if (needed * rows.lanes() >= (rows.lanes() == 1 ? MOST_VALUES : Rows.MOST_VALUES)) {
            throw new InputException("the associations are more than one array can hold");
        }
        if (needed > size) {
            size = (int) needed;
            rows.resize(size);
        }
        clearSums();
    }

    /** A pair that is given up must leave no sums behind. */
    void clearSums() {
        rows.clear(map.sums, map.entryRoom);
    }
}
