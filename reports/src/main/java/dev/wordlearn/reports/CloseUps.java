package dev.wordlearn.reports;

import dev.wordlearn.internal.TaggedWords;
import dev.wordlearn.internal.files.CsvOutput;
import dev.wordlearn.learner.Alignments;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.LearnedFeature;
import dev.wordlearn.learner.Learner;
import dev.wordlearn.learner.Meaning;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Referent;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.WordScore;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A learner for each rule, in file order, looked at closely: its alignments in a few pairs, and its words at the end. */
final class CloseUps {
    static final List<String> ALIGNMENT_COLUMNS = List.of("pair", "rule", "word", "frequency", "target", "alignment");
    static final List<String> WORD_COLUMNS =
            List.of("word", "frequency", "rule", "score", "strongest_features", "gold_features");

    private static final int EXAMPLES = 5;
    private static final int MOST_DRAWN = 24;
    private static final int FEATURES_SHOWN = 12;

    /** One pair, just before it is learned. Panels follow {@link Experiments#RULES}. */
    record Example(int pair, List<String> words, List<Long> frequencies, List<Panel> panels) {}

    record Panel(String rule, List<String> targets, double[][] strengths) {}

    /** Scores and features follow {@link Experiments#RULES}. */
    record Word(String word, long frequency, double[] scores, List<List<String>> strongest, List<String> gold) {}

    final List<Example> examples = new ArrayList<>();
    final List<Word> words = new ArrayList<>();

    private final Corpus corpus;
    private final List<Learner> learners;

    CloseUps(Corpus corpus, Settings settings) {
        this.corpus = corpus;
        learners = Experiments.RULES.stream()
                .map(rule -> new Learner(settings.withRule(rule).forCorpus(corpus), corpus.lexicon()))
                .toList();
        for (int index = 0; index < corpus.size(); index++) {
            Pair pair = corpus.pair(index);
            boolean due = index >= (long) corpus.size() * (examples.size() + 1) / (EXAMPLES + 1);
            if ((due && examples.size() < EXAMPLES && isTelling(pair))
                    || (examples.isEmpty() && index == corpus.size() - 1)) {
                examples.add(example(index, pair));
            }
            learners.forEach(learner -> learner.learn(pair));
        }
        collectWords();
    }

    void writeAlignments(CsvOutput csv) throws IOException {
        for (Example example : examples) {
            for (Panel panel : example.panels) {
                for (int w = 0; w < example.words.size(); w++) {
                    for (int t = 0; t < panel.targets.size(); t++) {
                        csv.row(
                                example.pair,
                                panel.rule,
                                example.words.get(w),
                                example.frequencies.get(w),
                                panel.targets.get(t),
                                panel.strengths[w][t]);
                    }
                }
            }
        }
    }

    void writeWords(CsvOutput csv) throws IOException {
        for (Word word : words) {
            for (int rule = 0; rule < learners.size(); rule++) {
                csv.row(
                        word.word,
                        word.frequency,
                        Experiments.RULES.get(rule),
                        word.scores[rule],
                        String.join(";", word.strongest.get(rule)),
                        String.join(";", word.gold));
            }
        }
    }

    /** The rules differ most on a new word among known ones, and the pair must be small enough to draw. */
    private boolean isTelling(Pair pair) {
        return pair.words().size() >= 3
                && pair.words().size() <= 4
                && pair.scene().stream()
                                .mapToInt(referent -> referent.features().size())
                                .sum()
                        <= MOST_DRAWN
                && pair.words().stream()
                                .filter(word -> learners.get(0).frequency(word) == 0)
                                .count()
                        == 1;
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
                index + 1, drawn, drawn.stream().map(learners.get(0)::frequency).toList(), panels);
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
