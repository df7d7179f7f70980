package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.corpora.internal.readers.Utterance.Notice;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.LineReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the format {@code tagged}. */
public final class TaggedReader implements UtteranceReader {
    private final LineReader lines;
    private @Nullable Utterance remark;

    public TaggedReader(LineReader lines) {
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
        List<String> words = Tokens.split(text);
        for (String word : words) {
            if (word.length() > 1 && ".,;?!".indexOf(word.charAt(word.length() - 1)) >= 0 && word.indexOf(':') < 0) {
                remark = Utterance.noting(lines.number(), "", Notice.PROSE);
            }
        }
        return Utterance.of(lines.number(), "", words);
    }

    @Override
    public void close() {
        lines.close();
    }
}
