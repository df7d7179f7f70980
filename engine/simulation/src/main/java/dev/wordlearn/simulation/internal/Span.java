package dev.wordlearn.simulation.internal;

import dev.wordlearn.InputException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** One item of an axis: a single value, or a range that is never expanded. Immutable and thread-safe. */
public record Span(String single, double from, double to, int count, boolean logarithmic) implements Serializable {
    /** Rounding to this makes the middle of 0.1:0.5:5 exactly 0.3. */
    private static final MathContext DIGITS = new MathContext(15);

    static Span parse(String name, String text) {
        String[] parts = text.toLowerCase(Locale.ROOT).split(":", -1);
        if (parts.length == 1 && !text.isEmpty()) {
            return new Span(text, 0, 0, 1, false);
        }
        String what = "the range '" + text + "' of " + name.replace('_', '-');
        boolean logarithmic = parts.length == 4 && parts[3].equals("log");
        if (parts.length != 3 && !logarithmic) {
            throw new InputException(what + " must be a value, from:to:count or from:to:count:log");
        }
        Span span = new Span("", end(what, parts[0]), end(what, parts[1]), count(what, parts[2]), logarithmic);
        if (span.count < 1 || (span.count == 1 && span.from != span.to)) {
            throw new InputException(what + (span.count < 1 ? " is empty" : " has two ends but a count of 1"));
        }
        if (logarithmic && (span.from <= 0 || span.to <= 0)) {
            throw new InputException(what + " is logarithmic, so both ends must be above 0");
        }
        return span;
    }

    String value(int index) {
        if (!single.isEmpty()) {
            return single;
        }
        if (index == 0 || index == count - 1) {
            return Double.toString(index == 0 ? from : to);
        }
        double share = (double) index / (count - 1);
        double value = logarithmic
                ? StrictMath.pow(10, StrictMath.log10(from) + share * (StrictMath.log10(to) - StrictMath.log10(from)))
                : from + share * (to - from);
        return new BigDecimal(value, DIGITS).toString();
    }

    private static double end(String what, String text) {
        try {
            return new BigDecimal(text.strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw new InputException(what + " has an end that is not a number", e);
        }
    }

    private static int count(String what, String text) {
        try {
            return new BigDecimal(text.strip()).intValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            throw new InputException("the count in " + what + " must be a whole number, not '" + text + "'", e);
        }
    }
}
