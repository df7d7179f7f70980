package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.Cell;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the words of a CHAT main tier, which are those that %mor has an item for. Thread-safe. */
public final class MainTier {
    private static final int DEEPEST_NESTING = 100;

    private static final char BULLET = '\u0015';
    private static final char STRETCH = '↫';
    private static final Set<String> RETRACES = Set.of("/", "//", "///", "/-", "/?", "e");

    /** An overlap with its index; and a laugh or a yawn, unless the letter is part of a Greek word. */
    private static final Pattern MANNER =
            Pattern.compile("[⌈⌉⌊⌋]\\d?|(?<![\\p{IsGreek}&&[^ἩΫ]])[ἩΫ](?![\\p{IsGreek}&&[^ἩΫ]])");

    private final String text;
    private final List<String> words = new ArrayList<>();
    private final IntArrayList openGroups = new IntArrayList();

    /** Where the last word or group starts in {@link #words}: a bracketed code applies from there. */
    private int scope;

    private MainTier(String text) {
        this.text = text;
    }

    /** Returns the lower-cased words, or null if the brackets do not match. */
    public static @Nullable List<String> words(String tier) {
        MainTier parser = new MainTier(withoutSpans(tier, BULLET, " "));
        return parser.parse() ? parser.words : null;
    }

    /** Returns the language that a code such as {@code [- spa]} gives the utterance before its first word, or null. */
    static @Nullable String language(String tier) {
        for (int at = 0; at < tier.length() && !Character.isLetter(tier.charAt(at)); at++) {
            if (tier.charAt(at) == '[' && tier.startsWith("[-", at) && tier.indexOf(']', at) > 0) {
                return tier.substring(at + 2, tier.indexOf(']', at)).strip();
            }
        }
        return null;
    }

    /** Tells whether a lower-cased word stands for speech that was not made out or not written down. */
    static boolean isUnintelligible(String word) {
        return Cell.isUnintelligible(word) || word.equals("xx") || word.equals("yy");
    }

    private boolean parse() {
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '[') {
                int close = text.indexOf(']', at);
                if (close < 0) {
                    return false;
                }
                applyCode(text.substring(at + 1, close).strip());
                at = close;
            } else if (c == '<') {
                if (openGroups.size() == DEEPEST_NESTING) {
                    throw new InputException("angle brackets nest deeper than the limit of " + DEEPEST_NESTING);
                }
                openGroups.push(words.size());
            } else if (c == ']' || (c == '>' && openGroups.isEmpty())) {
                return false;
            } else if (c == '>') {
                scope = openGroups.popInt();
            } else if (!Cell.isSpace(c)) {
                int end = tokenEnd(at);
                scope = words.size();
                add(text.substring(at, end));
                at = end - 1;
            }
        }
        return openGroups.isEmpty();
    }

    private int tokenEnd(int start) {
        int end = text.startsWith("+<", start) ? start + 2 : start + 1;
        while (end < text.length() && !Cell.isSpace(text.charAt(end)) && "[]<>".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return end;
    }

    private void applyCode(String code) {
        boolean replaces = code.startsWith(":") && !code.startsWith("::");
        if (replaces || RETRACES.contains(code)) {
            words.subList(scope, words.size()).clear();
        }
        if (replaces) {
            Tokens.split(code.substring(1)).forEach(this::add);
        }
    }

    private void add(String written) {
        String token = withoutManner(written);
        int start = 0;
        while (start < token.length() && "“”\"‹°◉▁▔☺∆∇⁎∬§∮".indexOf(token.charAt(start)) >= 0) {
            start++;
        }
        // Fillers, fragments and events; terminators and linkers; words left unsaid.
        if (start == token.length() || "&+0".indexOf(token.charAt(start)) >= 0) {
            return;
        }
        String plain = withoutSpans(token, STRETCH, "");
        StringBuilder word = new StringBuilder(plain.length());
        boolean hasLetter = false;
        for (int i = 0; i < plain.length() && plain.charAt(i) != '@' && plain.charAt(i) != '$'; i++) {
            char c = plain.charAt(i) == '’' ? '\'' : plain.charAt(i);
            boolean letter = isLetter(c);
            hasLetter |= letter;
            if (letter || (Character.isDigit(c) && word.length() > 0) || "'_-–—".indexOf(c) >= 0) {
                word.append(c);
            } else if (Character.isDigit(c) && plain.charAt(0) != '(') {
                word.append(c);
                hasLetter = true;
            }
        }
        String lower = Tokens.lower(word.toString());
        if (hasLetter && !isUnintelligible(lower)) {
            words.add(lower);
        }
    }

    /** Cuts the marks of Conversation Analysis that would pass for a word's own digits or letters. */
    private static String withoutManner(String token) {
        for (int i = 0; i < token.length(); i++) {
            if (token.charAt(i) > '~') {
                return MANNER.matcher(token).replaceAll("");
            }
        }
        return token;
    }

    /** Stress marks are letters to Unicode, and prosody to CHAT. */
    private static boolean isLetter(char c) {
        int type = Character.getType(c);
        return (Character.isLetter(c) && c != 'ˈ' && c != 'ˌ')
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.SURROGATE;
    }

    /** Cuts everything from one mark to the next. A mark with no partner cuts to the end. */
    private static String withoutSpans(String text, char mark, String replacement) {
        if (text.indexOf(mark) < 0) {
            return text;
        }
        StringBuilder kept = new StringBuilder();
        boolean inside = false;
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == mark) {
                inside = !inside;
                kept.append(replacement);
            } else if (!inside) {
                kept.append(text.charAt(i));
            }
        }
        return kept.toString();
    }
}
