package dev.wordlearn.corpora.internal.lexicons;

import java.util.ArrayList;
import java.util.List;

/** WordNet's four parts of speech, each with its files and the endings that morphy(7WN) detaches. Thread-safe. */
@SuppressWarnings("ImmutableEnumChecker") // The files only load once.
enum PartOfSpeech {
    NOUN(
            "noun", 'n', "s", "", "ses", "s", "xes", "x", "zes", "z", "ches", "ch", "shes", "sh", "men", "man", "ies",
            "y"),
    VERB("verb", 'v', "s", "", "ies", "y", "es", "e", "es", "", "ed", "e", "ed", "", "ing", "e", "ing", ""),
    ADJECTIVE("adj", 'a', "er", "", "est", "", "er", "e", "est", "e"),
    ADVERB("adv", 'r');

    final char letter;
    final WordNetFile index;
    final WordNetFile data;
    private final WordNetFile exceptions;

    /** Each ending, and then what takes its place. */
    private final String[] endings;

    PartOfSpeech(String name, char letter, String... endings) {
        this.letter = letter;
        this.endings = endings;
        index = new WordNetFile("index.".concat(name));
        data = new WordNetFile("data.".concat(name));
        exceptions = new WordNetFile(name.concat(".exc"));
    }

    /** Takes the letter of a synset or a pointer, where s is an adjective that is no cluster's head. */
    static PartOfSpeech of(char letter) {
        return switch (letter) {
            case 'n' -> NOUN;
            case 'v' -> VERB;
            case 'r' -> ADVERB;
            default -> ADJECTIVE;
        };
    }

    /** The nouns' data comes first, since it takes as long as all the rest. */
    static void unpackAll() {
        for (PartOfSpeech part : values()) {
            part.data.bytes();
            part.index.bytes();
        }
    }

    /** Returns the offsets of a lemma's synsets, the commonest sense first. */
    int[] senses(String lemma) {
        String[] fields = index.fieldsOf(lemma);
        int[] offsets = new int[fields.length == 0 ? 0 : Integer.parseInt(fields[2])];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = Integer.parseInt(fields[fields.length - offsets.length + i]);
        }
        return offsets;
    }

    /** Returns what an inflected word may be a form of. Not all need be lemmas. */
    List<String> baseForms(String word) {
        List<String> forms = new ArrayList<>(irregularBases(word));
        for (int i = 0; i < endings.length; i += 2) {
            if (word.endsWith(endings[i])) {
                String stem =
                        word.substring(0, word.length() - endings[i].length()).concat(endings[i + 1]);
                forms.add(stem);
                forms.addAll(irregularBases(stem));
            }
        }
        return forms;
    }

    private List<String> irregularBases(String word) {
        List<String> fields = List.of(exceptions.fieldsOf(word));
        return fields.isEmpty() ? fields : fields.subList(1, fields.size());
    }
}
