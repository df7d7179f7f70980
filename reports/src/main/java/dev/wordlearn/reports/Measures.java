package dev.wordlearn.reports;

import dev.wordlearn.internal.TaggedWords;
import dev.wordlearn.learner.CurvePoint;
import dev.wordlearn.learner.Outcome;
import dev.wordlearn.learner.WordScore;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What the figures need of one run: the mean score of each group of words, and the learning curve. */
record Measures(Map<String, DoubleSummaryStatistics> groups, double proportionLearned, List<CurvePoint> curve) {
    static final String ALL = "all";
    static final String RARE = "frequency below 5";
    static final String COMMON = "frequency above 10";
    static final String TAG = "tag ";

    static Measures of(Outcome outcome) {
        Map<String, DoubleSummaryStatistics> groups = new TreeMap<>();
        for (WordScore word : outcome.scores().byWord()) {
            String frequency = word.frequency() < 5 ? RARE : word.frequency() > 10 ? COMMON : "frequency 5 to 10";
            for (String group : List.of(ALL, frequency, TAG + tag(word.word()))) {
                groups.computeIfAbsent(group, key -> new DoubleSummaryStatistics())
                        .accept(word.score());
            }
        }
        return new Measures(
                groups, groups.isEmpty() ? Double.NaN : outcome.scores().proportionLearned(), outcome.curve());
    }

    long words(String group) {
        DoubleSummaryStatistics scores = groups.get(group);
        return scores == null ? 0 : scores.getCount();
    }

    /** Returns NaN for a group with no words. */
    double mean(String group) {
        DoubleSummaryStatistics scores = groups.get(group);
        return scores == null ? Double.NaN : scores.getAverage();
    }

    private static String tag(String word) {
        String tag = TaggedWords.tag(word);
        return tag.isEmpty() ? "untagged" : tag;
    }
}
