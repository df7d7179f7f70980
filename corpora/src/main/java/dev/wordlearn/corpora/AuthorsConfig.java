package dev.wordlearn.corpora;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.text.IniFile;
import dev.wordlearn.corpora.internal.text.IniFile.Entry;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.learner.Settings;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Translates the config.ini of the authors' 2017 program into our options, as that program understands it. Thread-safe. */
public final class AuthorsConfig {
    private static final List<String> RULES = List.of("fas", "ref-comp", "word-comp", "no-comp", "pmi", "scaled-pmi");

    /** Keys that mean the same under the same name. */
    private static final List<String> SAME_NAME = List.of("beta", "alpha", "epsilon", "theta");

    /** Their program stops unless it has these, so a file without them is ours to complete with defaults. */
    private static final List<String> REQUIRED = List.of("beta", "alpha", "theta", "simtype", "assoc-type");

    /** Keys that their program never reads, that only say what it writes, or that tune a switch which must be off. */
    private static final Set<String> BOOKKEEPING = Set.of(
            "stats",
            "filter-threshold",
            "sim-threshold",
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
    private final Consumer<String> warnings;
    private final Map<String, Entry> unread;
    private final boolean runsInTheirProgram;
    private final Map<String, String> options = new HashMap<>(Map.of("arithmetic", "authors", "rule", "fas"));

    private AuthorsConfig(Path file, Consumer<String> warnings) {
        this.file = file.toString();
        this.warnings = warnings;
        unread = IniFile.read(file, warnings);
        if (unread.isEmpty()) {
            throw InputException.in(file, "has no settings");
        }
        runsInTheirProgram = unread.keySet().containsAll(REQUIRED);
    }

    /**
     * Returns values by the names of {@link Settings#asMap()}, and perhaps {@code min_distinct} and {@code pairs}.
     *
     * @param warnings told of each key that is not known, and of each value that means less than it seems to
     * @throws InputException if the file switches on something that would change the results and is not supported
     */
    public static Map<String, String> read(Path file, Consumer<String> warnings) {
        AuthorsConfig config = new AuthorsConfig(file, warnings);
        config.refuseUnsupported();
        config.translate();
        config.translateLambda();
        for (Entry entry : config.unread.values()) {
            if (!BOOKKEEPING.contains(entry.key())) {
                config.warn(entry, "ignored the unknown key '" + entry.key() + "', as the authors' program does");
            }
        }
        return Map.copyOf(config.options);
    }

    private void refuseUnsupported() {
        refuse("forget", this::isOn);
        refuse("category", this::isOn);
        refuse("semantic-network", this::isOn);
        refuse("maxlearned", entry -> number(entry) > 0);
        refuse("minfreq", entry -> number(entry) > 0);
        refuse("assoc-type", entry -> !plain(entry).equalsIgnoreCase("SUM"));
    }

    private void translate() {
        SAME_NAME.forEach(name -> take(name).ifPresent(entry -> set(name, entry, plain(entry))));
        take("dummy").ifPresent(entry -> set("dummy", entry, String.valueOf(isOn(entry))));
        take("novelty")
                .filter(this::isOn)
                .map(entry -> partner(entry, "novelty-decay"))
                .ifPresent(decay -> set("novelty", decay, plain(decay)));
        take("alignment-method").ifPresent(entry -> {
            double method = Math.max(0, number(entry));
            if (method >= RULES.size() || method != Math.rint(method)) {
                throw error(entry, "alignment-method must be from 0 to 5, not '" + entry.value() + "'");
            }
            set("rule", entry, RULES.get((int) method));
        });
        take("simtype").ifPresent(entry -> {
            if (!plain(entry).matches("(?i)cos|jsd")) {
                throw error(entry, "simtype=" + entry.value() + " is not supported; choose COS or JSD");
            }
            set("score", entry, plain(entry).equalsIgnoreCase("cos") ? "cosine" : "jsd");
        });
        take("remove-singleton-utterances").filter(this::isOn).ifPresent(entry -> options.put("min_distinct", "2"));
        take("maxtime")
                .filter(entry -> number(entry) >= 1)
                .ifPresent(entry -> options.put("pairs", Integer.toString((int) number(entry))));
        if ("fas".equals(options.get("rule")) && !options.containsKey("epsilon")) {
            refuseAbsent("epsilon");
        }
    }

    /** To their program an absent number is -1, and any lambda outside (0, 1) hands over to the power. */
    private void translateLambda() {
        Optional<Entry> lambda = take("lambda");
        if (lambda.isPresent() && number(lambda.get()) > 0 && number(lambda.get()) < 1) {
            set("lambda", lambda.get(), plain(lambda.get()));
            return;
        }
        lambda.map(entry -> partner(entry, "power"))
                .or(() -> take("power"))
                .ifPresentOrElse(
                        power -> set("lambda_power", power, plain(power)), () -> refuseAbsent("lambda or power"));
    }

    private void refuseAbsent(String key) {
        if (runsInTheirProgram) {
            throw InputException.in(
                    file,
                    "has no " + key
                            + ", which the authors' program then takes for -1; that is out of range, so add the key");
        }
    }

    private void refuse(String key, Predicate<Entry> switchedOn) {
        take(key).filter(switchedOn).ifPresent(entry -> {
            throw error(entry, key + "=" + entry.value() + " would change the results, and is not supported");
        });
    }

    private Optional<Entry> take(String key) {
        return Optional.ofNullable(unread.remove(key));
    }

    private Entry partner(Entry entry, String key) {
        return take(key).orElseThrow(() -> error(entry, entry.key() + "=" + entry.value() + " needs the key " + key));
    }

    private void set(String name, Entry source, String value) {
        Tokens.at(file, source.line(), () -> Settings.defaults().with(name, value));
        options.put(name, value);
    }

    private boolean isOn(Entry entry) {
        boolean on = entry.value().equalsIgnoreCase("true");
        if (!on && !entry.value().matches("(?is)|(false|no|off|0)\\b.*")) {
            warn(
                    entry,
                    entry.key() + "=" + entry.value() + " is off, since to the authors' program only the word true,"
                            + " with no # remark after it, is true");
        }
        return on;
    }

    /** An empty value is as good as an absent one. */
    private double number(Entry entry) {
        try {
            return plain(entry).isEmpty() ? -1 : new BigDecimal(plain(entry)).doubleValue();
        } catch (NumberFormatException e) {
            throw error(entry, entry.key() + " must be a number, not '" + entry.value() + "'");
        }
    }

    /** Their program stops at a remark after a number or a name, so leaving it out changes no result of theirs. */
    private static String plain(Entry entry) {
        return entry.value().replaceFirst("(?s)\\s*[#;].*", "");
    }

    private void warn(Entry entry, String message) {
        warnings.accept(file + ":" + entry.line() + ": " + message);
    }

    private InputException error(Entry entry, String problem) {
        return InputException.at(file, entry.line(), problem);
    }
}
