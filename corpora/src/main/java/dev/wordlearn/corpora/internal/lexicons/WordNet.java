package dev.wordlearn.corpora.internal.lexicons;

import dev.wordlearn.corpora.internal.text.Tables;
import dev.wordlearn.corpora.internal.text.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Set;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.IndexWord;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Pointer;
import net.sf.extjwnl.data.PointerType;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.data.Word;
import net.sf.extjwnl.dictionary.Dictionary;
import org.jspecify.annotations.Nullable;

/** Draws an open-class word's features from its commonest sense in WordNet 3.1. Not thread-safe. */
final class WordNet {
    private static final Map<String, POS> PARTS =
            Map.of("N", POS.NOUN, "V", POS.VERB, "ADJ", POS.ADJECTIVE, "ADV", POS.ADVERB);

    /** What each verb frame, by WordNet's number, says that the verb takes. */
    private static final Map<String, Set<Integer>> FRAMES = Map.of(
            "intransitive#frame", Set.of(1, 2, 3, 23),
            "transitive#frame", Set.of(8, 9, 10, 11),
            "ditransitive#frame", Set.of(14, 15, 16, 17, 18),
            "predicative#frame", Set.of(5, 6, 7),
            "prepositional#frame", Set.of(4, 12, 13, 19, 20, 21, 22, 27, 31),
            "clausal#frame", Set.of(24, 25, 26, 28, 29, 30, 32, 33, 34, 35));

    private final Dictionary dictionary;
    private final Map<String, String[]> childSenses = new HashMap<>();
    private final Map<Synset, String> names = new HashMap<>();

    WordNet() {
        try {
            dictionary = Dictionary.getDefaultResourceInstance();
        } catch (JWNLException e) {
            throw broken(e);
        } catch (MissingResourceException e) {
            // extJWNL loses the cause while it words a failure to load. The data ships with us, so the cause is memory.
            throw new IllegalStateException(new OutOfMemoryError("WordNet does not fit the heap").initCause(e));
        }
        for (String line : Tables.lines("child-senses.txt")) {
            for (String entry : Tokens.split(line)) {
                String[] parts = entry.split("[=#]", -1);
                childSenses.put(parts[0], parts);
            }
        }
    }

    /** Returns nothing for a word that WordNet lacks. With no tag, it takes the commonest part of speech. */
    Set<String> features(String word, String tag) {
        Set<String> features = new LinkedHashSet<>();
        try {
            Word sense = tag.isEmpty() ? commonestSense(word) : sense(word, PARTS.get(tag));
            if (sense != null) {
                describe(sense, features);
            }
        } catch (JWNLException e) {
            throw broken(e);
        }
        return features;
    }

    /** Tells whether WordNet's tagged texts ever use the word this way. */
    boolean isAttested(String word, String tag) {
        try {
            Word sense = sense(word, PARTS.get(tag));
            return sense != null && sense.getUseCount() > 0;
        } catch (JWNLException e) {
            throw broken(e);
        }
    }

    private void describe(Word sense, Set<String> features) throws JWNLException {
        Synset synset = sense.getSynset();
        switch (synset.getPOS()) {
            case NOUN -> addHypernyms(synset, features);
            case VERB -> {
                features.add(name(synset));
                addHypernyms(synset, features);
                FRAMES.forEach((name, numbers) -> {
                    if (synset.getVerbFrameFlags().stream().anyMatch(numbers::contains)) {
                        features.add(name);
                    }
                });
            }
            case ADJECTIVE -> addCluster(synset, features);
            case ADVERB -> {
                features.add("adverb#0");
                features.add(name(synset));
                for (Pointer adjective : sense.getPointers(PointerType.PERTAINYM)) {
                    addCluster(adjective.getTargetSynset(), features);
                }
            }
        }
    }

    private void addHypernyms(Synset synset, Set<String> features) throws JWNLException {
        for (Pointer pointer : synset.getPointers()) {
            boolean upward =
                    pointer.getType() == PointerType.HYPERNYM || pointer.getType() == PointerType.INSTANCE_HYPERNYM;
            if (upward && features.add(name(pointer.getTargetSynset()))) {
                addHypernyms(pointer.getTargetSynset(), features);
            }
        }
    }

    /** A cluster's head, such as large, leads to the attribute that it is a value of, such as size. */
    private void addCluster(Synset synset, Set<String> features) throws JWNLException {
        features.add("property#0");
        List<Synset> cluster = new ArrayList<>(List.of(synset));
        List<Pointer> similar = synset.getPointers(PointerType.SIMILAR_TO);
        if (synset.isAdjectiveCluster() && !similar.isEmpty()) {
            cluster.add(similar.get(0).getTargetSynset());
        }
        for (Synset member : cluster) {
            features.add(name(member));
            for (Pointer attribute : member.getPointers(PointerType.ATTRIBUTE)) {
                features.add(name(attribute.getTargetSynset()));
            }
        }
    }

    private @Nullable Word commonestSense(String word) throws JWNLException {
        Word best = null;
        for (POS part : POS.getAllPOS()) {
            List<String> forms = new ArrayList<>(List.of(word));
            // extJWNL would try every way of splitting a word with other characters, at exponential cost.
            if (word.matches("[a-z]{3,30}")) {
                forms.addAll(dictionary.getMorphologicalProcessor().lookupAllBaseForms(part, word));
            }
            for (String form : forms) {
                Word sense = sense(form, part);
                if (sense != null && (best == null || sense.getUseCount() > best.getUseCount())) {
                    best = sense;
                }
            }
        }
        return best;
    }

    /** Senses come commonest first. One that is a proper name counts only if it is attested: Anne is not a queen. */
    private @Nullable Word sense(String word, @Nullable POS part) throws JWNLException {
        String[] chosen = part == POS.NOUN ? childSenses.get(word) : null;
        String lemma = (chosen == null ? word : chosen[1]).replace('_', ' ');
        IndexWord entry =
                part == null || !lemma.matches("[a-z][a-z '-]{1,80}") ? null : dictionary.getIndexWord(part, lemma);
        if (entry == null) {
            return null;
        }
        List<Synset> senses = entry.getSenses();
        for (int i = chosen == null ? 0 : Integer.parseInt(chosen[2]) - 1; i < senses.size(); i++) {
            for (Word member : senses.get(i).getWords()) {
                if (member.getLemma().equals(lemma)
                        || (member.getUseCount() > 0 && member.getLemma().equalsIgnoreCase(lemma))) {
                    return member;
                }
            }
        }
        return null;
    }

    /** Names a synset by its first word, part of speech and sense number: {@code animal#n1}. */
    private String name(Synset synset) throws JWNLException {
        String name = names.get(synset);
        if (name == null) {
            Word first = synset.getWords().get(0);
            name = Tokens.lower(first.getLemma()) + "#" + synset.getPOS().getKey() + first.getSenseNumber();
            names.put(synset, name);
        }
        return name;
    }

    private static IllegalStateException broken(JWNLException cause) {
        return new IllegalStateException("the WordNet data in this build cannot be read", cause);
    }
}
