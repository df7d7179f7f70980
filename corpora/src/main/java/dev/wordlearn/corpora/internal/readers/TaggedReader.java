package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.LineReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the format {@code tagged}. Not thread-safe. */
public final class TaggedReader implements UtteranceReader {
    private static final int CONLLU_COLUMNS = 10;

    private final LineReader lines;
    private final Situation situation;
    private final boolean tabsAreSpaces;
    private @Nullable Utterance remark;

    /**
     * Starts to read.
     *
     * @param tabsAreSpaces false to refuse a line whose tabs look like a table's
     */
    public TaggedReader(LineReader lines, Situation situation, boolean tabsAreSpaces) {
        this.situation = situation;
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
        String other = otherFormat(text);
        if (!other.isEmpty()) {
            throw lines.error("this is not a tagged corpus; read it with --format " + other);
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
        return Utterance.of(lines.number(), situation, words);
    }

    /** Returns the format that a line gives away, as when an editor has added .txt to a file's name, or else nothing. */
    private static String otherFormat(String line) {
        if (line.startsWith(PairsReader.SCENE)) {
            return "pairs";
        } else if (line.startsWith("@Participants:")) {
            return "chat";
        } else if (line.startsWith("{\"")) {
            return "jsonl";
        }
        return line.startsWith("1\t") && line.split("\t", -1).length == CONLLU_COLUMNS ? "conllu" : "";
    }

    /** Tabs that stand for spaces would do so throughout, and no word holds the separator of referents. */
    private static boolean hasColumns(String line) {
        return line.indexOf('\t') >= 0 && (line.indexOf(' ') >= 0 || line.indexOf(';') >= 0);
    }
}
