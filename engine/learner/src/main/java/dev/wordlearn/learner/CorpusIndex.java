package dev.wordlearn.learner;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A corpus with every cell numbered and every pair planned. Pairs past the memory budget are planned again whenever
 * they are heard, with the same result. Nothing changes after construction.
 *
 * <p>Equal pairs do not share a plan: a run in file order then reads straight through memory, and the processor fetches
 * ahead by itself.
 */
final class CorpusIndex {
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

    /** Where each stored plan starts, and then where the last one ends. */
    private final int[] starts;

    private int mostStrengths;

    CorpusIndex(Corpus corpus, Kind kind, int mostInts) {
        this.corpus = corpus;
        this.kind = kind;
        IntArrayList code = new IntArrayList();
        starts = planPairs(code, mostInts);
        plans = code.toIntArray();
        golds.add(null);
        for (int word = 1; word < corpus.encoder.words.size(); word++) {
            Gold gold = Gold.of(corpus.lexicon(), corpus.encoder.words.get(word));
            if (gold != null) {
                gold.locate(word, corpus.encoder.features, cells);
            }
            golds.add(gold);
        }
        cellEnd = planned() == corpus.size() ? dropCellsUsedOnce() : cells.end();
    }

    /**
     * Half of all cells are touched by one pair only. Such a cell reads as 0 and, unless it is scored, is never read
     * again, so it can be padding. That halves the memory that a run sweeps through, and changes no bit of its result.
     */
    private int dropCellsUsedOnce() {
        int[] uses = new int[cells.end()];
        Plan plan = new Plan();
        for (int pair = 0; pair < planned(); pair++) {
            plan.open(plans, starts[pair]);
            plan.replaceCells(cell -> {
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
        for (int pair = 0; pair < planned(); pair++) {
            plan.open(plans, starts[pair]);
            plan.replaceCells(cell -> uses[cell] > 1 ? keptUpTo[cell] : CellIndex.UNTOUCHED);
            plans[starts[pair] + Plan.CELL_END] = keptUpTo[plan.cellEnd - 1] + 1;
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

    private int planned() {
        return starts.length - 1;
    }

    private int[] planPairs(IntArrayList code, int mostInts) {
        IntArrayList offsets = IntArrayList.of(0);
        Reader reader = new Reader(0);
        boolean fits = true;
        for (int pair = 0; pair < corpus.size(); pair++) {
            Plan plan = reader.planAfresh(this, pair);
            mostStrengths = Math.max(mostStrengths, plan.strengthCount());
            int length = kind.whole() ? plan.end : plan.features;
            fits &= length <= mostInts - code.size();
            if (fits) {
                code.addElements(code.size(), plan.code, 0, length);
                offsets.add(code.size());
            }
        }
        return offsets.toIntArray();
    }

    /** One thread's way to the plans, in the order of a run. */
    static final class Reader {
        private static final int PAIRS_FETCHED = 64;
        private static final int INTS_PER_CACHE_LINE = 16;

        private final Plan stored = new Plan();
        private final Planner planner = new Planner();
        private final EncodedPair encoded = new EncodedPair();
        private final int[] positions;
        private boolean shuffled;

        @SuppressWarnings("UnusedVariable") // written so that the compiler keeps the loads
        private int fetched;

        Reader(int pairs) {
            positions = new int[pairs];
        }

        void arrange(Order order) {
            order.arrange(positions);
            shuffled = order.index() > 0;
        }

        /** Returns the plan of the pair heard at this time, counted from 0. It is valid until the next call. */
        Plan plan(CorpusIndex index, int time) {
            if (shuffled && time % PAIRS_FETCHED == 0) {
                fetch(index, time);
            }
            int pair = positions[time];
            if (pair >= index.planned()) {
                return planAfresh(index, pair);
            }
            stored.open(index.plans, index.starts[pair]);
            return stored;
        }

        /** Java has no prefetch instruction. Loads that nothing waits for overlap their cache misses just as well. */
        private void fetch(CorpusIndex index, int from) {
            int[] plans = index.plans;
            int sum = 0;
            for (int time = from, last = Math.min(from + PAIRS_FETCHED, positions.length); time < last; time++) {
                int start = index.starts[Math.min(positions[time], index.planned())];
                int end = index.starts[Math.min(positions[time] + 1, index.planned())];
                for (int at = start; at < end; at += INTS_PER_CACHE_LINE) {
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
}
