package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.scenes.SceneParser;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.Cell;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Referent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes utterances of a table's rows or of JSON lines, so that a cell means the same in both. Rows of one {@code
 * utterance_id} are one utterance. Not thread-safe.
 */
abstract class TrialRows implements UtteranceReader {
    final Queue<Utterance> ready = new ArrayDeque<>();
    final ReaderOptions options;

    private final String file;
    private final Situations situations;
    private final SceneParser scenes = new SceneParser();

    /** Ids may start again with each child, speaker or transcript. */
    private final Map<Occasion, Set<String>> idsMet = new HashMap<>();

    private final List<Part> parts = new ArrayList<>();
    private boolean ended;

    private record Occasion(Situation situation, String transcript) {}

    private record Part(
            long line,
            Occasion occasion,
            String id,
            double order,
            List<String> words,
            @Nullable List<Referent> scene) {}

    TrialRows(String file, ReaderOptions options) {
        this.file = file;
        this.options = options;
        this.situations = new Situations(file, options, ready);
    }

    /** Moves to the next row and returns its columns, or null at the end. */
    abstract @Nullable TrialColumns nextRow();

    abstract long line();

    /** Returns a cell, which is empty if the column is -1. */
    abstract String text(int column);

    /** Reads a cell, and gives a refusal its place. */
    abstract <T> T read(int column, Function<String, T> reading);

    /** Returns a cell that is a list by its type, as {@link Cell#printed} would. */
    abstract Optional<List<List<String>>> list(int column);

    /** Returns a scene that is a list by its type. */
    Optional<List<Referent>> referents(int column) {
        return list(column).map(TrialColumns::sets);
    }

    @Override
    public final @Nullable Utterance next() {
        while (ready.isEmpty() && !ended) {
            TrialColumns columns = nextRow();
            if (columns == null) {
                ended = true;
                join();
                situations.finish();
            } else {
                add(part(columns));
            }
        }
        return ready.poll();
    }

    @Override
    public boolean hasPresumedAges() {
        return situations.hasPresumedAges();
    }

    private Part part(TrialColumns columns) {
        Situation situation = situations.read(fact -> text(columns.of(fact)), line());
        boolean chosen = isChosen(situation);
        return new Part(
                line(),
                new Occasion(situation, text(columns.transcript)),
                Cell.key(Cell.name(text(columns.utteranceId))),
                columns.tokenOrder < 0 ? Double.NaN : read(columns.tokenOrder, Cell::number),
                chosen ? words(columns.utterance) : List.of(),
                chosen && columns.scene >= 0 ? scene(columns) : null);
    }

    private boolean isChosen(Situation situation) {
        return situation.role().isEmpty() || options.roles().test(situation.role());
    }

    private List<String> words(int column) {
        Optional<List<List<String>>> list = list(column);
        return read(column, cell -> list.isPresent() ? Cell.labels(Cell.flat(list.get())) : Cell.words(cell));
    }

    private List<Referent> scene(TrialColumns columns) {
        Optional<List<Referent>> list = referents(columns.scene);
        return read(columns.scene, cell -> columns.referents(Cell.name(cell), list, scenes, line(), ready));
    }

    private void add(Part part) {
        Part first = parts.isEmpty() ? null : parts.get(0);
        if (first == null || !first.id.equals(part.id) || !first.occasion.equals(part.occasion)) {
            join();
            if (!part.id.isEmpty()
                    && !idsMet.computeIfAbsent(part.occasion, key -> new HashSet<>())
                            .add(part.id)) {
                throw InputException.at(
                        file,
                        part.line,
                        "the utterance_id " + part.id + " was met before, and rows of one id are the tokens of one"
                                + " utterance; sort the table by it, or rename that column if the rows are utterances");
            }
        }
        parts.add(part);
        if (part.id.isEmpty()) {
            join();
        }
    }

    private void join() {
        if (!parts.isEmpty()) {
            ready.add(Tokens.at(file, parts.get(0).line, this::utterance));
            parts.clear();
        }
    }

    private Utterance utterance() {
        Part first = parts.get(0);
        Situation situation = first.occasion.situation;
        if (!isChosen(situation)) {
            return Utterance.skipped(first.line, situation, Notice.OTHER_ROLE);
        }
        List<String> words = first.words;
        List<Referent> scene = first.scene;
        if (parts.size() > 1) {
            // A row for each object repeats the whole utterance, as a row for each token repeats the scene.
            boolean repeated =
                    Double.isNaN(first.order) && parts.stream().allMatch(part -> part.words.equals(first.words));
            parts.sort(Comparator.comparingDouble(Part::order));
            words = repeated
                    ? words
                    : parts.stream().flatMap(part -> part.words.stream()).toList();
            scene = scene == null
                    ? null
                    : parts.stream()
                            .map(Part::scene)
                            .flatMap(List::stream)
                            .distinct()
                            .toList();
        }
        return scene == null
                ? Utterance.of(first.line, situation, words)
                : Utterance.of(first.line, situation, Pair.of(words, scene));
    }
}
