package dev.wordlearn.reports;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers as pages show them, in any locale. CSV files keep every digit. */
final class Numbers {
    static final String MISSING = "–";

    private Numbers() {}

    static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String count(long number, String noun) {
        return count(number, noun, noun + "s");
    }

    static String count(long number, String singular, String plural) {
        return count(number) + " " + (number == 1 ? singular : plural);
    }

    static String fixed(double value, int decimals) {
        return Double.isNaN(value) ? MISSING : String.format(Locale.ROOT, "%." + decimals + "f", value);
    }

    static String score(double value) {
        return fixed(value, 3);
    }

    static String range(double lowest, double highest) {
        return Double.isNaN(lowest) ? MISSING : score(lowest) + "–" + score(highest);
    }

    /** Drops the digits that no figure can show, which would be most of a page's data. */
    static double plotted(double value) {
        return Math.rint(value * 1e4) / 1e4;
    }

    /** A parameter's value: {@code 20}, {@code 0.01}, {@code 5e-6}. */
    static String significant(double value, int digits) {
        BigDecimal rounded = BigDecimal.valueOf(value);
        if (value != Math.rint(value) || Math.abs(value) >= 1e7) {
            rounded = rounded.round(new MathContext(digits));
        }
        rounded = rounded.stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        return exponent >= -3 && exponent < 7
                ? rounded.toPlainString()
                : rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e" + exponent;
    }
}
