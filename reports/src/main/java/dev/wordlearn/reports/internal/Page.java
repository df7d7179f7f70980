package dev.wordlearn.reports.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import dev.wordlearn.Version;
import dev.wordlearn.internal.files.Json;
import dev.wordlearn.internal.files.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;

/**
 * One HTML file that works offline: a body, the shared style, ECharts, the page's data and script, and a footer that
 * records what made it, under the {@link Methods} that those facts call for. A page is made to be sent on, so no text in it keeps a file's whole path. Not thread-safe.
 *
 * <pre>{@code
 * new Page("Word map")
 *         .body(WordMap.class, "map.mustache", Map.of("words", 300))
 *         .data(Map.of("points", points))
 *         .script(WordMap.class, "map.js")
 *         .provenance(Map.of("seed", 1))
 *         .at(file);
 * }</pre>
 *
 * <p>The body holds {@code <figure id="map"><figcaption>...</figcaption></figure>}, and the script draws into it with
 * {@code wordlearn.figure("map", ({width, narrow}) => echartsOption)}. See {@code page.js} for the other helpers.
 */
public final class Page {
    private static final String ECHARTS = "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";
    private static final Pattern JSON_STRING = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"");

    private final String title;
    private final List<String> styles = new ArrayList<>(List.of(resource(Page.class, "page.css")));
    private final List<String> scripts =
            new ArrayList<>(List.of(resource(Page.class, ECHARTS), resource(Page.class, "page.js")));
    private final Set<Map<String, String>> facts = new LinkedHashSet<>();
    private final ShortPaths paths = new ShortPaths();
    private Supplier<String> body = () -> "";
    private Object data = Map.of();

    public Page(String title) {
        this.title = title;
    }

    /**
     * Renders a Mustache resource that lies beside {@code owner}. Every value is escaped. The model is made of maps,
     * lists and records, and an empty string is false.
     */
    public Page body(Class<?> owner, String template, Object model) {
        Map<?, ?> values = Json.mapper().convertValue(model, Map.class);
        body = () -> render(owner, template, values);
        return this;
    }

    /** Hands maps, lists, arrays and records to the scripts, as {@code wordlearn.data}. NaN arrives as "NaN". */
    public Page data(Object value) {
        data = value;
        return this;
    }

    /** Adds a script resource that lies beside {@code owner}. It runs once the body is there. */
    public Page script(Class<?> owner, String name) {
        scripts.add(resource(owner, name));
        return this;
    }

    /** Adds a style sheet resource that lies beside {@code owner}. */
    public Page style(Class<?> owner, String name) {
        styles.add(resource(owner, name));
        return this;
    }

    /** Lists facts in the footer, after the product's version. A nested map gives a line for each of its entries, and a list of maps one for each map. */
    public Page provenance(Map<String, ?> more) {
        addFacts("", Json.mapper().valueToTree(more));
        return this;
    }

    /** Returns the whole document. */
    public String html() {
        String html = document();
        return paths.hasNamesakes() ? document() : html;
    }

    private String document() {
        // In JSON a '<' can only stand inside a string, and without one nothing can end the script element early.
        String json = JSON_STRING
                .matcher(Json.sorted(data))
                .replaceAll(string -> Matcher.quoteReplacement(shortened(string.group())))
                .replace("<", "\\u003c");
        return render(
                Page.class,
                "page.mustache",
                Map.of(
                        "title", title,
                        "version", Version.current(),
                        "styles", styles,
                        "body", body.get(),
                        "methods", Json.mapper().convertValue(methods(), Map.class),
                        "facts", facts,
                        "json", json,
                        "scripts", scripts));
    }

    /** Returns the document as a file to write. */
    public OutputFile at(Path file) {
        return OutputFile.text(file, null, out -> out.write(html()));
    }

    /** A sweep's facts, and those of a map's vectors, are read as any run's. */
    private Methods methods() {
        String lines = facts.stream()
                .map(fact -> fact.get("name") + "=" + paths.shorten(String.valueOf(fact.get("value"))))
                .map(line -> line.replaceFirst("^(sweep |source )+", "").replaceAll("\\R", " "))
                .collect(Collectors.joining("\n"));
        try {
            return Methods.of(lines, Json.mapper().readTree(resource(Page.class, "methods.json")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String shortened(String jsonString) {
        if (jsonString.indexOf('/') < 0 && jsonString.indexOf('\\') < 0) {
            return jsonString;
        }
        try {
            return Json.compact(paths.shorten(Json.mapper().readValue(jsonString, String.class)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void addFacts(String name, JsonNode value) {
        if (value.isObject()) {
            value.properties()
                    .forEach(entry -> addFacts(
                            name.equals(entry.getKey()) ? name : (name + " " + entry.getKey()).strip(),
                            entry.getValue()));
        } else if (value.path(0).isObject()) {
            for (int i = 0; i < value.size(); i++) {
                facts.add(Map.of("name", name + " " + (i + 1), "value", text(value.get(i))));
            }
        } else if (!value.isNull()) {
            facts.add(Map.of("name", name.replace('_', ' '), "value", text(value)));
        }
    }

    /** Words a list as its items, and a map as its innermost names with their values. */
    private static String text(JsonNode value) {
        if (value.isObject()) {
            return value.properties().stream()
                    .map(entry -> (entry.getValue().isObject() ? "" : entry.getKey() + "=") + text(entry.getValue()))
                    .collect(Collectors.joining(" "));
        }
        return value.isArray()
                ? StreamSupport.stream(value.spliterator(), false)
                        .map(Page::text)
                        .collect(Collectors.joining(", "))
                : value.asText();
    }

    private String render(Class<?> owner, String template, Object model) {
        return Mustache.compiler()
                .emptyStringIsFalse(true)
                .withEscaper(text -> Escapers.HTML.escape(paths.shorten(text)))
                .withLoader(partial -> new StringReader(resource(owner, partial + ".mustache")))
                .compile(resource(owner, template))
                .execute(model);
    }

    private static String resource(Class<?> owner, String name) {
        try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
