package dev.wordlearn.cli;

import dev.wordlearn.internal.TaggedWords;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Matches what a person typed to a vocabulary whose words may have tags. */
final class NearSpellings {
    private static final int MOST_EDITS = 2;
    private static final LevenshteinDistance EDITS = new LevenshteinDistance(MOST_EDITS);

    private NearSpellings() {}

    /** Returns the word itself, or else all that differ from it only in case or by having a tag. */
    static List<String> matches(String typed, List<String> vocabulary) {
        return vocabulary.contains(typed)
                ? List.of(typed)
                : vocabulary.stream()
                        .filter(word ->
                                word.equalsIgnoreCase(typed) || bare(word).equalsIgnoreCase(typed))
                        .toList();
    }

    /** Words the refusal of an unknown word, with the nearest few. */
    static String unknown(String typed, List<String> vocabulary) {
        List<String> near = vocabulary.stream()
                .filter(word -> edits(typed, word) >= 0)
                .sorted(Comparator.comparingInt(word -> edits(typed, word)))
                .limit(5)
                .toList();
        return "has no word '" + typed + "'"
                + (near.isEmpty() ? "" : "; did you mean " + String.join(", ", near) + "?");
    }

    private static int edits(String typed, String word) {
        return EDITS.apply(bare(typed), bare(word));
    }

    private static String bare(String word) {
        return TaggedWords.untagged(word).toLowerCase(Locale.ROOT);
    }
}
