package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.corpora.internal.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One item of a %mor tier: a written word, with its clitics.
 *
 * @param tokens its lemmas with their tags
 * @param derived the index of a token whose lemma is only the stem that the word derives from, or -1
 * @param suffixes that token's suffixes
 */
record MorItem(Kind kind, List<String> tokens, int derived, String suffixes) {
    enum Kind {
        SAID,
        SILENT,
        MALFORMED
    }

    /** Punctuation, or a word that was not said: no word of the main tier lines up with it. */
    static final MorItem SILENT = new MorItem(Kind.SILENT, List.of(), -1, "");

    static final MorItem MALFORMED = new MorItem(Kind.MALFORMED, List.of(), -1, "");

    private static final Set<String> PUNCTUATION = Set.of("cm", "end", "beg", "bq", "eq", "bq2", "eq2", "punct");

    /** Where the two styles, or two transcribers, write the same speech differently. */
    private static final Map<String, List<String>> CONTRACTIONS = Map.of(
            "wanna", List.of("want:V", "to:INF"),
            "needta", List.of("need:V", "to:INF"),
            "sposta", List.of("suppose:V", "to:INF"),
            "gonna", List.of("go:V", "to:INF"),
            "hafta", List.of("have_to:AUX"),
            "gotta", List.of("got_to:AUX"),
            "genmod", List.of("would:AUX"));

    private static final Pattern DERIVATION =
            Pattern.compile("-(DIM|AGT|LY|Y|FULL?|ISH|ABLE|NESS|LESS|LIKE|AL|MENT|ION|IZE)(?![A-Za-z])");
    private static final Pattern CLITIC = Pattern.compile("(n't|'(s|ll|d|re|ve)?)$");
    private static final Pattern PLURAL = Pattern.compile("((?<=ss|sh)e)?s$");
    private static final Pattern DEGREE = Pattern.compile("i(er|est)$");

    static MorItem parse(String item, boolean legacy) {
        if (item.indexOf('|') < 0) {
            return item.chars().anyMatch(Character::isLetter) ? MALFORMED : SILENT;
        }
        String first = legacy && item.indexOf('^') > 0 ? item.substring(0, item.indexOf('^')) : item;
        List<String> tokens = new ArrayList<>();
        int derived = -1;
        String suffixes = "";
        boolean said = false;
        for (String part : first.split("[~$]", -1)) {
            int bar = part.indexOf('|');
            if (bar <= 0 || bar == part.length() - 1) {
                return MALFORMED;
            }
            String tag = Tokens.lower(part.substring(0, bar));
            String body = part.substring(bar + 1);
            // The 0 of a participle marks a missing auxiliary: the word itself is said.
            if (PUNCTUATION.contains(tag) || (tag.startsWith("0") && !tag.equals("0part")) || body.startsWith("0")) {
                continue;
            }
            said = true;
            String token = legacy ? legacyToken(tag.replaceFirst("^0", ""), body) : universalToken(tag, body);
            if (token.startsWith(":")) {
                return MALFORMED;
            }
            if (legacy && DERIVATION.matcher(body).find()) {
                derived = tokens.size();
                suffixes = body;
            }
            if (!token.isEmpty() && !token.startsWith("xxx:")) {
                tokens.addAll(CONTRACTIONS.getOrDefault(token.substring(0, token.lastIndexOf(':')), List.of(token)));
            }
        }
        return said
                ? new MorItem(Kind.SAID, List.copyOf(tokens), derived < tokens.size() ? derived : -1, suffixes)
                : SILENT;
    }

    /** Returns the derived token, spelled as it was said less any inflection, or else as stem-suffix. */
    String derivedToken(@Nullable String spoken) {
        String token = tokens.get(derived);
        int colon = token.lastIndexOf(':');
        if (spoken != null) {
            String word = uninflected(CLITIC.matcher(spoken).replaceFirst(""));
            if (!word.isEmpty()) {
                return word + token.substring(colon);
            }
        }
        Matcher suffix = DERIVATION.matcher(suffixes);
        return token.substring(0, colon) + (suffix.find() ? Tokens.lower(suffix.group()) : "") + token.substring(colon);
    }

    private String uninflected(String word) {
        if (suffixes.contains("-PL")) {
            return suffixes.contains("-DIM") || !word.endsWith("ies")
                    ? PLURAL.matcher(word).replaceFirst("")
                    : word.substring(0, word.length() - "ies".length()) + "y";
        }
        return suffixes.contains("-CP") || suffixes.contains("-SP")
                ? DEGREE.matcher(word).replaceFirst("y")
                : word;
    }

    /** Prefixes stand before the tag, and a compound's parts after it: {@code un#v|do}, {@code n|+n|snow+n|man}. */
    private static String legacyToken(String tag, String body) {
        int prefixEnd = tag.lastIndexOf('#') + 1;
        StringBuilder lemma = new StringBuilder(tag.substring(0, prefixEnd).replace("#", ""));
        for (String part : body.split("\\+", -1)) {
            int bar = part.indexOf('|');
            lemma.append(part, 0, part.lastIndexOf('#', Math.max(bar, 0)) + 1);
            int end = bar + 1;
            while (end < part.length() && "-&=".indexOf(part.charAt(end)) < 0) {
                end++;
            }
            lemma.append(part, bar + 1, end);
        }
        return Tags.legacy(Tokens.lower(lemma.toString().replace("#", "")), tag.substring(prefixEnd));
    }

    private static String universalToken(String tag, String body) {
        int end = body.indexOf('-', 1) < 0 ? body.length() : body.indexOf('-', 1);
        return Tags.universal(Tokens.lower(body.substring(0, end)), tag, body.substring(end));
    }
}
