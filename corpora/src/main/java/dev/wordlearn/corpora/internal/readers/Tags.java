package dev.wordlearn.corpora.internal.readers;

import java.util.Map;
import java.util.Set;

/** Turns the tags of legacy %mor and of Universal Dependencies into the eleven of the paper's lexicon. */
final class Tags {
    // UD files every pronoun under its subject form, where legacy %mor and the lexicon keep the form that was said.
    private static final Map<String, String> OBJECT_FORMS =
            Map.of("i", "me", "we", "us", "he", "him", "she", "her", "they", "them");
    private static final Map<String, String> POSSESSIVE_FORMS =
            Map.of("i", "my", "we", "our", "you", "your", "he", "his", "she", "her", "it", "its", "they", "their");
    private static final Map<String, String> PLURAL_FORMS = Map.of("this", "these", "that", "those");
    private static final Set<String> POSSESSIVE_DETERMINERS = Set.copyOf(POSSESSIVE_FORMS.values());

    private Tags() {}

    /** Returns the token for a lower-cased legacy lemma and tag, or nothing for the possessive clitic. */
    static String legacy(String lemma, String tag) {
        int colon = tag.indexOf(':');
        String coarse = switch (colon < 0 ? tag : tag.substring(0, colon)) {
            case "poss" -> "";
            case "pro" -> tag.endsWith(":det") ? "DET" : "N";
            case "n", "rel" -> "N";
            case "v", "cop", "part" -> "V";
            case "aux", "mod" -> auxiliary(lemma);
            case "adj" -> "ADJ";
            case "adv", "post" -> "ADV";
            case "det", "qn", "art", "num" -> "DET";
            case "prep" -> "PREP";
            case "conj", "coord", "comp", "cmpl" -> "CONJ";
            case "neg" -> "NEG";
            case "inf" -> "INF";
            default -> "OTH";
        };
        return coarse.isEmpty() ? "" : lemma + ":" + coarse;
    }

    /**
     * Returns the token for a lower-cased UD lemma and tag, or nothing for punctuation and the possessive clitic.
     *
     * @param features as either %mor or CoNLL-U writes them
     */
    static String universal(String lemma, String tag, String features) {
        return switch (tag) {
            case "punct", "cm", "sym" -> "";
            case "noun", "propn" -> lemma + ":N";
            case "pron" -> pronoun(lemma, features);
            case "verb" -> lemma + ":V";
            case "aux" -> lemma + ":" + auxiliary(lemma);
            case "adj" -> lemma + ":ADJ";
            case "adv" -> lemma + ":ADV";
            case "det", "num" -> numbered(lemma, features) + ":DET";
            case "adp" -> lemma + ":PREP";
            case "cconj", "sconj" -> lemma + ":CONJ";
            case "part" -> particle(lemma);
            default -> lemma + ":OTH";
        };
    }

    /** The lexicon has be and have only as verbs. */
    private static String auxiliary(String lemma) {
        return lemma.equals("be") || lemma.equals("have") ? "V" : "AUX";
    }

    private static String particle(String lemma) {
        return switch (lemma) {
            case "s", "'s", "’s", "'" -> "";
            case "not", "n't" -> "not:NEG";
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
}
