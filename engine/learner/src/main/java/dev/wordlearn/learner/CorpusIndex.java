package dev.wordlearn.learner;

import it.unimi.dsi.fastutil.ints.Int2IntOpenCustomHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntHash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A corpus with every cell numbered and every pair planned. Equal pairs share a plan. Pairs past the memory budget are
 * planned again whenever they are heard, with the same result. Nothing changes after construction.
 */
final class CorpusIndex {
    private static final int UNPLANNED = -1;

    /** What decides a corpus's plans. Only the authors' arithmetic needs them whole. */
    record Kind(boolean dummy, boolean byFeature, boolean whole) {
        static Kind of(Settings settings) {
            return new Kind(settings.dummy(), settings.rule().alignsFeatures(), settings.followsAuthors());
        }
    }

    final Corpus corpus;
    final List<@Nullable Gold> golds = new ArrayList<>();

    /** One more than the highest cell. */
    final int cellEnd;

    private final CellIndex cells = new CellIndex();
    private final Kind kind;
    private final int[] plans;
    private final int[] starts;
    private final int[] ends;
    private int mostStrengths;

    CorpusIndex(Corpus corpus, Kind kind, int mostInts) {
        this.corpus = corpus;
        this.kind = kind;
        starts = new int[corpus.size()];
        ends = new int[corpus.size()];
        plans = planPairs(mostInts);
        golds.add(null);
        for (int word = 1; word < corpus.encoder.words.size(); word++) {
            Gold gold = Gold.of(corpus.lexicon(), corpus.encoder.words.get(word));
            if (gold != null) {
                gold.locate(word, corpus.encoder.features, cells);
            }
            golds.add(gold);
        }
        boolean allPlanned = Arrays.stream(starts).noneMatch(start -> start == UNPLANNED);
        cellEnd = allPlanned && !kind.byFeature() ? dropCellsUsedOnce() : cells.end();
    }

    /**
     * Half of all cells are touched by one pair only. Such a cell reads as 0 and, unless it is scored, is never read
     * again, so it can be padding. That halves the memory that a run sweeps through, and changes no bit of its result.
     */
    private int dropCellsUsedOnce() {
        int[] uses = new int[cells.end()];
        Plan plan = new Plan();
        for (int start : starts) {
            plan.open(plans, start);
            plan.replaceQuadCells(cell -> {
                uses[cell] = Math.min(uses[cell] + 1, 2);
                return cell;
            });
        }
        replaceGoldCells(cell -> {
            uses[cell] = 2;
            return cell;
        });
        int[] keptUpTo = new int[uses.length];
        for (int cell = CellIndex.UNTOUCHED + 1; cell < uses.length; cell++) {
            keptUpTo[cell] = keptUpTo[cell - 1] + (uses[cell] > 1 ? 1 : 0);
        }
        for (int start = 0; start < plans.length; start = storedEnd(plan)) {
            plan.open(plans, start);
            plan.replaceQuadCells(cell -> uses[cell] > 1 ? keptUpTo[cell] : CellIndex.UNTOUCHED);
            plans[start + Plan.CELL_END] = keptUpTo[plan.cellEnd - 1] + 1;
        }
        replaceGoldCells(cell -> keptUpTo[cell]);
        return keptUpTo[uses.length - 1] + 1;
    }

    private void replaceGoldCells(IntUnaryOperator replacement) {
        for (Gold gold : golds) {
            if (gold != null) {
                gold.replaceCells(replacement);
            }
        }
    }

    /** Returns the scratch space that the largest pair needs. */
    int mostStrengths() {
        return mostStrengths;
    }

    private int storedEnd(Plan plan) {
        return kind.whole() ? plan.end : plan.features;
    }

    private int[] planPairs(int mostInts) {
        Int2IntOpenCustomHashMap firstOfItsKind = new Int2IntOpenCustomHashMap(new SamePair(corpus));
        IntArrayList code = new IntArrayList();
        Reader reader = new Reader(0);
        for (int pair = 0; pair < starts.length; pair++) {
            int equal = firstOfItsKind.getOrDefault(pair + 1, UNPLANNED);
            if (equal != UNPLANNED) {
                starts[pair] = starts[equal];
                ends[pair] = ends[equal];
                continue;
            }
            Plan plan = reader.planAfresh(this, pair);
            mostStrengths = Math.max(mostStrengths, plan.strengthCount());
            if (storedEnd(plan) <= mostInts - code.size()) {
                firstOfItsKind.put(pair + 1, pair);
                starts[pair] = code.size();
                code.addElements(code.size(), plan.code, 0, storedEnd(plan));
                ends[pair] = code.size();
            } else {
                starts[pair] = UNPLANNED;
                ends[pair] = UNPLANNED;
            }
        }
        return code.toIntArray();
    }

    /** One thread's way to the plans, in the order of a run. */
    static final class Reader {
        private static final int PAIRS_FETCHED = 64;
        private static final int INTS_PER_CACHE_LINE = 16;

        private final Plan stored = new Plan();
        private final Planner planner = new Planner();
        private final EncodedPair encoded = new EncodedPair();
        private final int[] positions;

        @SuppressWarnings("UnusedVariable") // written so that the compiler keeps the loads
        private int fetched;

        Reader(int pairs) {
            positions = new int[pairs];
        }

        void arrange(Order order) {
            order.arrange(positions);
        }

        /** Returns the plan of the pair heard at this time, counted from 0. It is valid until the next call. */
        Plan plan(CorpusIndex index, int time) {
            if (time % PAIRS_FETCHED == 0) {
                fetch(index, time);
            }
            int start = index.starts[positions[time]];
            if (start == UNPLANNED) {
                return planAfresh(index, positions[time]);
            }
            stored.open(index.plans, start);
            return stored;
        }

        /** Java has no prefetch instruction. Loads that nothing waits for overlap their cache misses just as well. */
        private void fetch(CorpusIndex index, int from) {
            int[] plans = index.plans;
            int sum = 0;
            for (int time = from, last = Math.min(from + PAIRS_FETCHED, positions.length); time < last; time++) {
                int pair = positions[time];
                for (int at = index.starts[pair], end = index.ends[pair]; at < end; at += INTS_PER_CACHE_LINE) {
                    sum += plans[at];
                }
            }
            fetched = sum;
        }

        private Plan planAfresh(CorpusIndex index, int pair) {
            index.corpus.read(pair, encoded);
            return planner.plan(encoded, index.kind.dummy(), index.kind.byFeature(), index.corpus.encoder, index.cells);
        }
    }

    /** Compares pairs by content. Keys count from 1, since fastutil keeps 0 for an empty slot. */
    private record SamePair(Corpus corpus) implements IntHash.Strategy {
        @Override
        public int hashCode(int key) {
            return key == 0 ? 0 : corpus.hashOfPair(key - 1);
        }

        @Override
        public boolean equals(int first, int second) {
            return first == second || (first != 0 && second != 0 && corpus.samePair(first - 1, second - 1));
        }
    }
}
