package dev.wordlearn.learner;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/** What has been heard and seen, and when. No parameter affects it, so learners in lanes share one. */
final class History {
    static final int FREQUENCY = 0;
    static final int FIRST_HEARD = 1;
    static final int LAST_HEARD = 2;

    /** How many features had been seen by the end of the word's last pair: the authors' |M(w)|. */
    static final int FEATURES_KNOWN = 3;

    static final int FIELDS = 4;

    /** The number of pairs learned. */
    long time;

    long[] words = {};

    // Kept only for the authors' arithmetic: each feature's place in order of first appearance, from 1.
    private int[] rank = {};
    private int featuresSeen;
    private int[] newInGroup = {};

    void reserve(int wordCount, int featureCount) {
        words = LongArrays.grow(words, wordCount * FIELDS);
        rank = IntArrays.grow(rank, featureCount);
    }

    void clear() {
        time = 0;
        featuresSeen = 0;
        Arrays.fill(words, 0);
        Arrays.fill(rank, 0);
    }

    long get(int word, int field) {
        return words[word * FIELDS + field];
    }

    boolean heard(int word) {
        return get(word, FREQUENCY) > 0;
    }

    void record(Plan plan) {
        time++;
        for (int w = 0; w < plan.wordCount; w++) {
            hear(plan.word(w));
        }
    }

    /** Notes a word of the pair at the present {@link #time}. */
    void hear(int word) {
        int at = word * FIELDS;
        if (words[at + FREQUENCY]++ == 0) {
            words[at + FIRST_HEARD] = time;
        }
        words[at + LAST_HEARD] = time;
        words[at + FEATURES_KNOWN] = featuresSeen;
    }

    /** Returns the factor on a word's gains in the pair that is about to be recorded. */
    double novelty(int word, Settings settings) {
        return settings.novelty().isPresent() && heard(word)
                ? 1
                        - Math.pow(
                                (double) (time + 2 - get(word, LAST_HEARD)),
                                -settings.novelty().getAsDouble())
                : 1;
    }

    /** Notes a feature as seen, and returns its rank. */
    int see(int feature) {
        if (rank[feature] == 0) {
            rank[feature] = ++featuresSeen;
        }
        return rank[feature];
    }

    /** Tells whether a feature is in M(w). */
    boolean knows(int word, int feature) {
        return rank[feature] != 0 && rank[feature] <= get(word, FEATURES_KNOWN);
    }

    /** Notes a scene's features as seen, and returns the highest rank among them. */
    int seeScene(Plan plan) {
        int newest = 0;
        for (int at = plan.features; at < plan.owners; at++) {
            newest = Math.max(newest, see(plan.code[at]));
        }
        return newest;
    }

    /** Sees the scene's features, and writes |M(w) ∪ r| at {@code w * referents + r}. */
    void measureUnions(Plan plan, double[] unions) {
        int newest = seeScene(plan);
        int referents = plan.referentCount;
        for (int w = 0; w < plan.wordCount; w++) {
            long known = get(plan.word(w), FEATURES_KNOWN);
            Arrays.fill(unions, w * referents, (w + 1) * referents, (double) known);
            if (newest > known) {
                addUnknownFeatures(plan, known, unions, w * referents);
            }
        }
    }

    History copy() {
        History copy = new History();
        copy.time = time;
        copy.words = words.clone();
        copy.rank = rank.clone();
        copy.featuresSeen = featuresSeen;
        return copy;
    }

    private void addUnknownFeatures(Plan plan, long known, double[] unions, int row) {
        int[] code = plan.code;
        newInGroup = IntArrays.grow(newInGroup, plan.groupCount);
        int at = plan.features;
        for (int group = 0; group < plan.groupCount; group++) {
            int unknown = 0;
            for (int end = at + plan.groupSize(group); at < end; at++) {
                unknown += rank[code[at]] > known ? 1 : 0;
            }
            newInGroup[group] = unknown;
        }
        for (int r = 0; r < plan.referentCount; r++) {
            unions[row + r] += newInGroup[r];
        }
        for (int m = plan.memberships; m < plan.end; m += 2) {
            unions[row + code[m + 1]] += newInGroup[code[m]];
        }
    }
}
