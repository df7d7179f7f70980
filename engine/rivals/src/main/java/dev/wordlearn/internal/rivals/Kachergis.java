package dev.wordlearn.internal.rivals;

import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.Values;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Kachergis, Yu and Shiffrin (2012): a fixed amount of learning is shared among a trial's pairs, by how familiar each
 * is and how uncertain its word and object are. In the sampling form each word attends to one object.
 */
final class Kachergis extends Rival {
    private static final double SEED = 0.01;

    /** A cell that fades for long stops here: at 0 it would have no entropy, and could never gain again. */
    private static final double FAINTEST = 1e-200;

    private static final Parameter LEARNING_RATE = Parameter.number(
                    "learning-rate", 0.11, "The strength that a trial shares among its pairs.")
            .above(0)
            .searchedOnLogScale(0.001, 5);
    private static final Parameter UNCERTAINTY = Parameter.number(
                    "uncertainty", 14, "How strongly uncertain words and objects draw attention.")
            .atLeast(0)
            .searched(0.1, 15);
    static final Parameter RETENTION = Parameter.number(
                    "retention", 1, "The share of a strength that outlasts a trial.")
            .above(0)
            .atMost(1)
            .searched(0.5, 1);
    private static final Parameter SAMPLING_RETENTION = RETENTION.withDefault(0.99);

    /** The service. */
    public static final class KachergisKind extends RivalKind {
        public KachergisKind() {
            super("kachergis", setup -> new Kachergis(setup, false), LEARNING_RATE, UNCERTAINTY, RETENTION);
        }

        @Override
        public void checkSize(long pairs, int words, int referents, Values values) {
            checkFading(pairs, words, referents, values.number(RETENTION));
        }
    }

    /** The service. */
    public static final class SamplingKind extends RivalKind {
        public SamplingKind() {
            super(
                    "kachergis-sampling",
                    setup -> new Kachergis(setup, true),
                    LEARNING_RATE,
                    UNCERTAINTY,
                    SAMPLING_RETENTION);
        }

        @Override
        public void checkSize(long pairs, int words, int referents, Values values) {
            checkFading(pairs, words, referents, values.number(SAMPLING_RETENTION));
        }

        @Override
        public boolean isStochastic() {
            return true;
        }
    }

    private final boolean sampling;
    private final double learningRate;
    private final double uncertainty;
    private final double retention;

    /** The pairs that have gained. Any other known pair has its seed: its word's or its object's, whichever is later. */
    private SparseTable gained = new SparseTable();

    /** m ln m for each of those, since logarithms are most of a trial's work. */
    private SparseTable terms = new SparseTable();

    private Margin rows = new Margin();
    private Margin columns = new Margin();

    /** The known words, and the complements of the known objects, in the order that they came. */
    private IntArrayList arrivals = new IntArrayList();

    private double[] wordPull = {};
    private double[] objectPull = {};
    private double[] weights = {};
    private int[] attended = {};

    private Kachergis(Setup setup, boolean sampling) {
        super(setup);
        this.sampling = sampling;
        learningRate = setup.values().number(LEARNING_RATE);
        uncertainty = setup.values().number(UNCERTAINTY);
        retention = setup.values().number(sampling ? SAMPLING_RETENTION : RETENTION);
    }

    @Override
    void learn(TrialBuffer trial) {
        boolean hasPairs = trial.wordCount > 0 && trial.objectCount > 0;
        if (hasPairs || !arrivals.isEmpty()) {
            seed(trial);
        }
        if (hasPairs) {
            pull(trial.words, trial.wordCount, rows, columns, wordPull);
            pull(trial.objects, trial.objectCount, columns, rows, objectPull);
        }
        // Fading scales every weight alike, so their shares are the same after it as before.
        double factor = gained.fade(retention);
        if (factor != 1) {
            recount(factor);
        }
        if (hasPairs && sampling) {
            shareAmongDrawnPairs(trial);
        } else if (hasPairs) {
            shareAmongAllPairs(trial);
        }
    }

    private void seed(TrialBuffer trial) {
        for (int j = 0; j < trial.objectCount; j++) {
            if (columns.seeds[trial.objects[j]] == 0) {
                arrivals.add(~trial.objects[j]);
                columns.arrive(trial.objects[j], SEED / gained.scale(), rows);
            }
        }
        for (int i = 0; i < trial.wordCount; i++) {
            if (rows.seeds[trial.words[i]] == 0) {
                arrivals.add(trial.words[i]);
                rows.arrive(trial.words[i], SEED / gained.scale(), columns);
            }
        }
    }

    /** Writes exp(uncertainty · H) for some lines, over the largest so that none overflows. */
    private void pull(int[] lines, int count, Margin margin, Margin crossing, double[] pulls) {
        double largest = 0;
        for (int i = 0; i < count; i++) {
            pulls[i] = margin.entropy(lines[i], crossing);
            largest = Math.max(largest, pulls[i]);
        }
        for (int i = 0; i < count; i++) {
            pulls[i] = Math.exp(uncertainty * (pulls[i] - largest));
        }
    }

    /** Writes one word's weights, less its own pull, into {@link #weights} from a place, and returns their sum. */
    private double weigh(int word, TrialBuffer trial, int at) {
        double sum = 0;
        for (int j = 0; j < trial.objectCount; j++) {
            double weight = stored(word, trial.objects[j]) * objectPull[j];
            weights[at + j] = weight;
            sum += weight;
        }
        return sum;
    }

    private void shareAmongAllPairs(TrialBuffer trial) {
        int count = trial.objectCount;
        weights = DoubleArrays.grow(weights, trial.wordCount * count);
        double total = 0;
        for (int i = 0; i < trial.wordCount; i++) {
            total += wordPull[i] * weigh(trial.words[i], trial, i * count);
        }
        double amount = learningRate / gained.scale();
        for (int i = 0; i < trial.wordCount; i++) {
            for (int j = 0; j < count; j++) {
                add(trial.words[i], trial.objects[j], amount * (wordPull[i] * weights[i * count + j] / total));
            }
        }
    }

    private void shareAmongDrawnPairs(TrialBuffer trial) {
        double total = 0;
        for (int i = 0; i < trial.wordCount; i++) {
            int drawn = chance.inProportion(weights, 0, trial.objectCount, weigh(trial.words[i], trial, 0));
            drawn = trial.words[i] == asked ? trial.placeOf(chosen) : drawn;
            attended[i] = trial.objects[drawn];
            wordPull[i] *= weights[drawn];
            total += wordPull[i];
        }
        double amount = learningRate / gained.scale();
        for (int i = 0; i < trial.wordCount; i++) {
            add(trial.words[i], attended[i], amount * (wordPull[i] / total));
        }
    }

    /** Returns a known pair's strength, up to the table's scale. */
    private double stored(int word, int object) {
        return Math.max(gained.stored(word, object), Math.max(rows.seeds[word], columns.seeds[object]));
    }

    private void add(int word, int object, double gain) {
        double before = stored(word, object);
        double after = before + gain;
        double term = after * Math.log(after);
        double termGain =
                term - (gained.stored(word, object) == before ? terms.stored(word, object) : before * Math.log(before));
        terms.set(word, object, term);
        gained.set(word, object, after);
        rows.add(word, gain, termGain, gain * (before + after));
        columns.add(object, gain, termGain, gain * (before + after));
    }

    /** Brings the seeds and the sums into line with rows that have been multiplied by a factor. */
    private void recount(double factor) {
        rows.clearTotals();
        columns.clearTotals();
        for (int i = 0; i < arrivals.size(); i++) {
            int arrival = arrivals.getInt(i);
            Margin margin = arrival < 0 ? columns : rows;
            int line = Math.max(arrival, ~arrival);
            margin.arrive(line, Math.max(margin.seeds[line] * factor, FAINTEST), arrival < 0 ? rows : columns);
        }
        for (int word = 0; word < wordCount; word++) {
            for (int slot = 0; slot < gained.slots(word); slot++) {
                int object = gained.objectAt(word, slot);
                if (object >= 0) {
                    double strength = gained.stored(word, object);
                    gained.set(word, object, 0);
                    if (strength > stored(word, object)) {
                        add(word, object, strength - stored(word, object));
                    }
                }
            }
        }
    }

    @Override
    public double strength(int word, int object) {
        boolean known = rows.seeds[word] > 0 && object < objectCount && columns.seeds[object] > 0;
        return known ? stored(word, object) * gained.scale() : 0;
    }

    @Override
    public void strengths(int word, double[] row) {
        gained.write(word, row);
        double scale = gained.scale();
        double wordSeed = rows.seeds[word];
        for (int object = 0; object < Math.min(row.length, objectCount) && wordSeed > 0; object++) {
            double objectSeed = columns.seeds[object];
            row[object] = objectSeed > 0 ? Math.max(row[object], Math.max(wordSeed, objectSeed) * scale) : 0;
        }
    }

    @Override
    public double norm(int word, int referentCount) {
        if (rows.seeds[word] == 0) {
            return 0;
        }
        double squares = rows.squares(word, columns);
        if (SparseRow.isInRange(squares)) {
            return Math.sqrt(squares) * gained.scale();
        }
        strengths(word, weights);
        return SparseRow.normOf(weights, 0, objectCount);
    }

    @Override
    void forget() {
        gained.clear();
        arrivals.clear();
        rows.clearTotals();
        columns.clearTotals();
        Arrays.fill(rows.seeds, 0);
        Arrays.fill(columns.seeds, 0);
    }

    @Override
    void reallocate() {
        gained = gained.copy(wordRoom, objectRoom);
        terms = terms.copy(wordRoom, objectRoom);
        rows = rows.copy(wordRoom);
        columns = columns.copy(objectRoom);
        arrivals = new IntArrayList(arrivals);
        arrivals.ensureCapacity(wordRoom + objectRoom);
        wordPull = new double[wordRoom];
        objectPull = new double[objectRoom];
        weights = new double[objectRoom];
        attended = new int[wordRoom];
    }
}
