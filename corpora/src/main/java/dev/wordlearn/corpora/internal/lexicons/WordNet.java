package dev.wordlearn.corpora.internal.lexicons;

import dev.wordlearn.corpora.internal.lexicons.Synset.Place;
import dev.wordlearn.corpora.internal.text.Tables;
import dev.wordlearn.corpora.internal.text.Tokens;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws an open-class word's features from its commonest sense in WordNet 3.1. Not thread-safe. */
final class WordNet {
    private static final Map<String, PartOfSpeech> PARTS = Map.of(
            "N", PartOfSpeech.NOUN, "V", PartOfSpeech.VERB, "ADJ", PartOfSpeech.ADJECTIVE, "ADV", PartOfSpeech.ADVERB);

    /** What each verb frame, by WordNet's number, says that the verb takes. */
    private static final Map<String, Set<Integer>> FRAMES = Map.of(
            "intransitive#frame", Set.of(1, 2, 3, 23),
            "transitive#frame", Set.of(8, 9, 10, 11),
            "ditransitive#frame", Set.of(14, 15, 16, 17, 18),
            "predicative#frame", Set.of(5, 6, 7),
            "prepositional#frame", Set.of(4, 12, 13, 19, 20, 21, 22, 27, 31),
            "clausal#frame", Set.of(24, 25, 26, 28, 29, 30, 32, 33, 34, 35));

    // The symbols of pointers.
    private static final String HYPERNYM = "@";
    private static final String INSTANCE_HYPERNYM = "@i";
    private static final String SIMILAR_TO = "&";
    private static final String ATTRIBUTE = "=";
    private static final String PERTAINYM = "\\";

    private static final int LONGEST_LEMMA = 81;
    private static final int SHORTEST_INFLECTED = 3;
    private static final int LONGEST_INFLECTED = 30;

    private final Map<String, String> childSenses = new HashMap<>();
    private final Map<Long, Named> named = new HashMap<>();

    /** A word in one of its senses. */
    private record Sense(Synset synset, int member) {
        int useCount() {
            return synset.useCount(member);
        }
    }

    /** A synset that serves as a feature. Most words share theirs with many others. */
    private record Named(String name, Synset synset, List<Place> hypernyms) {}

    WordNet() {
        for (String line : Tables.lines("child-senses.txt")) {
            for (String entry : Tokens.split(line)) {
                childSenses.put(entry.substring(0, entry.indexOf('=')), entry.substring(entry.indexOf('=') + 1));
            }
        }
    }

    /** Returns nothing for a word that WordNet lacks. With no tag, it takes the commonest part of speech. */
    Set<String> features(String word, String tag) {
        Set<String> features = new LinkedHashSet<>();
        Sense sense = tag.isEmpty() ? commonestSense(word) : sense(word, PARTS.get(tag));
        if (sense != null) {
            describe(sense, features);
        }
        return features;
    }

    /** Tells whether WordNet's tagged texts ever use the word this way. */
    boolean isAttested(String word, String tag) {
        Sense sense = sense(word, PARTS.get(tag));
        return sense != null && sense.useCount() > 0;
    }

    private void describe(Sense sense, Set<String> features) {
        Synset synset = sense.synset;
        switch (synset.part) {
            case NOUN -> addUpwards(hypernyms(synset), features);
            case VERB -> {
                features.add(synset.name());
                addUpwards(hypernyms(synset), features);
                List<Integer> frames = synset.frames(sense.member);
                for (Map.Entry<String, Set<Integer>> kind : FRAMES.entrySet()) {
                    if (!Collections.disjoint(kind.getValue(), frames)) {
                        features.add(kind.getKey());
                    }
                }
            }
            case ADJECTIVE -> addCluster(synset, features);
            case ADVERB -> {
                features.add("adverb#0");
                features.add(synset.name());
                for (Place adjective : synset.targets(sense.member, PERTAINYM)) {
                    addCluster(adjective.read(), features);
                }
            }
        }
    }

    private static List<Place> hypernyms(Synset synset) {
        return synset.targets(0, HYPERNYM, INSTANCE_HYPERNYM);
    }

    private void addUpwards(List<Place> places, Set<String> features) {
        for (Place place : places) {
            Named above = named(place);
            if (features.add(above.name)) {
                addUpwards(above.hypernyms, features);
            }
        }
    }

    /** A cluster's head, such as large, leads to the attribute that it is a value of, such as size. */
    private void addCluster(Synset synset, Set<String> features) {
        features.add("property#0");
        features.add(synset.name());
        List<Place> attributes = synset.targets(0, ATTRIBUTE);
        if (synset.isSatellite()) {
            Named head = named(synset.targets(0, SIMILAR_TO).get(0));
            features.add(head.name);
            attributes.addAll(head.synset.targets(0, ATTRIBUTE));
        }
        for (Place attribute : attributes) {
            features.add(named(attribute).name);
        }
    }

    private @Nullable Sense commonestSense(String word) {
        boolean mayBeInflected =
                word.length() >= SHORTEST_INFLECTED && word.length() <= LONGEST_INFLECTED && hasOnlyLettersOr("", word);
        Sense best = null;
        int bestCount = -1;
        for (PartOfSpeech part : PartOfSpeech.values()) {
            List<String> forms = new ArrayList<>(List.of(word));
            if (mayBeInflected) {
                forms.addAll(part.baseForms(word));
            }
            for (String form : forms) {
                Sense sense = sense(form, part);
                if (sense != null && sense.useCount() > bestCount) {
                    best = sense;
                    bestCount = sense.useCount();
                }
            }
        }
        return best;
    }

    /** Senses come commonest first. One that is a proper name counts only if it is attested: Anne is not a queen. */
    private @Nullable Sense sense(String word, @Nullable PartOfSpeech part) {
        String chosen = part == PartOfSpeech.NOUN ? childSenses.get(word) : null;
        String lemma = (chosen == null ? word : chosen.substring(0, chosen.indexOf('#'))).replace(' ', '_');
        if (part == null || lemma.length() < 2 || lemma.length() > LONGEST_LEMMA || !hasOnlyLettersOr("_'-", lemma)) {
            return null;
        }
        int[] senses = part.senses(lemma);
        int first = chosen == null ? 0 : Integer.parseInt(chosen.substring(chosen.indexOf('#') + 1)) - 1;
        for (int i = first; i < senses.length; i++) {
            Synset synset = new Place(part, senses[i]).read();
            for (int member = 1; member <= synset.members; member++) {
                String spelled = synset.lemma(member);
                if (spelled.equals(lemma) || (spelled.equalsIgnoreCase(lemma) && synset.useCount(member) > 0)) {
                    return new Sense(synset, member);
                }
            }
        }
        return null;
    }

    /** The marks may come anywhere but first. */
    private static boolean hasOnlyLettersOr(String marks, String word) {
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if ((c < 'a' || c > 'z') && (i == 0 || marks.indexOf(c) < 0)) {
                return false;
            }
        }
        return true;
    }

    private Named named(Place place) {
        Named known = named.get(place.key());
        if (known == null) {
            Synset synset = place.read();
            known = new Named(synset.name(), synset, hypernyms(synset));
            named.put(place.key(), known);
        }
        return known;
    }
}
