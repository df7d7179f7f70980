package dev.wordlearn.cli;

import dev.wordlearn.InputException;
import dev.wordlearn.learner.LearnedFeature;
import dev.wordlearn.learner.Learner;
import dev.wordlearn.learner.Snapshot;
import dev.wordlearn.learner.WordScore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Shows what a saved learner takes words to mean, or with no word what made the snapshot.",
        footer = "%nExample:%n  wordlearn show learner.snapshot kitty ball:N")
final class ShowCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "SNAPSHOT", description = "A file from learn --save.")
    Path file = Path.of("");

    @Parameters(index = "1..*", paramLabel = "WORD", description = "With or without its tag.")
    List<String> words = new ArrayList<>();

    @Option(names = "--top", paramLabel = "N", description = "Features to show. Default: 15.")
    int top = 15;

    @Override
    public Integer call() {
        if (top < 1) {
            throw new InputException("--top must be at least 1, not " + top);
        }
        Snapshot snapshot = Snapshot.load(file);
        Learner learner = snapshot.learner();
        List<String> vocabulary = learner.words();
        if (words.isEmpty()) {
            out().printf(
                            "%,d pairs, %,d words, %,d features%n",
                            learner.pairs(), vocabulary.size(), learner.featureCount());
            learner.settings().asMap().forEach((name, value) -> out().printf("%-14s%s%n", name, value));
            snapshot.provenance().forEach((name, value) -> out().printf("%-14s%s%n", name, value));
        }
        List<WordScore> scores = learner.scores().byWord();
        List<String> unknown = new ArrayList<>();
        for (String typed : words) {
            List<String> matches = NearSpellings.matches(typed, vocabulary);
            matches.forEach(word -> show(learner, word, scores));
            if (matches.isEmpty()) {
                unknown.add(NearSpellings.unknown(typed, vocabulary));
            }
        }
        if (!unknown.isEmpty()) {
            throw InputException.in(
                    file,
                    String.join(
                            " It ",
                            unknown.stream()
                                    .map(text -> text.endsWith("?") ? text : text + ".")
                                    .toList()));
        }
        return 0;
    }

    private void show(Learner learner, String word, List<WordScore> scores) {
        List<LearnedFeature> features = learner.strongestFeatures(word, top);
        List<String> gold = learner.goldMeaning(word)
                .map(meaning -> meaning.referent().features())
                .orElse(List.of());
        out().printf("%s: frequency %d", word, learner.frequency(word));
        scores.stream()
                .filter(score -> score.word().equals(word))
                .forEach(score -> out().printf(", score %.3f", score.score()));
        learner.firstLearned(word).ifPresent(pair -> out().printf(", first learned at pair %d", pair));
        out().printf("%n  p(f|w)  gold  feature%n");
        for (LearnedFeature feature : features) {
            out().printf(
                            "  %.4f  %-4s  %s%n",
                            feature.probability(), gold.contains(feature.feature()) ? "yes" : "", feature.feature());
        }
        out().println();
    }
}
