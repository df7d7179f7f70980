package dev.wordlearn.corpora;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.LineReader;
import dev.wordlearn.learner.Settings;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Translates the config.ini of the authors' 2017 program into our options. Thread-safe. */
public final class AuthorsConfig {
    private static final List<String> RULES = List.of("fas", "ref-comp", "word-comp", "no-comp", "pmi", "scaled-pmi");

    /** Keys that only say what their program writes, or that tune a switch which must be off. */
    private static final Set<String> BOOKKEEPING = Set.of(
            "stats",
            "context-stats",
            "familiarity-smoothing",
            "familiarity-measure",
            "age-of-exposure-norm",
            "word-props-name",
            "time-props-name",
            "context-props-name",
            "record-iterations",
            "traceword",
            "tasktype",
            "tag1",
            "tag2",
            "tag3",
            "tag4",
            "forget-decay",
            "hub-type",
            "hub-num",
            "power",
            "novelty-decay");

    private final String file;
    private final Map<String, Entry> unread = new LinkedHashMap<>();
    private final Map<String, String> options = new HashMap<>(Map.of("arithmetic", "authors", "rule", "fas"));

    private record Entry(String key, String value, long line) {}

    private AuthorsConfig(String file) {
        this.file = file;
    }

    /**
     * Returns values by the names of {@link Settings#asMap()}, and perhaps {@code min_distinct} and {@code pairs}.
     *
     * @param warnings told of each key that is not known
     * @throws InputException if the file switches on something that would change the results and is not supported
     */
    public static Map<String, String> read(Path file, Consumer<String> warnings) {
        AuthorsConfig config = new AuthorsConfig(file.toString());
        config.parse(file);
        config.refuseUnsupported();
        config.translate();
        config.unread.values().stream()
                .filter(entry -> !BOOKKEEPING.contains(entry.key))
                .forEach(entry ->
                        warnings.accept(file + ":" + entry.line + ": ignored the unknown key '" + entry.key + "'"));
        return Map.copyOf(config.options);
    }

    private void parse(Path path) {
        try (LineReader lines = LineReader.open(path)) {
            while (lines.next()) {
                String text = Tokens.trimmed(lines.text().replaceFirst("[#;].*", ""));
                if (text.isEmpty() || (text.startsWith("[") && text.endsWith("]"))) {
                    continue;
                }
                String[] parts = text.split("[=:]", 2);
                if (parts.length != 2) {
                    throw lines.error("expected key=value, a [section] or a # comment");
                }
                String key = Tokens.lower(Tokens.trimmed(parts[0])).replace('_', '-');
                Entry entry = new Entry(key, Tokens.trimmed(parts[1]), lines.number());
                Entry earlier = unread.put(key, entry);
                if (earlier != null && !earlier.value.equals(entry.value)) {
                    throw lines.error(key + " already has a different value, on line " + earlier.line);
                }
            }
        }
        if (unread.isEmpty()) {
            throw InputException.in(file, "has no settings");
        }
    }

    private void refuseUnsupported() {
        refuse("forget", this::isOn);
        refuse("category", this::isOn);
        refuse("semantic-network", this::isOn);
        refuse("maxlearned", entry -> number(entry) > 0);
        refuse("minfreq", entry -> number(entry) != 0);
        refuse("filter-threshold", entry -> number(entry) != 0);
        refuse("assoc-type", entry -> !entry.value.equalsIgnoreCase("SUM"));
    }

    private void translate() {
        for (String name : List.of("beta", "alpha", "epsilon", "theta", "dummy")) {
            take(name).ifPresent(entry -> set(name, entry, entry.value));
        }
        take("lambda").ifPresent(entry -> {
            boolean fixed = number(entry) > 0 && number(entry) < 1;
            Entry source = fixed ? entry : partner(entry, "power");
            set(fixed ? "lambda" : "lambda_power", source, source.value);
        });
        take("novelty")
                .filter(this::isOn)
                .map(entry -> partner(entry, "novelty-decay"))
                .ifPresent(decay -> set("novelty", decay, decay.value));
        take("alignment-method").ifPresent(entry -> {
            if (!entry.value.matches("[0-5]")) {
                throw error(entry, "alignment-method must be from 0 to 5, not '" + entry.value + "'");
            }
            options.put("rule", RULES.get(Integer.parseInt(entry.value)));
        });
        take("simtype").ifPresent(entry -> {
            if (!entry.value.matches("(?i)cos|jsd")) {
                throw error(entry, "simtype=" + entry.value + " is not supported; choose COS or JSD");
            }
            options.put("score", entry.value.equalsIgnoreCase("cos") ? "cosine" : "jsd");
        });
        take("remove-singleton-utterances").filter(this::isOn).ifPresent(entry -> options.put("min_distinct", "2"));
        take("maxtime")
                .filter(entry -> number(entry) >= 1)
                .ifPresent(entry -> options.put("pairs", Integer.toString((int) number(entry))));
    }

    private void refuse(String key, Predicate<Entry> switchedOn) {
        take(key).filter(switchedOn).ifPresent(entry -> {
            throw error(entry, key + "=" + entry.value + " would change the results, and is not supported");
        });
    }

    private Optional<Entry> take(String key) {
        return Optional.ofNullable(unread.remove(key));
    }

    private Entry partner(Entry entry, String key) {
        return take(key).orElseThrow(() -> error(entry, entry.key + "=" + entry.value + " needs the key " + key));
    }

    private void set(String name, Entry source, String value) {
        Tokens.at(file, source.line, () -> Settings.defaults().with(name, value));
        options.put(name, value);
    }

    private boolean isOn(Entry entry) {
        if (!entry.value.matches("(?i)true|yes|on|1|false|no|off|0")) {
            throw error(entry, entry.key + " must be true or false, not '" + entry.value + "'");
        }
        return entry.value.matches("(?i)true|yes|on|1");
    }

    private double number(Entry entry) {
        try {
            return new BigDecimal(entry.value).doubleValue();
        } catch (NumberFormatException e) {
            throw error(entry, entry.key + " must be a number, not '" + entry.value + "'");
        }
    }

    private InputException error(Entry entry, String problem) {
        return InputException.at(file, entry.line, problem);
    }
}
