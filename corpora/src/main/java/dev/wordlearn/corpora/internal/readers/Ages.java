package dev.wordlearn.corpora.internal.readers;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads children's ages, as months. An age that is not given, or cannot be read, is NaN. Thread-safe. */
final class Ages {
    private static final double DAYS_PER_MONTH = 365.25 / 12;
    private static final Pattern CHAT = Pattern.compile("(\\d{1,2});(?:(0?\\d|1[0-2])(?:[.;](\\d{1,2})?)?)?");
    private static final Pattern MONTHS = Pattern.compile("\\+?\\d{1,4}([.,]\\d{1,30})?([eE][+-]?0{0,2}[0-2])?");
    private static final Pattern NOT_GIVEN = Pattern.compile("(?i)|na|n/a|#n/a|nan|null|none|unknown|[-_?.]");

    private Ages() {}

    /** Reads years;months.days, of which the last two may be left off. */
    static double ofChat(String text) {
        Matcher age = CHAT.matcher(text);
        return age.matches() ? 12 * part(age, 1) + part(age, 2) + part(age, 3) / DAYS_PER_MONTH : Double.NaN;
    }

    /** Reads a number of months, or an age as CHAT writes it. */
    static double of(String text) {
        // Keyboards for Chinese and Japanese type wide digits.
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
        return MONTHS.matcher(plain).matches() ? Double.parseDouble(plain.replace(',', '.')) : ofChat(plain);
    }

    /** Tells whether this is how people and programs write a missing value. */
    static boolean isNotGiven(String text) {
        return NOT_GIVEN.matcher(text).matches();
    }

    private static int part(Matcher age, int group) {
        String digits = age.group(group);
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
