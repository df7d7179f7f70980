package dev.wordlearn.corpora.internal.readers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Puts speech in the order in which it was said. Thread-safe. */
public final class Chronology {
    /** Orders paths folder by folder, in any case, and with numbers by their value: 1, 2, 10. */
    public static final Comparator<String> BY_NAME = Comparator.<String, String>comparing(
                    name -> name, Chronology::compare)
            .thenComparing(name -> name);

    private Chronology() {}

    /** Sorts the items that have an age among their own places. Those whose age is NaN, and ties, stay as they are. */
    public static <T> List<T> byAge(List<T> items, ToDoubleFunction<T> age) {
        Iterator<T> sorted = items.stream()
                .filter(item -> !Double.isNaN(age.applyAsDouble(item)))
                .sorted(Comparator.comparingDouble(age))
                .iterator();
        List<T> ordered = new ArrayList<>(items.size());
        for (T item : items) {
            ordered.add(Double.isNaN(age.applyAsDouble(item)) ? item : sorted.next());
        }
        return ordered;
    }

    private static int compare(String first, String second) {
        int i = 0;
        int j = 0;
        while (i < first.length() && j < second.length()) {
            int order;
            if (isDigit(first, i) && isDigit(second, j)) {
                String left = number(first, i);
                String right = number(second, j);
                int width = Math.max(left.length(), right.length());
                order = padded(left, width).compareTo(padded(right, width));
                i += left.length();
                j += right.length();
            } else {
                order = rank(first.charAt(i++)) - rank(second.charAt(j++));
            }
            if (order != 0) {
                return order;
            }
        }
        return (first.length() - i) - (second.length() - j);
    }

    /** The end of a folder's name, and then of a file's, sorts before whatever a longer name goes on with. */
    private static int rank(char c) {
        return c == '/' || c == '\\' ? -2 : c == '.' ? -1 : Character.toLowerCase(c);
    }

    private static boolean isDigit(String text, int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private static String number(String text, int start) {
        int end = start;
        while (isDigit(text, end)) {
            end++;
        }
        return text.substring(start, end);
    }

    private static String padded(String digits, int width) {
        return digits.length() == width ? digits : "0".repeat(width - digits.length()) + digits;
    }
}
