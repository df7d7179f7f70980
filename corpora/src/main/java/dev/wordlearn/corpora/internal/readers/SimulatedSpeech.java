package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.corpora.internal.lexicons.CommonWords;
import dev.wordlearn.corpora.internal.lexicons.CommonWords.Counted;
import dev.wordlearn.corpora.internal.text.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Draws utterances with the lengths, tags and word frequencies of Manchester mothers' speech. Words are drawn
 * independently and then put in a likely order, so the utterances have no sense.
 * Not thread-safe.
 */
public final class SimulatedSpeech {
    /** Percentages of lengths 1 to 11, and of 12 or more. */
    private static final double[] LENGTHS = cumulative(25.6, 11.6, 14.5, 12.6, 10.2, 7.6, 6.1, 4.3, 2.8, 1.7, 1.1, 1.8);

    private static final double CHANCE_OF_A_FURTHER_WORD = 0.6;

    private static final List<WordClass> CLASSES = loadClasses();
    private static final double[] ALONE =
            cumulative(CLASSES.stream().mapToDouble(WordClass::shareAlone).toArray());
    private static final double[] IN_COMPANY =
            cumulative(CLASSES.stream().mapToDouble(WordClass::share).toArray());

    // Its sequence is fixed by the Java specification, so a seed means the same everywhere.
    private final Random random;

    private record WordClass(double shareAlone, double share, List<String> words, double[] ranks) {}

    public SimulatedSpeech(long seed) {
        random = new Random(seed);
    }

    public List<String> next() {
        int length = 1 + draw(LENGTHS);
        while (length >= LENGTHS.length && length < 60 && random.nextDouble() < CHANCE_OF_A_FURTHER_WORD) {
            length++;
        }
        int[] classes = new int[length];
        for (int i = 0; i < length; i++) {
            classes[i] = draw(length == 1 ? ALONE : IN_COMPANY);
        }
        Arrays.sort(classes);
        List<String> words = new ArrayList<>(length);
        for (int index : classes) {
            words.add(CLASSES.get(index).words().get(draw(CLASSES.get(index).ranks())));
        }
        return words;
    }

    private int draw(double[] cumulative) {
        int found = Arrays.binarySearch(cumulative, random.nextDouble() * cumulative[cumulative.length - 1]);
        return found < 0 ? -found - 1 : found;
    }

    private static List<WordClass> loadClasses() {
        List<Counted> counted = CommonWords.ranked();
        List<WordClass> classes = new ArrayList<>();
        for (List<List<String>> row : Tables.rows("simulated-words.txt")) {
            String tag = row.get(0).get(0);
            double[] numbers =
                    row.get(1).stream().mapToDouble(Double::parseDouble).toArray();
            Set<String> names = new LinkedHashSet<>(row.get(3));
            Set<String> categories = Set.copyOf(row.get(2));
            for (Counted word : counted) {
                if (categories.contains(word.category())) {
                    names.add(word.lemma());
                }
            }
            double[] weights = new double[names.size()];
            Arrays.setAll(weights, rank -> StrictMath.pow(rank + 1 + numbers[2], -numbers[3]));
            List<String> words = names.stream().map(name -> name + ":" + tag).toList();
            classes.add(new WordClass(numbers[0], numbers[1], words, cumulative(weights)));
        }
        return classes;
    }

    private static double[] cumulative(double... weights) {
        double[] sums = weights.clone();
        for (int i = 1; i < sums.length; i++) {
            sums[i] += sums[i - 1];
        }
        return sums;
    }
}
