package dev.wordlearn.internal;

/** Splits a word such as {@code baby:N} into its name and its tag. {@code 10:30} has no tag. Thread-safe. */
public final class TaggedWords {
    private TaggedWords() {}

    /** Returns the word without its tag. */
    public static String untagged(String word) {
        return word.substring(0, tagStart(word));
    }

    /** Returns the tag with no colon, or the empty string. */
    public static String tag(String word) {
        return word.substring(Math.min(tagStart(word) + 1, word.length()));
    }

    private static int tagStart(String word) {
        int colon = word.lastIndexOf(':');
        return colon > 0 && colon < word.length() - 1 && Character.isLetter(word.charAt(colon + 1))
                ? colon
                : word.length();
    }
}
