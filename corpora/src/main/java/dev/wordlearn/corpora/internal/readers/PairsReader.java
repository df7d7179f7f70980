package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.scenes.SceneParser;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.Cell;
import dev.wordlearn.internal.files.LineReader;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Referent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the format {@code pairs}. Not thread-safe. */
public final class PairsReader implements UtteranceReader {
    public static final String SENTENCE = "SENTENCE:";
    public static final String SCENE = "SEM_REP:";

    private final LineReader lines;
    private final Situation situation;
    private final SceneParser scenes = new SceneParser();
    private long delimiterLine;
    private boolean sawReferents;
    private boolean sawPair;

    public PairsReader(LineReader lines, Situation situation) {
        this.situation = situation;
        this.lines = lines;
    }

    @Override
    public @Nullable Utterance next() {
        for (String text = nextText(); text != null; text = nextText()) {
            if (starts(text, SENTENCE)) {
                delimiterLine = 0;
                sawPair = true;
                return readPair(text.substring(SENTENCE.length()));
            }
            if (starts(text, SCENE)) {
                throw lines.error("this " + SCENE + " line has no " + SENTENCE + " line before it");
            }
            long earlier = delimiterLine;
            delimiterLine = lines.number();
            if (earlier != 0) {
                return Utterance.remark(earlier, Notice.STRAY_LINE);
            }
        }
        if (delimiterLine != 0) {
            throw sawPair
                    ? InputException.at(
                            lines.name(), delimiterLine, "the last pair is cut short: it has no " + SENTENCE + " line")
                    : InputException.in(lines.name(), "has no " + SENTENCE + " line, so it is not in the pairs format");
        }
        return null;
    }

    private Utterance readPair(String sentence) {
        long line = lines.number();
        String text = nextText();
        if (text == null || !starts(text, SCENE)) {
            throw InputException.at(lines.name(), line, "the pair is cut short: no " + SCENE + " line follows");
        }
        boolean hasReferents = text.indexOf(';') >= 0;
        sawReferents |= hasReferents;
        if (sawReferents && !lines.terminated() && !text.endsWith(";")) {
            throw lines.error("the pair is cut short: the file ends inside a referent");
        }
        List<String> words = Tokens.split(sentence);
        String scene = text.substring(SCENE.length());
        Pair pair = Tokens.at(lines.name(), line, () -> {
            List<Referent> referents = scenes.parse(scene);
            return new Pair(words, referents, !hasReferents && !referents.isEmpty());
        });
        return Utterance.of(line, situation, pair);
    }

    private @Nullable String nextText() {
        while (lines.next()) {
            String text = Cell.trimmed(lines.text());
            if (!text.isEmpty()) {
                return text;
            }
        }
        return null;
    }

    private static boolean starts(String text, String keyword) {
        return text.regionMatches(true, 0, keyword, 0, keyword.length());
    }
}
