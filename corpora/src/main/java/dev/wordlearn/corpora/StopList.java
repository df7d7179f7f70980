package dev.wordlearn.corpora;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.readers.TextReader;
import dev.wordlearn.internal.files.LineReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads lists of words to leave out. Thread-safe. */
public final class StopList {
    /** Snowball's lists have a bar, after a space or at the start of a line. */
    private static final Pattern COMMENT = Pattern.compile("#|//|(^|\\s)\\|");

    private StopList() {}

    /** Returns the words, split and lower-cased as plain text is. A comment runs from #, // or | to the line's end. */
    public static Set<String> read(Path file, Charset encoding) {
        Set<String> words = new HashSet<>();
        try (LineReader lines = LineReader.open(file, encoding)) {
            while (lines.next()) {
                words.addAll(TextReader.words(COMMENT.split(lines.text(), 2)[0]));
            }
            if (words.isEmpty()) {
                throw InputException.in(lines.name(), "has no words outside its comments");
            }
        }
        return words;
    }
}
