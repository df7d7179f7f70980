package dev.wordlearn.corpora.internal.readers;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.scenes.Scenes;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.Json;
import dev.wordlearn.internal.files.LineReader;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Referent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the format {@code jsonl}. */
public final class JsonLinesReader implements UtteranceReader {
    private static final ObjectReader STRICT = Json.mapper()
            .reader()
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);

    private final LineReader lines;
    private final Scenes scenes = new Scenes();
    private @Nullable Boolean hasScenes;

    public JsonLinesReader(LineReader lines) {
        this.lines = lines;
    }

    @Override
    public @Nullable Utterance next() {
        while (lines.next()) {
            String text = Tokens.trimmed(lines.text());
            if (!text.isEmpty()) {
                return Tokens.at(lines.name(), lines.number(), () -> parse(text));
            }
        }
        return null;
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
        JsonNode utterance = field(trial, "utterance");
        JsonNode scene = field(trial, "scene");
        if (utterance == null) {
            throw new InputException("the line needs an object with the key \"utterance\"");
        }
        if (hasScenes != null && hasScenes != (scene != null)) {
            throw new InputException("some lines have the key \"scene\" and others do not; give it on all or none");
        }
        hasScenes = scene != null;
        List<String> words = utterance.isTextual() ? Tokens.split(utterance.asText()) : names(utterance);
        return scene == null
                ? Utterance.of(lines.number(), "", words)
                : Utterance.of(lines.number(), Pair.of(words, referents(scene)));
    }

    private List<Referent> referents(JsonNode scene) {
        if (scene.isTextual()) {
            return scenes.parse(scene.asText().replace('|', ';'));
        }
        List<Referent> referents = new ArrayList<>();
        for (JsonNode referent : list(scene)) {
            referents.add(referent.isTextual() ? Referent.of(name(referent)) : Referent.of(names(referent)));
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

    private static @Nullable JsonNode field(JsonNode object, String key) {
        return object.propertyStream()
                .filter(property -> property.getKey().strip().equalsIgnoreCase(key))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }

    @Override
    public void close() {
        lines.close();
    }
}
