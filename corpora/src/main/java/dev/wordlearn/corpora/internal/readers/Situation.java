package dev.wordlearn.corpora.internal.readers;

import java.util.regex.Pattern;

/**
 * What a file says about an utterance apart from its words. What it does not say is empty. Immutable and thread-safe.
 *
 * @param speaker the speaker's name or code
 * @param ageMonths the target child's age, or NaN
 * @param english false only where another language is declared
 */
public record Situation(String speaker, String role, TargetChild child, double ageMonths, boolean english) {
    /** Of a format that holds only words. */
    public static final Situation UNKNOWN = new Situation("", "", TargetChild.UNKNOWN, Double.NaN, true);

    private static final Pattern ENGLISH = Pattern.compile("(?i)(en|eng|english)([-_:].*)?");

    /** Tells whether a language's name or code, such as {@code eng} or {@code en-GB}, stands for English. */
    static boolean isEnglish(String language) {
        return ENGLISH.matcher(language).matches();
    }

    Situation inEnglish(boolean isEnglish) {
        return isEnglish == english ? this : new Situation(speaker, role, child, ageMonths, isEnglish);
    }
}
