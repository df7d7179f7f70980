package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.corpora.internal.text.Tokens;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Restores from the main tier what a %mor lemma has lost of the word that was said. Thread-safe. */
final class Spelling {
    private static final char EN_DASH = '–';

    /** English tokens under which UD-style tiers file other words too. */
    private static final Set<String> AMBIGUOUS =
            Set.of("this:N", "this:DET", "that:N", "that:DET", "my:N", "your:N", "our:N", "their:N", "her:N");

    private static final Pattern DERIVATION =
            Pattern.compile("-(DIM|AGT|LY|Y|FULL?|ISH|ABLE|NESS|LESS|LIKE|AL|MENT|ION|IZE)(?![A-Za-z])");
    private static final Pattern CLITIC = Pattern.compile("(n't|'(s|ll|d|re|ve)?)$");
    private static final Pattern PLURAL = Pattern.compile("((?<=ss|sh)e)?s$");
    private static final Pattern DEGREE = Pattern.compile("i(er|est)$");

    private Spelling() {}

    /** Tells whether a legacy lemma with these suffixes is only the stem that the word derives from. */
    static boolean isDerived(String suffixes) {
        return suffixes.indexOf('-') >= 0 && DERIVATION.matcher(suffixes).find();
    }

    /** Tells whether the word that was said could change this token. */
    static boolean isInDoubt(String token, boolean legacy, boolean english) {
        return token.indexOf(EN_DASH) >= 0 || (english && !legacy && AMBIGUOUS.contains(token));
    }

    /**
     * Returns one of an item's tokens.
     *
     * @param spoken the item's word, or null where the tiers do not line up
     */
    static String of(MorItem item, int index, @Nullable String spoken, boolean english) {
        String token = item.tokens()[index];
        if (index == item.derived()) {
            return derived(item, token, spoken, english);
        }
        // A hyphen would start a suffix, so %mor writes a word's own as an en dash.
        if (token.indexOf(EN_DASH) >= 0 && (spoken == null || spoken.indexOf(EN_DASH) < 0)) {
            return token.replace(EN_DASH, '-');
        }
        if (spoken == null) {
            return token;
        }
        if (spoken.indexOf('_') >= 0 && token.startsWith(spoken.replace("_", "") + ":")) {
            return spoken + tag(token);
        }
        return english && AMBIGUOUS.contains(token) ? pronoun(token, spoken) : token;
    }

    private static String pronoun(String token, String spoken) {
        String word = withoutClitic(spoken);
        return switch (word) {
            case "these", "those", "mine", "yours", "ours", "theirs", "hers" -> word + tag(token);
            case "my", "your", "our", "their" -> word + ":DET";
            default -> token;
        };
    }

    /** Spells a derived word as it was said, less any English inflection, or else as stem-suffix. */
    private static String derived(MorItem item, String token, @Nullable String spoken, boolean english) {
        String word = "";
        if (spoken != null && english) {
            word = uninflected(withoutClitic(spoken), item.suffixes());
        } else if (spoken != null && item.tokens().length == 1) {
            word = spoken;
        }
        if (word.isEmpty()) {
            Matcher suffix = DERIVATION.matcher(item.suffixes());
            word = token.substring(0, token.lastIndexOf(':')) + (suffix.find() ? Tokens.lower(suffix.group()) : "");
        }
        return word + tag(token);
    }

    private static String withoutClitic(String word) {
        return word.indexOf('\'') < 0 ? word : CLITIC.matcher(word).replaceFirst("");
    }

    private static String uninflected(String word, String suffixes) {
        if (suffixes.contains("-PL")) {
            return suffixes.contains("-DIM") || !word.endsWith("ies")
                    ? PLURAL.matcher(word).replaceFirst("")
                    : word.substring(0, word.length() - "ies".length()) + "y";
        }
        return suffixes.contains("-CP") || suffixes.contains("-SP")
                ? DEGREE.matcher(word).replaceFirst("y")
                : word;
    }

    private static String tag(String token) {
        return token.substring(token.lastIndexOf(':'));
    }
}
