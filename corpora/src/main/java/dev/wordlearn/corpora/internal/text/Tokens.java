package dev.wordlearn.corpora.internal.text;

import dev.wordlearn.InputException;
import dev.wordlearn.Limits;
import dev.wordlearn.internal.TaggedWords;
import dev.wordlearn.internal.files.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** What all readers do to text, so that a word is spelled the same whichever file it came from. Thread-safe. */
public final class Tokens {
    private Tokens() {}

    /** Splits at spaces of any kind. */
    public static List<String> split(String text) {
        List<String> tokens = new ArrayList<>();
        for (int at = 0; at < text.length(); at++) {
            int start = at;
            while (at < text.length() && !Cell.isSpace(text.charAt(at))) {
                at++;
            }
            if (at > start) {
                tokens.add(Cell.composed(text.substring(start, at)));
            }
        }
        return tokens;
    }

    /** Tells whether a token is more than punctuation. */
    public static boolean hasLetterOrDigit(String token) {
        for (int at = 0; at < token.length(); at++) {
            if (Character.isLetterOrDigit(token.codePointAt(at))) {
                return true;
            }
        }
        return false;
    }

    public static String lower(String text) {
        return Cell.composed(text.toLowerCase(Locale.ROOT));
    }

    /** Returns the feature that stands for a word's own name, which holds no separator of the pairs format. */
    public static String ownName(String word) {
        return lower(TaggedWords.untagged(word)).replace(',', '_').replace(';', '_');
    }

    /** Gives the place in a file to a refusal that knows none, such as that of a pair past the {@link Limits}. */
    public static <T> T at(String file, long line, Supplier<T> work) {
        try {
            return work.get();
        } catch (InputException e) {
            throw placed(file, line, e);
        }
    }

    /** Returns a refusal with its place in a file. */
    public static InputException placed(String file, long line, InputException refusal) {
        return InputException.at(file, line, String.valueOf(refusal.getMessage()));
    }
}
