package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.corpora.internal.text.Tokens;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one CoNLL-U sentence, and the words that they stand for. Punctuation, white space, unintelligible words
 * and retraced phrases are left out. Not thread-safe.
 */
final class ConlluSentence {
    private static final Set<String> POSSESSIVE_PRONOUNS = Set.of("mine", "yours", "ours", "theirs", "hers");

    private final List<Row> rows = new ArrayList<>();

    /**
     * A word, or a written token that stands for several. Form, lemma and tag are in lower case.
     *
     * @param last the id of a token's last word, or 0 for a word
     * @param head the id of the word that it depends on, or 0
     */
    record Row(
            int id,
            int last,
            String form,
            String lemma,
            String tag,
            String pennTag,
            String features,
            int head,
            String relation) {}

    void add(Row row) {
        rows.add(row);
    }

    int size() {
        return rows.size();
    }

    /** Returns the words as they are written. */
    List<String> spoken() {
        IntSet retraced = retraced();
        List<String> words = new ArrayList<>();
        int lastInToken = 0;
        int lastAdded = -1;
        for (Row row : rows) {
            if (row.id <= lastInToken) {
                continue;
            }
            lastInToken = row.last;
            if (retraced.contains(row.id) || !isWord(row)) {
                continue;
            }
            if (isLaterPart(row) && lastAdded == row.id - 1) {
                words.set(words.size() - 1, words.get(words.size() - 1) + row.form);
            } else {
                words.add(row.form);
            }
            lastAdded = Math.max(row.id, row.last);
        }
        return words;
    }

    /** Returns the lemmas with their tags, or null if a word has no lemma. */
    @Nullable
    List<String> lemmas(boolean english, TagCount tags) {
        IntSet retraced = retraced();
        List<String> tokens = new ArrayList<>();
        for (Row row : rows) {
            // The word behind a bare apostrophe or an underscore may still have a lemma.
            boolean said = isWord(row) || (row.form.equals("_") && Tokens.hasLetterOrDigit(row.lemma));
            if (row.last > 0 || retraced.contains(row.id) || isLaterPart(row) || !said) {
                continue;
            }
            if (row.lemma.equals("_") || row.lemma.isEmpty()) {
                return null;
            }
            tags.add(Tags.isKnown(row.tag) && !Tags.isOnlyLegacy(row.tag) ? null : row.tag);
            String token = english ? englishToken(row) : Tags.universal(row.lemma, row.tag, row.features, false);
            if (!token.isEmpty()) {
                tokens.add(token);
            }
        }
        return tokens;
    }

    /** Treebanks of speech often leave the features empty, and an English pronoun's form tells them. */
    private static String englishToken(Row row) {
        if (row.tag.equals("pron") && POSSESSIVE_PRONOUNS.contains(row.form)) {
            return row.form + ":N";
        }
        String implied = switch (row.form.replace('’', '\'')) {
            case "my", "your", "our", "their" -> "Poss";
            case "me", "us", "'s", "him", "'im", "her", "them", "'em", "em" -> "Acc";
            case "these", "those" -> "Plur";
            default -> "";
        };
        boolean possessive = row.pennTag.equals("PRP$") || row.features.contains("Poss=Yes");
        return Tags.universal(row.lemma, row.tag, row.features + (possessive ? "Poss" : implied), true);
    }

    private static boolean isWord(Row row) {
        return !row.tag.equals("punct") && Tokens.hasLetterOrDigit(row.form) && !MainTier.isUnintelligible(row.form);
    }

    /** A word that was split by mistake has its lemma and tag on the first part. */
    private static boolean isLaterPart(Row row) {
        return row.relation.equals("goeswith");
    }

    /** Only the head of a retraced phrase is marked, so its dependents are found from the tree. */
    private IntSet retraced() {
        IntSet marked = new IntOpenHashSet();
        Int2IntMap heads = new Int2IntOpenHashMap();
        for (Row row : rows) {
            if (row.last == 0) {
                heads.put(row.id, row.head);
                if (row.relation.startsWith("reparandum")) {
                    marked.add(row.id);
                }
            }
        }
        IntSet retraced = new IntOpenHashSet();
        for (int i = 0; i < rows.size() && !marked.isEmpty(); i++) {
            int above = rows.get(i).id;
            // A damaged tree may have a cycle.
            for (int steps = 0; above != 0 && !marked.contains(above) && steps < rows.size(); steps++) {
                above = heads.get(above);
            }
            if (marked.contains(above)) {
                retraced.add(rows.get(i).id);
            }
        }
        return retraced;
    }
}
