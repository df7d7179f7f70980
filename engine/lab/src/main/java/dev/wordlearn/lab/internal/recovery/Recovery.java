package dev.wordlearn.lab.internal.recovery;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.Table;
import dev.wordlearn.internal.Workers;
import dev.wordlearn.internal.rivals.Chance;
import dev.wordlearn.lab.Model;
import dev.wordlearn.lab.RunOptions;
import dev.wordlearn.lab.internal.run.Participants;
import dev.wordlearn.lab.internal.run.Setting;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.WordLearner;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A learner trained once on speech, whose lexicon is the pairs that score above a threshold. Interrupting the thread
 * that runs it ends it with a {@link java.util.concurrent.CancellationException}. Immutable and thread-safe.
 *
 * @param speech the corpus and its gold lexicon
 * @param model one learner
 * @param options the participants, seed and threads
 */
public record Recovery(Speech speech, Model model, RunOptions options) {

    /** Keeps a score that equals a threshold but for rounding out of the lexicon. */
    private static final double MARGIN = 1e-9;

    /** Participants are summed in fixed groups, so that no result depends on the threads. */
    private static final int GROUP = 16;

    /**
     * A lexicon against the gold one. For a stochastic learner each is a mean over participants.
     *
     * @param threshold the score above which a pair is in the lexicon
     * @param precision the share of its pairs that are gold; NaN if it has none
     * @param recall the share of the gold pairs that it has
     * @param f their harmonic mean
     * @param size how many pairs it has
     */
    public record Score(double threshold, double precision, double recall, double f, double size) {
        /** Returns the score under its names in results. */
        public Map<String, Object> summary() {
            Map<String, Object> summary = new LinkedHashMap<>();
            summary.put("threshold", threshold);
            summary.put("precision", precision);
            summary.put("recall", recall);
            summary.put("f", f);
            summary.put("size", size);
            return summary;
        }
    }

    /**
     * What trying every threshold gives.
     *
     * @param scores of all the words, at each threshold
     * @param halves each half of the words, scored at the threshold that suits the other. Empty if only one gold word
     *     can be learned
     */
    public record Tuning(List<Score> scores, List<Score> halves) {
        /** Returns the {@link #best} of the scores, for comparison with published figures. */
        public Score tuned() {
            return best(scores);
        }

        /** Returns the mean of the halves' scores, with the sum of their sizes and no threshold. It is the fair figure. */
        public Score heldOut() {
            return new Score(
                    Double.NaN, mean(Score::precision), mean(Score::recall), mean(Score::f), 2 * mean(Score::size));
        }

        private double mean(ToDoubleFunction<Score> value) {
            return halves.stream()
                    .mapToDouble(value)
                    .filter(Double::isFinite)
                    .average()
                    .orElse(Double.NaN);
        }
    }

    /** Refuses a mixture, which averages choices and has no lexicon, and a value for the test, which is not sat. */
    public Recovery {
        if (model.learners().size() > 1) {
            throw new InputException(
                    "a mixture such as " + model.name() + " averages choices and has no lexicon; name one rule");
        }
        Setting learner = model.learners().get(0);
        for (Parameter parameter : learner.parameters()) {
            if (learner.isGiven(parameter) && !learner.learning().parameters().contains(parameter)) {
                throw new InputException(
                        parameter.name() + " cannot act, since a lexicon is read off with no test; leave it out");
            }
        }
    }

    /** Returns the lowest threshold with the best F. It is tuned on the answers, so its score flatters the learner. */
    public static Score best(List<Score> scores) {
        return scores.stream()
                .min(Comparator.comparingDouble((Score score) -> -score.f).thenComparingDouble(Score::threshold))
                .orElseThrow();
    }

    /** Scores the lexicon at the thresholds 0, 0.01 and so on to 0.99, and deals the words into halves by the seed. */
    public Tuning tune(Progress progress) {
        WordHalves words = halves();
        List<LexiconTally> tallies =
                tally(IntStream.range(0, 100).mapToDouble(step -> step / 100.0).toArray(), words, progress);
        List<Score> first = LexiconTally.means(tallies, 0, participants());
        List<Score> second = LexiconTally.means(tallies, 1, participants());
        return new Tuning(
                LexiconTally.means(tallies, LexiconTally.WHOLE, participants()),
                words.bothHaveGold()
                        ? List.of(first.get(second.indexOf(best(second))), second.get(first.indexOf(best(first))))
                        : List.of());
    }

    /** Scores the lexicon at one threshold. */
    public Score score(double threshold, Progress progress) {
        List<LexiconTally> tallies = tally(new double[] {threshold}, halves(), progress);
        return LexiconTally.means(tallies, LexiconTally.WHOLE, participants()).get(0);
    }

    /**
     * Returns a row for each pair in any participant's lexicon: its mean score, the share of participants who have it,
     * and whether it is gold. The highest scores come first.
     */
    public Table lexicon(double threshold) {
        double least = threshold + MARGIN;
        double[] sums = new double[cells()];
        int[] holders = new int[cells()];
        eachTable(0, participants(), scores -> {
            for (int cell = 0; cell < scores.length; cell++) {
                sums[cell] += scores[cell];
                holders[cell] += scores[cell] > least ? 1 : 0;
            }
        });
        return new Table(
                List.of("word", "object", "score", "share", "gold"),
                () -> IntStream.range(0, sums.length)
                        .filter(cell -> holders[cell] > 0)
                        .boxed()
                        .sorted(Comparator.comparingDouble(cell -> -sums[cell]))
                        .map(cell -> row(cell, sums[cell], holders[cell])));
    }

    /** Returns all that determines the results, for a record of them. */
    public Map<String, Object> facts() {
        Map<String, Object> facts = model.facts();
        facts.putAll(options.facts(speech.fingerprint()));
        return facts;
    }

    private List<? extends @Nullable Object> row(int cell, double sum, int holders) {
        List<String> objects = speech.objects();
        return List.of(
                speech.training().corpus().word(cell / objects.size()),
                objects.get(cell % objects.size()),
                sum / participants(),
                (double) holders / participants(),
                Arrays.binarySearch(speech.goldCells(), cell) >= 0);
    }

    private WordHalves halves() {
        return WordHalves.of(speech, Chance.seed(options.seed(), -1));
    }

    private List<LexiconTally> tally(double[] thresholds, WordHalves halves, Progress progress) {
        int count = participants();
        try (Workers workers = new Workers(options.threads(), progress, count)) {
            return workers.map((count + GROUP - 1) / GROUP, group -> {
                LexiconTally tally = new LexiconTally(thresholds, MARGIN, speech.goldCells(), halves);
                eachTable(group * GROUP, Math.min(count, (group + 1) * GROUP), scores -> {
                    tally.add(scores);
                    workers.advance(1);
                });
                return tally;
            });
        }
    }

    private void eachTable(int fromParticipant, int toParticipant, Consumer<double[]> action) {
        Setting setting = model.learners().get(0);
        PreparedCorpus training = speech.training();
        WordLearner learner = setting.learner(training);
        double[] row = new double[training.corpus().referentCount()];
        double[] scores = new double[cells()];
        for (int participant = fromParticipant; participant < toParticipant; participant++) {
            Participants.train(learner, training, Chance.seed(options.seed(), participant));
            for (int word = 0; word < training.corpus().wordCount(); word++) {
                learner.lexiconScores(word, row);
                System.arraycopy(row, 0, scores, word * row.length, row.length);
            }
            if (!Arrays.stream(scores).allMatch(Double::isFinite)) {
                throw new InputException(
                        model.name() + " diverges on this corpus: under these parameters its strengths are not finite");
            }
            action.accept(scores);
        }
    }

    private int participants() {
        return model.isStochastic() ? options.participants() : 1;
    }

    private int cells() {
        Corpus corpus = speech.training().corpus();
        return corpus.wordCount() * corpus.referentCount();
    }
}
