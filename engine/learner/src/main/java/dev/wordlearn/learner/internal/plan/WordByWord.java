package dev.wordlearn.learner.internal.plan;

import dev.wordlearn.learner.internal.encoding.Vocabulary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the cells of plans that hold features in their places. It takes one word at a time, so that an array as long
 * as the features serves for an index.
 *
 * <p>Half of all cells are touched by one pair only. Such a cell reads as 0 and, unless it is scored, is never read
 * again, so it gets no number. That halves the memory that a run sweeps through, and changes no bit of its result.
 */
final class WordByWord {
    // An occurrence is its pair, where its cells start on the pair's page, and where they end.
    private static final int PAIR = 0;
    private static final int FROM = 1;
    private static final int TO = 2;
    private static final int OCCURRENCE = 3;

    /** A word's occurrences are scattered over the plans, so this many are brought into the cache at once. */
    private static final int FETCHED = 32 * OCCURRENCE;

    private static final int UNMET = CellIndex.UNTOUCHED;

    int cellEnd = CellIndex.UNTOUCHED + 1;

    /** The most features that a word's score can involve. */
    int mostFeatures;

    private final PlanPages plans;
    private final Vocabulary<String> names;

    /** Where each word's next occurrence goes. */
    private final int[] next;

    private final int[] occurrences;

    /** For each feature: its cell, or while the word has met it once, the complement of its place among those met. */
    private final int[] cells;

    // The features that the word has met, with the pair and the place of the first meeting.
    private final int[] met;
    private final int[] firstPair;
    private final int[] firstPlace;
    private int metCount;

    @SuppressWarnings("UnusedVariable") // written so that the compiler keeps the loads
    private int fetched;

    /** Takes the pages that the plans are about to go to, and how many pairs hold each word. */
    WordByWord(PlanPages plans, int[] frequencies, Vocabulary<String> names) {
        this.plans = plans;
        this.names = names;
        next = new int[frequencies.length];
        int total = 0;
        for (int word = 0; word < next.length; word++) {
            next[word] = total;
            total += OCCURRENCE * frequencies[word];
        }
        occurrences = new int[total];
        cells = new int[names.size()];
        met = new int[names.size()];
        firstPair = new int[names.size()];
        firstPlace = new int[names.size()];
    }

    /** Notes where the words' cells lie, given the plan that was last copied to the pages. */
    void note(Plan plan) {
        int pair = plans.size - 1;
        for (int w = 0; w < plan.wordCount; w++) {
            int at = next[plan.word(w)];
            next[plan.word(w)] += OCCURRENCE;
            occurrences[at + PAIR] = pair;
            occurrences[at + FROM] = plans.starts[pair] + plan.cellsOf(w);
            occurrences[at + TO] = plans.starts[pair] + plan.cellsOf(w + 1);
        }
    }

    /** Puts cells in the places of the features, in the plans and in the gold meanings. */
    void number(List<@Nullable Gold> golds) {
        for (int word = 0, at = 0; word < next.length; word++) {
            for (; at < next[word]; at += OCCURRENCE) {
                if (at % FETCHED == 0) {
                    fetch(at, Math.min(at + FETCHED, occurrences.length));
                }
                number(occurrences[at + PAIR], occurrences[at + FROM], occurrences[at + TO]);
            }
            finishWord(golds.get(word));
        }
    }

    private void fetch(int from, int to) {
        int sum = 0;
        for (int at = from; at < to; at += OCCURRENCE) {
            int[] page = plans.pages[occurrences[at + PAIR]];
            int last = occurrences[at + TO] - 1;
            for (int place = last; place >= occurrences[at + FROM]; place -= PlanPages.INTS_PER_CACHE_LINE) {
                sum += page[place];
            }
            sum += page[Math.min(occurrences[at + FROM], last)];
        }
        fetched = sum;
    }

    private void number(int pair, int from, int to) {
        int[] page = plans.pages[pair];
        int[] cells = this.cells;
        for (int place = from; place < to; place++) {
            int feature = page[place];
            int cell = cells[feature];
            if (cell == UNMET) {
                met[metCount] = feature;
                firstPair[metCount] = pair;
                firstPlace[metCount] = place;
                cells[feature] = ~metCount++;
            }
            page[place] = cell < 0 ? keep(feature) : cell;
        }
    }

    /** Numbers a cell that has been used once. */
    private int keep(int feature) {
        int first = ~cells[feature];
        plans.pages[firstPair[first]][firstPlace[first]] = cellEnd;
        cells[feature] = cellEnd;
        return cellEnd++;
    }

    private void finishWord(@Nullable Gold gold) {
        int[] scored = gold == null ? new int[0] : gold.features(names);
        int unmet = 0;
        for (int i = 0; gold != null && i < scored.length; i++) {
            int cell = scored[i] == Vocabulary.ABSENT ? UNMET : cells[scored[i]];
            unmet += cell == UNMET ? 1 : 0;
            gold.cells[i] = cell < 0 ? keep(scored[i]) : cell;
        }
        mostFeatures = Math.max(mostFeatures, metCount + unmet);
        while (metCount > 0) {
            cells[met[--metCount]] = UNMET;
        }
    }
}
