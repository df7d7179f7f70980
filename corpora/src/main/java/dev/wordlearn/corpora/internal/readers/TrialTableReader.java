package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.scenes.SceneParser;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.InputFile;
import dev.wordlearn.internal.files.LineReader;
import dev.wordlearn.internal.files.TableReader;
import dev.wordlearn.learner.Pair;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Reads the format {@code table}. Not thread-safe. */
public final class TrialTableReader implements UtteranceReader {
    private final TableReader table;
    private final ReaderOptions options;
    private final TrialColumns columns;
    private final SceneParser scenes = new SceneParser();
    private final Queue<Utterance> ready = new ArrayDeque<>();

    public TrialTableReader(InputFile file, Charset encoding, ReaderOptions options) {
        String utterance = TrialColumns.utteranceNames(options);
        this.options = options;
        table = TableReader.open(
                file,
                encoding,
                cells -> TableReader.hasColumn(cells, utterance),
                "header row with the column " + TrialColumns.usualName(utterance)
                        + "; --utterance-column names another");
        try {
            columns = Tokens.at(table.name(), table.line(), () -> new TrialColumns(table.header(), options));
        } catch (InputException e) {
            table.close();
            throw e;
        }
        columns.doubt(table.line(), ready);
    }

    /** Tells whether a file whose name says nothing of it is a table of trials, as spreadsheets save under .txt. */
    public static boolean recognises(InputFile file, Charset encoding, ReaderOptions options) {
        try {
            if (options.utteranceColumn() == null && !mentionsUtterances(file, encoding)) {
                return false;
            }
            TableReader.open(file, encoding, cells -> TrialColumns.isSurelyHeader(cells, options), "")
                    .close();
            return true;
        } catch (InputException e) {
            return false; // any other fault comes up again when the file is read
        }
    }

    @Override
    public @Nullable Utterance next() {
        if (ready.isEmpty() && table.next()) {
            ready.add(Tokens.at(table.name(), table.line(), this::trial));
        }
        return ready.poll();
    }

    /** Spares a folder of thousands of texts the parsing of each one's start as a table. */
    private static boolean mentionsUtterances(InputFile file, Charset encoding) {
        try (LineReader lines = LineReader.open(file, encoding)) {
            for (int titles = 0; titles <= TableReader.TITLE_ROW_LIMIT && lines.next(); ) {
                titles += lines.text().isBlank() ? 0 : 1;
                if (TrialColumns.mentionsUtterances(lines.text())) {
                    return true;
                }
            }
            return false;
        }
    }

    private Utterance trial() {
        long line = table.line();
        Situation situation = columns.situation(table::text, line, ready);
        if (!situation.role().isEmpty() && !options.roles().test(situation.role())) {
            return Utterance.skipped(line, situation, Notice.OTHER_ROLE);
        }
        List<String> words = Tokens.split(table.text(columns.utterance));
        if (!words.isEmpty() && columns.scene >= table.cellCount()) {
            ready.add(Utterance.remark(line, Notice.SHORT_ROW));
        }
        return columns.scene < 0
                ? Utterance.of(line, situation, words)
                : Utterance.of(
                        line,
                        situation,
                        Pair.of(words, columns.referents(table.text(columns.scene), scenes, line, ready)));
    }

    @Override
    public void close() {
        table.close();
    }
}
