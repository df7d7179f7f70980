package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.InputFile;
import dev.wordlearn.internal.files.LineReader;
import dev.wordlearn.internal.files.TableReader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the format {@code table}. Not thread-safe. */
public final class TrialTableReader extends TrialRows {
    private final TableReader table;
    private final TrialColumns columns;

    public TrialTableReader(LineReader lines, ReaderOptions options) {
        super(lines.name(), options);
        String utterance = TrialColumns.utteranceNames(options);
        table = TableReader.open(
                lines,
                cells -> TableReader.hasColumn(cells, utterance),
                "header row with the column " + TrialColumns.usualName(utterance)
                        + "; --utterance-column names another");
        columns = Tokens.at(table.name(), table.line(), () -> new TrialColumns(table.header(), options));
        columns.doubt(table.line(), ready);
    }

    /** Tells whether a file whose name says nothing of it is a table of trials, as spreadsheets save under .txt. */
    public static boolean recognises(InputFile file, Charset encoding, ReaderOptions options) {
        try {
            if (options.utteranceColumn() == null && !mentionsUtterances(file, encoding)) {
                return false;
            }
            TableReader.open(LineReader.open(file, encoding), cells -> TrialColumns.isSurelyHeader(cells, options), "")
                    .close();
            return true;
        } catch (InputException e) {
            return false; // any other fault comes up again when the file is read
        }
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

    @Override
    @Nullable
    TrialColumns nextRow() {
        if (!table.next()) {
            return null;
        }
        if (columns.scene >= table.cellCount() && !table.text(columns.utterance).isEmpty()) {
            ready.add(Utterance.remark(table.line(), Notice.SHORT_ROW));
        }
        return columns;
    }

    @Override
    long line() {
        return table.line();
    }

    @Override
    String text(int column) {
        return table.text(column);
    }

    @Override
    <T> T read(int column, Function<String, T> reading) {
        return table.read(column, reading);
    }

    @Override
    Optional<List<List<String>>> list(int column) {
        return Optional.empty();
    }
}
