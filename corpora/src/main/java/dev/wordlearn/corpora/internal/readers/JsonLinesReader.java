package dev.wordlearn.corpora.internal.readers;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.Cell;
import dev.wordlearn.internal.files.Json;
import dev.wordlearn.internal.files.LineReader;
import dev.wordlearn.learner.Referent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the format {@code jsonl}. Not thread-safe. */
public final class JsonLinesReader extends TrialRows {
    private static final ObjectReader STRICT = Json.mapper()
            .reader()
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);

    private final LineReader lines;
    private @Nullable TrialColumns columns;
    private List<JsonNode> values = List.of();

    public JsonLinesReader(LineReader lines, ReaderOptions options) {
        super(lines.name(), options);
        this.lines = lines;
    }

    @Override
    @Nullable
    TrialColumns nextRow() {
        while (lines.next()) {
            String text = Cell.trimmed(lines.text());
            if (!text.isEmpty()) {
                return Tokens.at(lines.name(), line(), () -> parse(text));
            }
        }
        return null;
    }

    @Override
    long line() {
        return lines.number();
    }

    @Override
    String text(int key) {
        JsonNode value = key < 0 ? NullNode.instance : values.get(key);
        return value.isValueNode() ? text(value) : value.toString();
    }

    /** A list is taken from {@link #list}, and is not printed first. */
    @Override
    <T> T read(int key, Function<String, T> reading) {
        return Tokens.at(lines.name(), line(), () -> reading.apply(text(values.get(key))));
    }

    @Override
    Optional<List<List<String>>> list(int key) {
        JsonNode list = values.get(key);
        if (list.isValueNode()) {
            return Optional.empty();
        }
        List<List<String>> items = new ArrayList<>();
        for (JsonNode item : array(list)) {
            List<String> names = names(item.isValueNode() ? List.of(item) : array(item));
            if (!names.isEmpty()) {
                items.add(names);
            }
        }
        return Optional.of(items);
    }

    @Override
    Optional<List<Referent>> referents(int key) {
        JsonNode scene = values.get(key);
        if (scene.isValueNode()) {
            return Optional.empty();
        }
        List<Referent> referents = new ArrayList<>();
        for (JsonNode item : array(scene)) {
            if (item.isObject()) {
                referents.add(Tokens.at(lines.name(), line(), () -> Referent.of(Cell.weights(item))));
            } else {
                List<String> names = names(item.isValueNode() ? List.of(item) : item);
                if (!names.isEmpty()) {
                    referents.add(Tokens.at(lines.name(), line(), () -> Referent.of(names)));
                }
            }
        }
        return Optional.of(referents);
    }

    private TrialColumns parse(String text) {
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
        values = trial.valueStream().toList();
        return keys(trial);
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

    /** Python writes a missing value as NaN, and the whole numbers beside it as floats. */
    private static String text(JsonNode value) {
        if (value.isDouble()) {
            double number = value.doubleValue();
            if (Double.isNaN(number)) {
                return "";
            }
            return value.canConvertToLong() && number == Math.rint(number) ? "" + value.longValue() : value.asText();
        }
        return value.isNull() ? "" : Cell.trimmed(value.asText());
    }

    private List<String> names(Iterable<JsonNode> nodes) {
        List<String> names = new ArrayList<>();
        for (JsonNode node : nodes) {
            if (!node.isValueNode() || node.isBoolean()) {
                throw lines.error("a word or a feature must be a string or a number");
            }
            names.add(text(node));
        }
        names.removeIf(String::isEmpty);
        return names;
    }

    private JsonNode array(JsonNode node) {
        if (!node.isArray()) {
            throw lines.error(
                    "an utterance and a scene must each be a string or a list; only a referent in a scene's list may map features to weights");
        }
        return node;
    }
}
