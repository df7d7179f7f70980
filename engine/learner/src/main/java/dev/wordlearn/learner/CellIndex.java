package dev.wordlearn.learner;

import dev.wordlearn.InputException;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import org.agrona.collections.Int2IntHashMap;
import org.agrona.collections.IntIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the word × feature cells in order of first use. Features are numbered by first appearance, so the common
 * ones have low numbers and a referent's lie together. A word keeps those in a page table, which is read without a
 * branch and never rehashed, and the rest in a hash map.
 */
final class CellIndex {
    /** The cell of a word and a feature that have never met. Its association stays 0. */
    static final int UNTOUCHED = 0;

    private static final int MOST_CELLS = 2_000_000_000;
    private static final int PAGED_FEATURES = 1024;
    private static final int PAGE_BITS = 4;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final float LOAD_FACTOR = 0.75f;

    // A row holds a blank page, the start of each page or 0, one more 0 for all unpaged features, its size, and pages.
    private static final int DIRECTORY = PAGE;
    private static final int SIZE = DIRECTORY + PAGED_FEATURES / PAGE + 1;
    private static final int[] BLANK_ROW = new int[SIZE + 1];

    static {
        BLANK_ROW[SIZE] = BLANK_ROW.length;
    }

    private int[][] rows = {};
    private @Nullable Int2IntHashMap[] tails = {};
    private int end = UNTOUCHED + 1;

    /** Returns one more than the highest cell. */
    int end() {
        return end;
    }

    int find(int word, int feature) {
        if (word >= rows.length || feature < 0) {
            return UNTOUCHED;
        }
        if (feature < PAGED_FEATURES) {
            return paged(rows[word], feature);
        }
        Int2IntHashMap tail = tails[word];
        return tail == null ? UNTOUCHED : tail.get(feature);
    }

    /** Writes the cell of each wanted feature to its place past {@code from}, numbering those that are new. */
    void number(int word, Wanted wanted, int[] cells, int from) {
        reserve(word);
        int[] row = rows[word];
        int[] features = wanted.features;
        int[] places = wanted.places;
        int[] missed = wanted.missed;
        int misses = 0;
        for (int x = 0, count = wanted.count; x < count; x++) {
            int cell = paged(row, Math.min(features[x], PAGED_FEATURES));
            cells[from + places[x]] = cell;
            missed[misses] = x;
            misses += (cell - 1) >>> 31;
        }
        for (int miss = 0; miss < misses; miss++) {
            cells[from + places[missed[miss]]] = number(word, features[missed[miss]]);
        }
    }

    int number(int word, int feature) {
        if (end == MOST_CELLS) {
            throw new InputException("a learner holds at most 2 billion associations");
        }
        reserve(word);
        return feature < PAGED_FEATURES ? numberInPage(word, feature) : numberInTail(word, feature);
    }

    /** Passes each of a word's features, with its cell, in no fixed order. */
    void forEach(int word, IntIntConsumer action) {
        if (word >= rows.length) {
            return;
        }
        for (int feature = 0; feature < PAGED_FEATURES; feature++) {
            int cell = paged(rows[word], feature);
            if (cell != UNTOUCHED) {
                action.accept(feature, cell);
            }
        }
        Int2IntHashMap tail = tails[word];
        if (tail != null) {
            tail.forEachInt(action);
        }
    }

    CellIndex copy() {
        CellIndex copy = new CellIndex();
        copy.end = end;
        copy.rows = rows.clone();
        copy.tails = tails.clone();
        for (int word = 0; word < rows.length; word++) {
            Int2IntHashMap tail = tails[word];
            copy.rows[word] = rows[word] == BLANK_ROW ? BLANK_ROW : rows[word].clone();
            copy.tails[word] = tail == null ? null : new Int2IntHashMap(tail);
        }
        return copy;
    }

    private static int paged(int[] row, int feature) {
        return row[row[DIRECTORY + (feature >> PAGE_BITS)] + (feature & (PAGE - 1))];
    }

    private int numberInPage(int word, int feature) {
        int[] row = rows[word];
        int entry = DIRECTORY + (feature >> PAGE_BITS);
        if (row[entry] == 0) {
            if (row[SIZE] + PAGE > row.length) {
                row = Arrays.copyOf(row, Math.min(row.length * 5 / 4 + 8 * PAGE, BLANK_ROW.length + PAGED_FEATURES));
                rows[word] = row;
            }
            row[entry] = row[SIZE];
            row[SIZE] += PAGE;
        }
        int at = row[entry] + (feature & (PAGE - 1));
        if (row[at] == UNTOUCHED) {
            row[at] = end++;
        }
        return row[at];
    }

    private int numberInTail(int word, int feature) {
        Int2IntHashMap tail = tails[word];
        if (tail == null) {
            tail = new Int2IntHashMap(16, LOAD_FACTOR, UNTOUCHED);
            tails[word] = tail;
        }
        int cell = tail.putIfAbsent(feature, end);
        return cell == UNTOUCHED ? end++ : cell;
    }

    private void reserve(int word) {
        if (word >= rows.length) {
            int known = rows.length;
            rows = Arrays.copyOf(rows, word + word / 2 + 16);
            tails = Arrays.copyOf(tails, rows.length);
            Arrays.fill(rows, known, rows.length, BLANK_ROW);
        }
    }

    /** Distinct features to look up, and where each one's cell is to be written. Each thread has its own. */
    static final class Wanted {
        int[] features = {};
        int[] places = {};
        int count;
        private int[] missed = {};

        void reserve(int most) {
            if (most > features.length) {
                features = IntArrays.grow(features, most);
                places = new int[features.length];
                missed = new int[features.length];
            }
        }
    }
}
