package dev.wordlearn.corpora.internal.readers;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.scenes.SceneParser;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.Json;
import dev.wordlearn.internal.files.LineReader;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Referent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Reads the format {@code jsonl}. Not thread-safe. */
public final class JsonLinesReader implements UtteranceReader {
    private static final ObjectReader STRICT = Json.mapper()
            .reader()
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);

    private final LineReader lines;
    private final SceneParser scenes = new SceneParser();
    private final ReaderOptions options;
    private final Queue<Utterance> ready = new ArrayDeque<>();
    private @Nullable TrialColumns columns;

    public JsonLinesReader(LineReader lines, ReaderOptions options) {
        this.lines = lines;
        this.options = options;
    }

    @Override
    public @Nullable Utterance next() {
        while (ready.isEmpty() && lines.next()) {
            String text = Tokens.trimmed(lines.text());
            if (!text.isEmpty()) {
                ready.add(Tokens.at(lines.name(), lines.number(), () -> parse(text)));
            }
        }
        return ready.poll();
    }

    private Utterance parse(String text) {
        JsonNode trial;
        try {
            trial = STRICT.readTree(text);
        } catch (JsonProcessingException e) {
            throw new InputException(
                    "this is not one JSON object: "
                            + e.getOriginalMessage().lines().findFirst().orElse(""),
                    e);
        }
        if (!trial.isObject()) {
            throw new InputException("the line needs an object with the key \"utterance\"");
        }
        long line = lines.number();
        TrialColumns keys = keys(trial);
        List<JsonNode> values = trial.valueStream().toList();
        Situation situation = keys.situation(key -> key < 0 ? "" : text(values.get(key)), line, ready);
        if (!situation.role().isEmpty() && !options.roles().test(situation.role())) {
            return Utterance.skipped(line, situation, Notice.OTHER_ROLE);
        }
        JsonNode utterance = values.get(keys.utterance);
        List<String> words = utterance.isValueNode() ? Tokens.split(text(utterance)) : names(utterance);
        if (keys.scene < 0) {
            return Utterance.of(line, situation, words);
        }
        JsonNode scene = values.get(keys.scene);
        return Utterance.of(
                line,
                situation,
                Pair.of(
                        words,
                        scene.isValueNode() ? keys.referents(text(scene), scenes, line, ready) : referents(scene)));
    }

    /** Most lines have the keys of the line before. */
    private TrialColumns keys(JsonNode trial) {
        List<String> names = trial.propertyStream().map(Map.Entry::getKey).toList();
        TrialColumns before = columns;
        if (before != null && before.names.equals(names)) {
            return before;
        }
        TrialColumns keys = new TrialColumns(names, options);
        if (before != null && (before.scene < 0) != (keys.scene < 0)) {
            throw new InputException("some lines have a scene and others do not; give it on all or none, and write an"
                    + " empty one as []");
        }
        keys.doubt(lines.number(), ready);
        columns = keys;
        return keys;
    }

    /** Python writes a missing value as NaN. */
    private static String text(JsonNode value) {
        boolean missing = value.isNull() || (value.isDouble() && Double.isNaN(value.doubleValue()));
        return missing ? "" : value.isValueNode() ? value.asText().strip() : value.toString();
    }

    private static List<Referent> referents(JsonNode scene) {
        List<Referent> referents = new ArrayList<>();
        for (JsonNode referent : list(scene)) {
            referents.add(referent.isValueNode() ? Referent.of(name(referent)) : Referent.of(names(referent)));
        }
        return referents;
    }

    private static List<String> names(JsonNode array) {
        return list(array).valueStream().map(JsonLinesReader::name).toList();
    }

    private static JsonNode list(JsonNode node) {
        if (!node.isArray()) {
            throw new InputException("an utterance, a scene and a referent must each be a string or a list");
        }
        return node;
    }

    private static String name(JsonNode node) {
        String name = node.isTextual() || node.isIntegralNumber() ? Tokens.trimmed(node.asText()) : "";
        if (name.isEmpty()) {
            throw new InputException("a word or a feature must be a string that is not empty");
        }
        return name;
    }

    @Override
    public void close() {
        lines.close();
    }
}
