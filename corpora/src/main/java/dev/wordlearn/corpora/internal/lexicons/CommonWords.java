package dev.wordlearn.corpora.internal.lexicons;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The words of WordNet's tagged texts, by how often their first sense occurs. Thread-safe. */
public final class CommonWords {
    private static final int SHORTEST = 3;

    /** A lemma, the number of the lexicographer's file that holds its first sense, and that sense's count. */
    public record Counted(String lemma, String category, int count) implements Comparable<Counted> {
        @Override
        public int compareTo(Counted other) {
            return Integer.compare(other.count, count);
        }
    }

    private CommonWords() {}

    /** Returns the lemmas of three letters or more and nothing else, the commonest first. */
    public static List<Counted> ranked() {
        String text = new String(WordNetFile.COUNTS.bytes(), ISO_8859_1);
        List<Counted> words = new ArrayList<>();
        // A line is lemma%type:file:rest, the sense's number and its count.
        for (int start = 0, end; start < text.length(); start = end + 1) {
            int lemmaEnd = start;
            while (text.charAt(lemmaEnd) >= 'a') {
                lemmaEnd++;
            }
            end = text.indexOf('\n', lemmaEnd);
            int sense = text.indexOf(' ', lemmaEnd);
            if (lemmaEnd - start >= SHORTEST && text.charAt(lemmaEnd) == '%' && text.startsWith(" 1 ", sense)) {
                words.add(new Counted(
                        text.substring(start, lemmaEnd),
                        text.substring(lemmaEnd + 3, lemmaEnd + 5),
                        Integer.parseInt(text, sense + 3, end, 10)));
            }
        }
        Collections.sort(words);
        return words;
    }
}
