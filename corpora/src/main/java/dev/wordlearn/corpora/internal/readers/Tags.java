package dev.wordlearn.corpora.internal.readers;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Turns the tags of legacy %mor and of Universal Dependencies into the eleven of the paper's lexicon. Lemmas and tags
 * arrive in lower case. Thread-safe.
 */
final class Tags {
    private static final Map<String, String> UNIVERSAL = table(
            "N noun propn pron",
            "V verb",
            "AUX aux",
            "ADJ adj",
            "ADV adv",
            "DET det num",
            "PREP adp",
            "CONJ cconj sconj",
            // With the codes of special forms, such as o for onomatopoeia, which %mor writes as tags.
            "OTH part intj x sym l2 b c f o p q wp");

    /** By what precedes a tag's first colon. Some grammars tag a verb by its form. */
    private static final Map<String, String> LEGACY = table(
            "N n pro rel",
            "V v cop part ger imp vimp vinf vger vpart vpas vpres vpret vpfut vsub",
            "AUX aux mod",
            "ADJ adj",
            "ADV adv post",
            "DET det qn art num",
            "PREP prep preart prepart",
            "CONJ conj coord comp cmpl",
            "NEG neg",
            "INF inf",
            "OTH co on int chi wplay meta bab sing l2 neo phon fam uni dia test pm none pfx poss fil unk ptl cl class"
                    + " sfp asp");

    /** The words that mark an infinitive, which share their tag with Romance verbs in the infinitive. */
    private static final Set<String> INFINITIVE_MARKERS = Set.of("to", "zu", "te", "at", "att", "å", "að");

    // UD files every pronoun under its subject form, where legacy %mor and the lexicon keep the form that was said.
    private static final Map<String, String> OBJECT_FORMS =
            Map.of("i", "me", "we", "us", "he", "him", "she", "her", "they", "them");
    private static final Map<String, String> POSSESSIVE_FORMS =
            Map.of("i", "my", "we", "our", "you", "your", "he", "his", "she", "her", "it", "its", "they", "their");
    private static final Map<String, String> PLURAL_FORMS = Map.of("this", "these", "that", "those");
    private static final Set<String> POSSESSIVE_DETERMINERS = Set.copyOf(POSSESSIVE_FORMS.values());

    private Tags() {}

    static boolean isKnown(String tag) {
        return UNIVERSAL.containsKey(tag) || LEGACY.containsKey(head(tag));
    }

    static boolean isOnlyLegacy(String tag) {
        return !UNIVERSAL.containsKey(tag) && LEGACY.containsKey(head(tag));
    }

    /** Special forms are written alike in both styles, and have short codes. */
    static boolean isOnlyUniversal(String tag) {
        return tag.length() > 2 && UNIVERSAL.containsKey(tag) && !LEGACY.containsKey(tag);
    }

    /** Returns the token for a legacy lemma and tag, or nothing for the English possessive clitic. */
    static String legacy(String lemma, String tag, boolean english) {
        String head = head(tag);
        String coarse = LEGACY.getOrDefault(head, UNIVERSAL.getOrDefault(head, "OTH"));
        if (english && head.equals("poss")) {
            return "";
        } else if (coarse.equals("AUX") || tag.startsWith("v:aux") || tag.startsWith("v:mod")) {
            coarse = auxiliary(lemma, english);
        } else if (head.equals("pro") && tag.endsWith(":det")) {
            coarse = "DET";
        } else if (head.equals("inf") && !english && !INFINITIVE_MARKERS.contains(lemma)) {
            coarse = "V";
        }
        return lemma + ":" + coarse;
    }

    /**
     * Returns the token for a UD lemma and tag, or nothing for a symbol and the English possessive clitic.
     *
     * @param features as either %mor or CoNLL-U writes them
     */
    static String universal(String lemma, String tag, String features, boolean english) {
        if (tag.equals("sym")) {
            return "";
        }
        if (english && (lemma.equals("not") || lemma.equals("n't"))) {
            return "not:NEG";
        }
        if (negates(tag, features)) {
            return lemma + ":NEG";
        }
        String token = lemma + ":" + UNIVERSAL.getOrDefault(tag, "OTH");
        if (!english) {
            return tag.equals("part") && features.contains("PartType=Inf") ? lemma + ":INF" : token;
        }
        return switch (tag) {
            case "pron" -> pronoun(lemma, features);
            case "aux" -> lemma + ":" + auxiliary(lemma, true);
            case "det", "num" -> numbered(lemma, features) + ":DET";
            case "part" -> particle(lemma);
            default -> token;
        };
    }

    /**
     * Polarity=Neg marks a function word that negates, and also the negated form of a word that inflects, whose lemma
     * is positive. %mor writes only the value, which it shares with the PronType of never and nothing.
     */
    private static boolean negates(String tag, String features) {
        boolean negative = features.contains("Polarity=Neg");
        return switch (tag) {
            case "part" -> negative || features.contains("-Neg");
            case "det", "cconj", "sconj", "adp", "pron" -> negative;
            case "adv" -> negative && !features.contains("Degree=");
            case "aux" -> negative && !features.contains("Tense=");
            default -> false;
        };
    }

    /** The lexicon has be and have only as verbs. */
    private static String auxiliary(String lemma, boolean english) {
        return english && (lemma.equals("be") || lemma.equals("have")) ? "V" : "AUX";
    }

    private static String particle(String lemma) {
        return switch (lemma) {
            case "s", "'s", "’s" -> "";
            case "to", "na", "ta" -> "to:INF";
            default -> lemma + ":OTH";
        };
    }

    private static String pronoun(String lemma, String features) {
        String form = lemma;
        if (features.contains("Acc")) {
            form = OBJECT_FORMS.getOrDefault(lemma, lemma);
        } else if (features.contains("Gen") || features.contains("Poss")) {
            form = POSSESSIVE_FORMS.getOrDefault(lemma, lemma);
            if (POSSESSIVE_DETERMINERS.contains(form)) {
                return form + ":DET";
            }
        }
        return form.equals("there") ? "there:ADV" : numbered(form, features) + ":N";
    }

    private static String numbered(String lemma, String features) {
        return features.contains("Plur") || features.contains("-P1") ? PLURAL_FORMS.getOrDefault(lemma, lemma) : lemma;
    }

    private static String head(String tag) {
        int colon = tag.indexOf(':');
        return colon < 0 ? tag : tag.substring(0, colon);
    }

    /** Each row is one of our tags, and then those that become it. */
    private static Map<String, String> table(String... rows) {
        Map<String, String> table = new HashMap<>();
        for (String row : rows) {
            String[] tags = row.split(" ", -1);
            for (int i = 1; i < tags.length; i++) {
                table.put(tags[i], tags[0]);
            }
        }
        return table;
    }
}
