package dev.wordlearn.corpora;

import dev.wordlearn.corpora.internal.readers.Chronology;
import dev.wordlearn.learner.Pair;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Keeps all the pairs of a reading until it is known which child heard each, and when. Not thread-safe. */
final class ChildSpeech {
    private final List<Pair> pairs = new ArrayList<>();
    private final IntArrayList originOfPair = new IntArrayList();

    /** The pairs from {@code start} up to {@code end}, which one child heard at one age. */
    record Stretch(int start, int end, double ageMonths) {}

    void add(Pair pair, int origin) {
        pairs.add(pair);
        originOfPair.add(origin);
    }

    /** Returns each child's speech in order of age, and the children in the order in which they were first met. */
    Map<String, List<Stretch>> byChild(List<Origin> origins) {
        Map<String, List<Stretch>> byChild = new LinkedHashMap<>();
        for (int start = 0, end = 0; start < pairs.size(); start = end) {
            Origin first = origins.get(originOfPair.getInt(start));
            while (end < pairs.size() && isSameOccasion(first, origins.get(originOfPair.getInt(end)))) {
                end++;
            }
            byChild.computeIfAbsent(first.child(), child -> new ArrayList<>())
                    .add(new Stretch(start, end, first.ageMonths()));
        }
        byChild.replaceAll((child, stretches) -> Chronology.byAge(stretches, Stretch::ageMonths));
        return byChild;
    }

    /** Offers pairs while they are wanted, and tells whether any was English. Threads may call it at once. */
    boolean offer(List<Stretch> stretches, Selector selector, Origins origins) {
        boolean english = false;
        for (Stretch stretch : stretches) {
            for (int pair = stretch.start; pair < stretch.end; pair++) {
                int origin = originOfPair.getInt(pair);
                english |= origins.isEnglish(origin);
                if (!selector.offer(pairs.get(pair), origin)) {
                    return english;
                }
            }
        }
        return english;
    }

    private static boolean isSameOccasion(Origin first, Origin second) {
        return first.file().equals(second.file())
                && first.child().equals(second.child())
                && Double.compare(first.ageMonths(), second.ageMonths()) == 0;
    }
}
