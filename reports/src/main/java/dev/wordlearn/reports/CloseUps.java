package dev.wordlearn.reports;

import dev.wordlearn.internal.TaggedWords;
import dev.wordlearn.learner.Alignments;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.LearnedFeature;
import dev.wordlearn.learner.Learner;
import dev.wordlearn.learner.Meaning;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Referent;
import dev.wordlearn.learner.Rule;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.WordScore;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A learner for each rule, in file order, looked at closely: its alignments in a few pairs, and its words at the end. */
final class CloseUps {
    static final List<String> ALIGNMENT_COLUMNS = List.of("pair", "rule", "word", "frequency", "target", "alignment");
    static final List<String> WORD_COLUMNS =
            List.of("word", "frequency", "rule", "score", "strongest_features", "gold_features");

    private static final int EXAMPLES = 5;
    private static final int MOST_DRAWN = 24;
    private static final int FEATURES_SHOWN = 12;

    /**
     * One pair, just before it is learned. Panels follow {@link Experiments#RULES}.
     *
     * @param referents for each word, the place in the scene of the referent that it means, or -1
     */
    record Example(int pair, List<String> words, List<Long> frequencies, List<Integer> referents, List<Panel> panels) {}

    record Panel(String rule, List<String> targets, double[][] strengths) {}

    /** Scores and features follow {@link Experiments#RULES}. */
    record Word(String word, long frequency, double[] scores, List<List<String>> strongest, List<String> gold) {}

    final Listener listener;

    /** The pair that word competition sorts out best comes first. The others are evenly spaced, whatever they show. */
    final List<Example> examples = new ArrayList<>();

    final List<Word> words = new ArrayList<>();

    /** How many short pairs had one new word. */
    int withNewWord;

    /** In how many of those word-comp gave it more than half of its own referent. */
    int wonByNewWord;

    private final Corpus corpus;
    private final Settings settings;
    private List<Learner> learners = List.of();

    CloseUps(Listener listener, Settings settings) {
        this.listener = listener;
        this.settings = settings;
        corpus = listener.corpus(Condition.ALL);
    }

    /** Learns the corpus, and keeps only what was seen: many children's learners would not fit the heap. */
    void look() {
        learners = Experiments.RULES.stream()
                .map(rule -> new Learner(settings.withRule(rule).check(corpus), corpus.lexicon()))
                .toList();
        Example clearest = null;
        double clearestShare = 0;
        for (int index = 0; index < corpus.size(); index++) {
            Pair pair = corpus.pair(index);
            if (isTelling(pair)) {
                double[] shares = ownShares(pair);
                withNewWord++;
                wonByNewWord += shares[pair.words().indexOf(newWords(pair).get(0))] > 0.5 ? 1 : 0;
                double least = Arrays.stream(shares).min().orElseThrow();
                if (least > clearestShare) {
                    clearestShare = least;
                    clearest = example(index, pair);
                }
                if (index >= (long) corpus.size() * (examples.size() + 1) / EXAMPLES) {
                    examples.add(example(index, pair));
                }
            } else if (clearest == null && examples.isEmpty() && index == corpus.size() - 1) {
                examples.add(example(index, pair));
            }
            learners.forEach(learner -> learner.learn(pair));
        }
        if (clearest != null) {
            int pair = clearest.pair;
            examples.removeIf(example -> example.pair == pair);
            examples.add(0, clearest);
        }
        collectWords();
        learners = List.of();
    }

    Stream<List<Object>> alignmentRows() {
        return examples.stream()
                .flatMap(example -> example.panels.stream().mapMulti((panel, rows) -> {
                    for (int w = 0; w < example.words.size(); w++) {
                        for (int t = 0; t < panel.targets.size(); t++) {
                            rows.accept(List.of(
                                    example.pair,
                                    panel.rule,
                                    example.words.get(w),
                                    example.frequencies.get(w),
                                    panel.targets.get(t),
                                    panel.strengths[w][t]));
                        }
                    }
                }));
    }

    Stream<List<Object>> wordRows() {
        return words.stream()
                .flatMap(word -> IntStream.range(0, Experiments.RULES.size())
                        .mapToObj(rule -> List.of(
                                word.word,
                                word.frequency,
                                Experiments.RULES.get(rule),
                                word.scores[rule],
                                String.join(";", word.strongest.get(rule)),
                                String.join(";", word.gold))));
    }

    /** The rules differ most on a new word among known ones, and the pair must be small enough to draw. */
    private boolean isTelling(Pair pair) {
        return pair.words().size() >= 3
                && pair.words().size() <= 4
                && newWords(pair).size() == 1
                && referentOf(newWords(pair).get(0), pair) >= 0
                && pair.scene().stream()
                                .mapToInt(referent -> referent.features().size())
                                .sum()
                        <= MOST_DRAWN;
    }

    private List<String> newWords(Pair pair) {
        return pair.words().stream()
                .filter(word -> learners.get(0).frequency(word) == 0)
                .toList();
    }

    private int referentOf(String word, Pair pair) {
        return corpus.lexicon()
                .meaning(word)
                .map(meaning -> pair.scene().indexOf(meaning.referent()))
                .orElse(-1);
    }

    /** Returns how much of its own referent each word gets under word-comp. */
    private double[] ownShares(Pair pair) {
        Alignments alignments =
                learners.get(Experiments.RULES.indexOf(Rule.WORD_COMP)).align(pair);
        return IntStream.range(0, pair.words().size())
                .mapToDouble(w -> {
                    int referent = referentOf(pair.words().get(w), pair);
                    return referent < 0 ? 0 : alignments.strength(w, referent);
                })
                .toArray();
    }

    private Example example(int index, Pair pair) {
        List<String> drawn = pair.words().stream().limit(MOST_DRAWN).toList();
        List<Panel> panels = new ArrayList<>();
        for (Learner learner : learners) {
            Alignments alignments = learner.align(pair);
            List<String> targets = alignments.targets().stream()
                    .limit(MOST_DRAWN)
                    .map(target -> learner.settings().rule().alignsFeatures()
                            ? target.features().get(0)
                            : name(target, pair))
                    .toList();
            double[][] strengths = IntStream.range(0, drawn.size())
                    .mapToObj(w -> IntStream.range(0, targets.size())
                            .mapToDouble(t -> alignments.strength(w, t))
                            .toArray())
                    .toArray(double[][]::new);
            panels.add(new Panel(learner.settings().rule().toString(), targets, strengths));
        }
        return new Example(
                index + 1,
                drawn,
                drawn.stream().map(learners.get(0)::frequency).toList(),
                drawn.stream().map(word -> referentOf(word, pair)).toList(),
                panels);
    }

    /** A referent goes by the word that means it, in capitals, or else by its features. */
    private String name(Referent referent, Pair pair) {
        return pair.words().stream()
                .filter(word -> corpus.lexicon()
                        .meaning(word)
                        .map(Meaning::referent)
                        .filter(referent::equals)
                        .isPresent())
                .findFirst()
                .map(word -> TaggedWords.untagged(word).toUpperCase(Locale.ROOT))
                .orElse(referent.toString());
    }

    /** A word has met hundreds of features, and the faint ones are no part of its meaning. */
    private static List<String> strongest(Learner learner, String word) {
        List<LearnedFeature> features = learner.strongestFeatures(word, FEATURES_SHOWN);
        return features.stream()
                .filter(feature -> feature.association() >= features.get(0).association() / 5)
                .map(LearnedFeature::feature)
                .toList();
    }

    private void collectWords() {
        List<List<WordScore>> byRule =
                learners.stream().map(learner -> learner.scores().byWord()).toList();
        for (int i = 0; i < byRule.get(0).size(); i++) {
            int index = i;
            WordScore word = byRule.get(0).get(i);
            words.add(new Word(
                    word.word(),
                    word.frequency(),
                    byRule.stream()
                            .mapToDouble(scores -> scores.get(index).score())
                            .toArray(),
                    learners.stream()
                            .map(learner -> strongest(learner, word.word()))
                            .toList(),
                    corpus.lexicon()
                            .meaning(word.word())
                            .orElseThrow()
                            .referent()
                            .features()));
        }
        words.sort(Comparator.comparingLong(word -> -word.frequency));
    }
}
