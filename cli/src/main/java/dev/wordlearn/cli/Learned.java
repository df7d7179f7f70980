package dev.wordlearn.cli;

import com.fasterxml.jackson.databind.node.NullNode;
import dev.wordlearn.Version;
import dev.wordlearn.internal.files.CsvOutput;
import dev.wordlearn.internal.files.MetaFile;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.WordScore;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;

/** The result of {@code learn} from either engine, in each form that it is shown. */
record Learned(
        Settings settings,
        long pairs,
        int features,
        List<WordScore> words,
        Function<String, OptionalLong> firstLearned) {
    String summary(String source) {
        String heard = String.format(
                Locale.ROOT, "%s learned %,d %s of %s.", settings.rule(), pairs, pairs == 1 ? "pair" : "pairs", source);
        if (words.isEmpty()) {
            return heard + "\nNo word has a gold meaning, so there is no score.";
        }
        return String.format(
                Locale.ROOT,
                "%s%nwords               %d%nmean score          %.6f%nproportion learned  %.6f",
                heard,
                words.size(),
                meanScore(),
                proportionLearned());
    }

    Map<String, Object> asMap() {
        Map<String, Object> map = new LinkedHashMap<>(settings.asMap());
        map.put("pairs", pairs);
        map.put("words", words.size());
        map.put("mean_score", words.isEmpty() ? NullNode.instance : meanScore());
        map.put("proportion_learned", words.isEmpty() ? NullNode.instance : proportionLearned());
        map.put("wordlearn", Version.current());
        return map;
    }

    void writeScores(Path file, Map<String, Object> meta) {
        CsvOutput.write(file, List.of("word", "frequency", "score", "first_heard", "first_learned"), csv -> {
            for (WordScore word : words) {
                OptionalLong learned = firstLearned.apply(word.word());
                csv.row(
                        word.word(),
                        word.frequency(),
                        word.score(),
                        word.firstHeard(),
                        learned.isPresent() ? learned.getAsLong() : null);
            }
        });
        MetaFile.write(file, meta);
    }

    private double meanScore() {
        return words.stream().mapToDouble(WordScore::score).average().orElseThrow();
    }

    private double proportionLearned() {
        return (double) words.stream()
                        .filter(word -> word.score() > settings.theta())
                        .count()
                / words.size();
    }
}
