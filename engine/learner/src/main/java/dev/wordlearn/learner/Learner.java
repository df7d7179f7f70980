package dev.wordlearn.learner;

import dev.wordlearn.InputException;
import dev.wordlearn.learner.internal.encoding.EncodedPair;
import dev.wordlearn.learner.internal.encoding.Translation;
import dev.wordlearn.learner.internal.encoding.Vocabulary;
import dev.wordlearn.learner.internal.plan.Gold;
import dev.wordlearn.learner.internal.plan.Lookahead;
import dev.wordlearn.learner.internal.plan.Plan;
import dev.wordlearn.learner.internal.plan.PlanKind;
import dev.wordlearn.learner.internal.plan.Planner;
import dev.wordlearn.learner.internal.scoring.Queries;
import dev.wordlearn.learner.internal.scoring.Scorer;
import dev.wordlearn.learner.internal.step.History;
import dev.wordlearn.learner.internal.step.Memory;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Learns word meanings one pair at a time, taking new words and features as they come. A step costs the pair's words ×
 * features, whatever the size of the vocabulary. To learn one corpus many times, {@link Replay} is faster.
 *
 * <p>Not thread-safe, except that any number of threads may query a learner that none is changing.
 */
public final class Learner {
    // Scenes that never repeat would otherwise fill the heap with referents.
    private static final int MOST_CACHED_REFERENTS = 1 << 16;

    private static final Comparator<LearnedFeature> STRONGEST_FIRST =
            Comparator.comparingDouble(LearnedFeature::association).reversed().thenComparing(LearnedFeature::feature);

    private final Planner planner = new Planner();
    private final EncodedPair encoded = new EncodedPair();
    private final PlanKind kind;
    private final double theta;
    private Memory memory;
    private Queries queries;
    private long skippedPairs;

    /** Makes a learner with no gold meanings: it learns and answers queries, but has no words to score. */
    public Learner(Settings settings) {
        this(settings, Lexicon.EMPTY);
    }

    /** Makes a learner that is scored against this lexicon. */
    public Learner(Settings settings, Lexicon lexicon) {
        this(new Memory(settings, lexicon, settings.values().isGiven(Settings.BETA)));
    }

    Learner(Memory memory) {
        this.memory = memory;
        queries = new Queries(memory);
        kind = PlanKind.of(memory.settings, true);
        theta = memory.settings.theta();
    }

    /** Returns a new learner that has learned this corpus, and is scored against its lexicon. */
    public static Learner trainedOn(Corpus corpus, Settings settings) {
        return new Learner(settings, corpus.lexicon()).learn(corpus);
    }

    /**
     * Learns from one pair, and returns this learner. A pair with no words is skipped and counted. One with an empty
     * scene is heard, and teaches nothing.
     *
     * @throws InputException if the settings cannot take the pair; the learner is then unchanged
     */
    public Learner learn(Pair pair) {
        if (pair.words().isEmpty()) {
            skippedPairs++;
            return this;
        }
        check(pair.scene(), pair.flat());
        limitCachedReferents();
        memory.encoder.encode(pair, encoded);
        learnEncoded();
        return this;
    }

    /** Learns each pair of a corpus in turn, and returns this learner. It is still scored by its own lexicon. */
    public Learner learn(Corpus corpus) {
        return learn(corpus, new Observer[0]);
    }

    /** Learns a corpus under the eyes of some observers, and returns this learner. */
    public Learner learn(Corpus corpus, Observer... observers) {
        Translation translation = admit(corpus);
        RunView view = new RunView(queries.scorer, memory.encoder.words, List.of(observers));
        view.begin();
        for (int pair = 0; pair < corpus.size(); pair++) {
            translation.read(pair, encoded);
            view.show(learnEncoded(), pair);
        }
        view.end();
        limitCachedReferents();
        return this;
    }

    /**
     * Learns a corpus as {@link #learn(Corpus, Observer...)} does, with the same results, while a second thread looks
     * the coming pairs up. Observers may ask their {@link RunView}, but not this learner. If anything throws, the
     * learner is of no further use until it is {@linkplain #reset() reset}.
     */
    public Learner learnOnTwoThreads(Corpus corpus, Observer... observers) {
        Translation translation = admit(corpus);
        translation.numberAll();
        memory.admitNewWords();
        int words = memory.golds.size();
        IntFunction<Plan> planning = pair -> {
            translation.read(pair, encoded);
            return locateGolds(planner.plan(encoded, kind, memory.encoder, memory.cells));
        };
        try (Lookahead ahead = new Lookahead(corpus.size(), planning, memory.cells, words)) {
            memory.step.measureBreadthBy(ahead);
            Scorer scorer = new Scorer(memory.step, 0, settings(), memory.golds, ahead);
            RunView view = new RunView(scorer, memory.encoder.words, List.of(observers));
            view.begin();
            for (int pair = 0; pair < corpus.size(); pair++) {
                Plan plan = ahead.take();
                memory.step.store.reserve(plan.cellEnd, words);
                view.show(learnPlanned(plan, scorer), pair);
            }
            view.end();
        } finally {
            memory.step.measureBreadthBy(memory.cells);
        }
        limitCachedReferents();
        return this;
    }

    /** Learns a corpus, and returns the learning curve: a point every so many pairs, and one at the end. */
    public List<CurvePoint> trace(Corpus corpus, int every) {
        Curve curve = new Curve(every);
        learn(corpus, curve);
        return curve.points();
    }

    /** Returns the settings. */
    public Settings settings() {
        return memory.settings;
    }

    /** Returns the number of pairs learned. */
    public long pairs() {
        return memory.step.history.time;
    }

    /** Returns how many pairs given to {@link #learn(Pair)} were skipped for having no words. */
    public long skippedPairs() {
        return skippedPairs;
    }

    /** Returns the words heard, in order of first hearing. */
    public List<String> words() {
        return IntStream.range(Vocabulary.DUMMY + 1, memory.golds.size())
                .filter(memory.step.history::heard)
                .mapToObj(memory.encoder.words::get)
                .toList();
    }

    /** Returns the number of distinct features seen. */
    public int featureCount() {
        return memory.encoder.features.size();
    }

    /** Returns the number of word × feature associations held. */
    public int associationCount() {
        return memory.cells.end() - 1;
    }

    /** Returns the number of pairs that the word was in. */
    public long frequency(String word) {
        int id = queries.find(word);
        return id == Vocabulary.ABSENT ? 0 : memory.step.history.get(id, History.FREQUENCY);
    }

    /** Returns the first pair, counted from 1, that the word was in. */
    public OptionalLong firstHeard(String word) {
        int id = queries.find(word);
        return id == Vocabulary.ABSENT
                ? OptionalLong.empty()
                : OptionalLong.of(memory.step.history.get(id, History.FIRST_HEARD));
    }

    /** Returns the first of the word's pairs, counted from 1 among all pairs, after which its score was above θ. */
    public OptionalLong firstLearned(String word) {
        int id = queries.find(word);
        long time = id == Vocabulary.ABSENT ? Memory.NOT_YET : memory.firstLearned.getLong(id);
        return time == Memory.NOT_YET ? OptionalLong.empty() : OptionalLong.of(time);
    }

    /** Returns the gold meaning that a heard word is scored against. */
    public Optional<Meaning> goldMeaning(String word) {
        int id = queries.find(word);
        return Optional.ofNullable(id == Vocabulary.ABSENT ? null : memory.golds.get(id))
                .map(gold -> gold.meaning);
    }

    /** Returns A(w,f), which is 0 for a word and a feature that have not met. */
    public double association(String word, String feature) {
        return queries.association(queries.find(word), feature);
    }

    /** Returns every association above 0. */
    public Associations associations() {
        return Associations.of(memory, queries, words());
    }

    /** Returns p(f|w), which is 1/β for a word not yet heard. */
    public double probability(String word, String feature) {
        return queries.probability(queries.find(word), association(word, feature));
    }

    /** Returns at most this many of the features that the word has met, strongest first. */
    public List<LearnedFeature> strongestFeatures(String word, int limit) {
        if (limit < 0) {
            throw new InputException("the number of features must be at least 0, not " + limit);
        }
        int id = queries.find(word);
        if (id == Vocabulary.ABSENT || limit == 0) {
            return List.of();
        }
        PriorityQueue<LearnedFeature> kept = new PriorityQueue<>(STRONGEST_FIRST.reversed());
        memory.cells.forEach(id, (feature, cell) -> {
            double association = memory.step.store.association(cell, 0);
            if (kept.size() < limit || association >= kept.element().association()) {
                kept.add(new LearnedFeature(
                        memory.encoder.features.get(feature), association, queries.probability(id, association)));
                if (kept.size() > limit) {
                    kept.remove();
                }
            }
        });
        return kept.stream().sorted(STRONGEST_FIRST).toList();
    }

    /** Returns the cosine between the word's learned meaning and a referent. */
    public double similarity(String word, Referent referent) {
        return queries.similarity(queries.find(word), referent);
    }

    /** Returns the alignments that the rule would give this pair now, without learning from it or forgetting. */
    public Alignments align(Pair pair) {
        settings().checkScenes(pair.flat());
        List<String> words = pair.words().stream().distinct().toList();
        Stream<Referent> scene = pair.scene().stream();
        List<Referent> targets = (settings().rule().alignsFeatures()
                        ? scene.flatMap(referent -> referent.features().stream())
                                .map(Referent::of)
                        : scene)
                .distinct()
                .toList();
        double[] strengths = queries.evidence(words, targets);
        if (!pair.isEmpty()) {
            settings().rule().align(strengths, words.size() + (kind.dummy() ? 1 : 0), targets.size(), settings());
        }
        return new Alignments(words, targets, strengths);
    }

    /** Scores every heard word that has a gold meaning. */
    public Scores scores() {
        return Scores.of(List.of(queries.scorer), memory.encoder.words).get(0);
    }

    /** Returns an independent learner that knows the same. It copies arrays, and learns nothing again. */
    public Learner copy() {
        Learner copy = new Learner(memory.copy());
        copy.skippedPairs = skippedPairs;
        return copy;
    }

    /** Forgets everything but the settings and the lexicon. */
    public void reset() {
        memory = new Memory(memory.settings, memory.lexicon, memory.betaIsFixed);
        queries = new Queries(memory);
        skippedPairs = 0;
    }

    Memory memory() {
        return memory;
    }

    private Translation admit(Corpus corpus) {
        check(Arrays.asList(corpus.encoded.encoder.referents.toArray(new Referent[0])), corpus.hasFlatScenes());
        return new Translation(corpus.encoded, memory.encoder);
    }

    private void check(List<Referent> referents, boolean flat) {
        settings().checkScenes(flat);
        int unseen = memory.betaIsFixed ? memory.encoder.countUnseenFeatures(referents) : 0;
        if (unseen > 0) {
            settings().checkFeatures(featureCount() + unseen);
        }
    }

    private void limitCachedReferents() {
        if (memory.encoder.referents.size() > MOST_CACHED_REFERENTS) {
            memory.encoder.forgetReferents();
        }
    }

    private Plan learnEncoded() {
        Plan plan = planner.plan(encoded, kind, memory.encoder, memory.cells);
        memory.admitNewWords();
        return learnPlanned(locateGolds(plan), queries.scorer);
    }

    private Plan locateGolds(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            Gold gold = memory.golds.get(plan.word(w));
            if (gold != null) {
                gold.locate(plan.word(w), memory.encoder.features, memory.cells);
            }
        }
        return plan;
    }

    private Plan learnPlanned(Plan plan, Scorer scorer) {
        memory.step.learn(plan);
        for (int w = 0; w < plan.wordCount; w++) {
            int word = plan.word(w);
            if (memory.firstLearned.getLong(word) == Memory.NOT_YET && scorer.score(word) > theta) {
                memory.firstLearned.set(word, pairs());
            }
        }
        return plan;
    }
}
