package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.LineReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the format {@code tagged}. */
public final class TaggedReader implements UtteranceReader {
    private final LineReader lines;
    private final boolean tabsAreSpaces;
    private @Nullable Utterance remark;

    /**
     * Starts to read.
     *
     * @param tabsAreSpaces false to refuse a line whose tabs look like a table's
     */
    public TaggedReader(LineReader lines, boolean tabsAreSpaces) {
        this.tabsAreSpaces = tabsAreSpaces;
        this.lines = lines;
    }

    @Override
    public @Nullable Utterance next() {
        Utterance pending = remark;
        remark = null;
        if (pending != null || !lines.next()) {
            return pending;
        }
        String text = lines.text();
        if (text.startsWith("SEM_REP:") || text.startsWith("@Participants:")) {
            throw lines.error(
                    "this is not a tagged corpus; read it with --format " + (text.startsWith("@") ? "chat" : "pairs"));
        }
        if (!tabsAreSpaces && text.indexOf('\t') >= 0 && hasColumns(text.strip())) {
            throw lines.error("tabs cut this line into columns; give a table the header utterance, scene and read it"
                    + " with --format table, or read every column as speech with --format tagged");
        }
        List<String> words = Tokens.split(text);
        for (String word : words) {
            if (word.length() > 1 && ".,;?!".indexOf(word.charAt(word.length() - 1)) >= 0 && word.indexOf(':') < 0) {
                remark = Utterance.remark(lines.number(), Notice.PROSE);
            }
        }
        return Utterance.of(lines.number(), Situation.UNKNOWN, words);
    }

    /** Tabs that stand for spaces would do so throughout, and no word holds the separator of referents. */
    private static boolean hasColumns(String line) {
        return line.indexOf('\t') >= 0 && (line.indexOf(' ') >= 0 || line.indexOf(';') >= 0);
    }

    @Override
    public void close() {
        lines.close();
    }
}
