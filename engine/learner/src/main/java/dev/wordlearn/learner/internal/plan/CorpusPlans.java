package dev.wordlearn.learner.internal.plan;

import dev.wordlearn.learner.internal.encoding.EncodedCorpus;
import dev.wordlearn.learner.internal.encoding.EncodedPair;
import dev.wordlearn.learner.internal.encoding.Encoder;
import dev.wordlearn.learner.internal.encoding.GoldVector;
import dev.wordlearn.learner.internal.encoding.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A corpus with every cell numbered and every pair planned. Pairs past the memory budget are planned again whenever
 * they are heard, with the same result. Thread-safe.
 *
 * <p>Equal pairs do not share a plan: a run in file order then reads straight through memory, and the processor fetches
 * ahead by itself.
 */
public final class CorpusPlans {
    /** Flat plans are a little quicker, but double the memory, so they are only for a corpus that is run often. */
    private static final int RUNS_BEFORE_FLAT = 24;

    public final EncodedCorpus corpus;
    public final PlanKind kind;
    public final List<@Nullable Gold> golds = new ArrayList<>();

    /** One more than the highest cell. */
    public final int cellEnd;

    /** The most features that a word's score can involve. */
    public final int mostFeatures;

    final PlanPages stored;

    /** Null unless some pairs are not stored, or every cell is wanted: it takes as much memory as the plans. */
    private final @Nullable CellIndex index;

    private @Nullable PlanPages flat;
    private long runs;
    private int mostWords;
    private int mostEntries;
    private int mostCells;

    CorpusPlans(EncodedCorpus corpus, Function<String, @Nullable GoldVector> lexicon, PlanKind kind, long mostInts) {
        this.corpus = corpus;
        this.kind = kind;
        Encoder encoder = corpus.encoder;
        golds.add(null);
        for (int word = Vocabulary.DUMMY + 1; word < encoder.words.size(); word++) {
            golds.add(Gold.of(lexicon.apply(encoder.words.get(word))));
        }
        stored = new PlanPages(corpus.size());
        int[] frequencies = new int[golds.size()];
        index = kind.everyCell() || survey(frequencies) > mostInts ? new CellIndex() : null;
        if (index == null) {
            WordByWord numbering = new WordByWord(stored, frequencies, encoder.features);
            planPairs(Long.MAX_VALUE, numbering::note);
            numbering.number(golds);
            cellEnd = numbering.cellEnd;
            mostFeatures = numbering.mostFeatures;
        } else {
            planPairs(mostInts, plan -> {});
            cellEnd = index.end();
            mostFeatures = locateGolds(index);
        }
    }

    /** Returns the index of plans that keep {@linkplain PlanKind#everyCell() every cell}. */
    public CellIndex cells() {
        return Objects.requireNonNull(index);
    }

    /** Tells whether every plan is in memory, and nothing but the step and the scores needs its cells. */
    boolean isCompact() {
        return index == null && !kind.authors();
    }

    /**
     * Returns the plans for a run under a rule that aligns referents. Once enough have asked these are flat, with each
     * cell in its own place, which suits any order.
     */
    synchronized PlanPages forReferents() {
        if (runs++ == RUNS_BEFORE_FLAT
                && isCompact()
                && Integer.numberOfLeadingZeros(cellEnd) + Integer.numberOfLeadingZeros(mostEntries) >= Integer.SIZE) {
            flat = stored.flatten();
        }
        return flat == null ? stored : flat;
    }

    public int mostWords() {
        return mostWords;
    }

    /** Returns the largest {@link Plan#entryCount}. */
    public int mostEntries(boolean byFeature) {
        return byFeature ? mostCells : mostEntries;
    }

    Plan planAfresh(int pair, Planner planner, EncodedPair buffer) {
        corpus.read(pair, buffer);
        return planner.plan(buffer, kind, corpus.encoder, index);
    }

    private void planPairs(long mostInts, Consumer<Plan> onStored) {
        Planner planner = new Planner();
        EncodedPair buffer = new EncodedPair();
        long ints = 0;
        for (int pair = 0; pair < corpus.size(); pair++) {
            Plan plan = planAfresh(pair, planner, buffer);
            mostWords = Math.max(mostWords, plan.wordCount);
            mostEntries = Math.max(mostEntries, plan.entryCount(false));
            mostCells = Math.max(mostCells, plan.entryCount(true));
            ints += plan.end;
            if (ints <= mostInts) {
                stored.add(plan.code, plan.end);
                onStored.accept(plan);
            }
        }
    }

    /** Counts each word's pairs, and returns about the most ints that the plans take, which is if no feature is shared. */
    private long survey(int[] frequencies) {
        frequencies[Vocabulary.DUMMY] = kind.dummy() ? corpus.size() : 0;
        EncodedPair pair = new EncodedPair();
        int perFeature = corpus.encoder.isWeighted() || kind.authors() ? 8 : 2;
        long length = 0;
        for (int at = 0; at < corpus.size(); at++) {
            corpus.read(at, pair);
            for (int w = 0; w < pair.wordCount; w++) {
                frequencies[pair.words[w]]++;
            }
            long features = 0;
            for (int r = 0; r < pair.referentCount; r++) {
                features += corpus.encoder.featuresOf[pair.referents[r]].length;
            }
            length += Plan.HEADER + pair.wordCount + (features + 1) * (pair.wordCount + perFeature);
        }
        return length;
    }

    private int locateGolds(CellIndex cells) {
        int most = 0;
        for (int word = 0; word < golds.size(); word++) {
            Gold gold = golds.get(word);
            if (gold != null) {
                gold.locate(word, corpus.encoder.features, cells);
            }
            most = Math.max(most, cells.featuresMet(word) + (gold == null ? 0 : gold.unmet(cells)));
        }
        return most;
    }
}
