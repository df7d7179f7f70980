package dev.wordlearn.internal.rivals;

import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.Values;
import java.util.Arrays;
import java.util.List;

/** Stevens, Gleitman, Trueswell and Yang (2017): a word tests only its strongest object, and remembers the others. */
final class Pursuit extends Rival {
    private static final Parameter LEARNING_RATE = Parameter.number(
                    "learning-rate", 0.02, "The size of a reward or a penalty.")
            .above(0)
            .atMost(1)
            .searched(0.001, 1);
    private static final Parameter SMOOTHING = Parameter.number(
                    "smoothing", 0.001, "The smoothing of P(object | word).")
            .atLeast(0)
            .searchedOnLogScale(1e-4, 1);
    private static final Parameter THRESHOLD = Parameter.number(
                    "threshold", 0.78, "The P(object | word) above which a pair joins the lexicon.")
            .between(0, 1)
            .searched(0.05, 1);
    private static final Parameter READOUT = Parameter.choice(
            "readout", "best", List.of("best", "lexicon"), "Whether a test uses the strongest object or the lexicon.");

    /** The service. */
    public static final class PursuitKind extends RivalKind {
        public PursuitKind() {
            super(
                    "pursuit",
                    Pursuit::new,
                    LEARNING_RATE,
                    Choice.RETRIEVAL,
                    SMOOTHING,
                    THRESHOLD,
                    READOUT,
                    Choice.RULE.withDefault("recall"));
        }

        @Override
        public boolean isStochastic() {
            return true;
        }

        @Override
        public boolean uses(Parameter parameter, Values values) {
            return readsLexicon(values)
                    ? !parameter.equals(Choice.RETRIEVAL)
                    : !parameter.equals(SMOOTHING) && !parameter.equals(THRESHOLD);
        }
    }

    private final double learningRate;
    private final double retrieval;
    private final double smoothing;
    private final double threshold;
    private final boolean readsLexicon;

    /** How many objects all the trials hold, to come or past. */
    private int trainedObjects;

    private Hypotheses tried = new Hypotheses();
    private SparseTable lexicon = new SparseTable();

    /** By word: whether smoothing alone has put every object in its lexicon. */
    private boolean[] namesAll = {};

    /** 0 for a word that is still new. */
    private int[] firstTrial = {};

    private Lowest lowest = new Lowest(0);

    private Pursuit(Setup setup) {
        super(setup);
        learningRate = setup.values().number(LEARNING_RATE);
        retrieval = setup.values().number(Choice.RETRIEVAL);
        smoothing = setup.values().number(SMOOTHING);
        threshold = setup.values().number(THRESHOLD);
        readsLexicon = readsLexicon(setup.values());
        trainedObjects = setup.corpus().referentCountOfPairs();
    }

    private static boolean readsLexicon(Values values) {
        return values.choice(READOUT).equals("lexicon");
    }

    /** Each entry of the lexicon was judged by a probability that was smoothed over all the objects. */
    @Override
    boolean admits(int[] objects) {
        int count = countWith(objects, trainedObjects);
        if (count > trainedObjects && readsLexicon && smoothing > 0 && time() > 0) {
            return false;
        }
        trainedObjects = count;
        return true;
    }

    @Override
    void learn(TrialBuffer trial) {
        if (trial.objectCount == 0) {
            return;
        }
        for (int i = 0; i < trial.wordCount; i++) {
            if (firstTrial[trial.words[i]] == 0) {
                firstTrial[trial.words[i]] = time();
                tried.reward(trial.words[i], trial.words[i] == asked ? chosen : leastClaimed(trial), learningRate);
            }
        }
        for (int i = 0; i < trial.wordCount; i++) {
            if (firstTrial[trial.words[i]] < time()) {
                pursue(trial.words[i], trial);
            }
            if (readsLexicon) {
                growLexicon(trial.words[i]);
            }
        }
    }

    private void pursue(int word, TrialBuffer trial) {
        int ties = tried.findStrongest(word);
        guessed |= ties > 1;
        int strongest = chance.oneOf(tried.found, ties);
        int alternative = anyObject(word, trial);
        boolean confirmed = trial.shows(tried.objectOf(strongest));
        if (!confirmed) {
            tried.penalise(word, strongest, learningRate);
        }
        tried.reward(word, confirmed ? tried.objectOf(strongest) : alternative, learningRate);
    }

    private int leastClaimed(TrialBuffer trial) {
        for (int j = 0; j < trial.objectCount; j++) {
            lowest.offer(trial.objects[j], tried.claim(trial.objects[j]));
        }
        return lowest.draw(chance);
    }

    private void growLexicon(int word) {
        double least = threshold * smoothedTotal(word);
        namesAll[word] |= smoothing > least;
        int count = namesAll[word] ? 0 : tried.findAbove(word, smoothing, least);
        for (int i = 0; i < count; i++) {
            lexicon.set(word, tried.objectOf(tried.found[i]), 1);
        }
    }

    /** Returns the denominator of P(object | word). */
    private double smoothedTotal(int word) {
        return trainedObjects * smoothing + tried.total(word);
    }

    @Override
    public double strength(int word, int object) {
        if (readsLexicon) {
            return namesAll[word] && object < trainedObjects ? 1 : lexicon.get(word, object);
        }
        double own = tried.association(word, object);
        return own > 0 && own == tried.largest(word) ? retrieval / tried.findStrongest(word) : 0;
    }

    @Override
    public void strengths(int word, double[] row) {
        if (readsLexicon) {
            lexicon.write(word, row);
            Arrays.fill(row, 0, namesAll[word] ? Math.min(trainedObjects, row.length) : 0, 1);
            return;
        }
        Arrays.fill(row, 0);
        for (int i = 0, ties = tried.findStrongest(word); i < ties; i++) {
            int object = tried.objectOf(tried.found[i]);
            if (object < row.length) {
                row[object] = retrieval / ties;
            }
        }
    }

    @Override
    public double norm(int word, int referentCount) {
        if (readsLexicon) {
            return namesAll[word] ? Math.sqrt(trainedObjects) : lexicon.norm(word);
        }
        int ties = tried.findStrongest(word);
        return ties == 0 ? 0 : retrieval / Math.sqrt(ties);
    }

    @Override
    public void lexiconScores(int word, double[] row) {
        double total = smoothedTotal(word);
        for (int object = 0; object < row.length; object++) {
            row[object] =
                    object < trainedObjects && total > 0 ? (tried.association(word, object) + smoothing) / total : 0;
        }
    }

    @Override
    void forget() {
        tried.clear();
        Arrays.fill(firstTrial, 0);
        if (readsLexicon) {
            lexicon.clear();
            Arrays.fill(namesAll, false);
        }
    }

    @Override
    void reallocate() {
        tried = tried.copy(wordRoom, objectRoom);
        lexicon = lexicon.copy(readsLexicon ? wordRoom : 0, objectRoom);
        namesAll = Arrays.copyOf(namesAll, wordRoom);
        firstTrial = Arrays.copyOf(firstTrial, wordRoom);
        lowest = new Lowest(objectRoom);
    }
}
