package dev.wordlearn.corpora.internal.readers;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Puts speech in the order in which it was said. Thread-safe. */
public final class Chronology {
    private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");

    private Chronology() {}

    /** Sorts paths folder by folder, in any case, and with numbers by their value: 1, 2, 10. */
    public static <T> List<T> byName(List<T> items, Function<T, String> name) {
        return items.stream()
                .map(item -> Map.entry(sortKey(name.apply(item)), item))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    /**
     * Sorts the items that have an age among their own places. Those whose age is NaN, and ties, stay as they are. Each
     * age is asked for once.
     */
    public static <T> List<T> byAge(List<T> items, ToDoubleFunction<T> age) {
        double[] ages = items.stream().mapToDouble(age).toArray();
        Iterator<Integer> sorted = IntStream.range(0, ages.length)
                .filter(at -> !Double.isNaN(ages[at]))
                .boxed()
                .sorted(Comparator.comparingDouble(at -> ages[at]))
                .iterator();
        return IntStream.range(0, ages.length)
                .mapToObj(at -> items.get(Double.isNaN(ages[at]) ? at : sorted.next()))
                .toList();
    }

    /**
     * The end of a folder's name, and then of a file's, sorts before whatever a longer name goes on with. A number is
     * led by its length, and the name as it is written settles a tie.
     */
    private static String sortKey(String name) {
        String ranked = name.toLowerCase(Locale.ROOT)
                .replace('\\', '/')
                .replace('/', '\1')
                .replace('.', '\2');
        return NUMBER.matcher(ranked)
                        .replaceAll(number -> Matcher.quoteReplacement(
                                "0" + (char) number.group(1).length() + number.group(1)))
                + '\0'
                + name;
    }
}
