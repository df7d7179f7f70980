package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.LineReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the format {@code text}: a sentence is a line, or a paragraph between blank lines. Not thread-safe. */
public final class TextReader implements UtteranceReader {
    /** A text with no line ends still streams: it is cut this often. */
    private static final int LONGEST_SENTENCE = 100_000;

    private final LineReader lines;
    private final Situation situation;
    private final boolean paragraphs;
    private String text = "";
    private int at;

    public TextReader(LineReader lines, Situation situation, boolean paragraphs) {
        this.situation = situation;
        this.lines = lines.wrapping();
        this.paragraphs = paragraphs;
    }

    @Override
    public @Nullable Utterance next() {
        List<String> words = new ArrayList<>();
        long first = lines.number();
        while (words.size() < LONGEST_SENTENCE) {
            if (at < text.length()) {
                first = words.isEmpty() ? lines.number() : first;
                at = takeWord(text, at, words);
            } else if ((!words.isEmpty() && (!paragraphs || text.isBlank())) || !lines.next()) {
                break;
            } else {
                text = Tokens.lower(lines.text());
                at = 0;
            }
        }
        return words.isEmpty() ? null : Utterance.of(first, situation, words);
    }

    /** Returns the words of a line of prose. */
    public static List<String> words(String line) {
        String lower = Tokens.lower(line);
        List<String> words = new ArrayList<>();
        for (int next = 0; next < lower.length(); ) {
            next = takeWord(lower, next, words);
        }
        return words;
    }

    /** Takes the word that starts here, if one does, and returns where the next could start. */
    private static int takeWord(String text, int start, List<String> words) {
        int at = start;
        while (at < text.length() && isInWord(text.codePointAt(at))) {
            at += Character.charCount(text.codePointAt(at));
        }
        String word = text.substring(start, at);
        // The joiners and marks inside an emoji are no word by themselves.
        if (Tokens.hasLetterOrDigit(word)) {
            words.add(word);
        }
        return at + 1;
    }

    /** Many scripts write vowels as marks, and Persian has joiners inside words. */
    private static boolean isInWord(int c) {
        if (c < 0x80) {
            return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
        }
        int type = Character.getType(c);
        return Character.isLetterOrDigit(c)
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || c == '\u200C'
                || c == '\u200D';
    }
}
