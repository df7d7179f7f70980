package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.corpora.internal.readers.Utterance.Notice;
import dev.wordlearn.corpora.internal.scenes.Scenes;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.InputFile;
import dev.wordlearn.internal.files.TableReader;
import dev.wordlearn.learner.Pair;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the format {@code table}. */
public final class TrialTableReader implements UtteranceReader {
    private static final String UTTERANCE = "utterance|sentence|words";

    private final TableReader table;
    private final Scenes scenes = new Scenes();
    private @Nullable Utterance remark;

    public TrialTableReader(InputFile file, Charset encoding) {
        table = TableReader.open(file, encoding, UTTERANCE);
    }

    @Override
    public @Nullable Utterance next() {
        Utterance pending = remark;
        remark = null;
        if (pending != null || !table.next()) {
            return pending;
        }
        List<String> words = Tokens.split(table.text(table.column(UTTERANCE)));
        int sceneColumn = table.column("scene|referents");
        if (sceneColumn < 0) {
            return Utterance.of(table.line(), "", words);
        }
        String scene = table.text(sceneColumn).replace('|', ';');
        if (scene.indexOf(' ') >= 0 && scene.indexOf(';') < 0 && scene.indexOf(',') < 0) {
            remark = Utterance.noting(table.line(), "", Notice.ONE_FEATURE);
        }
        return Utterance.of(
                table.line(), Tokens.at(table.name(), table.line(), () -> Pair.of(words, scenes.parse(scene))));
    }

    @Override
    public void close() {
        table.close();
    }
}
