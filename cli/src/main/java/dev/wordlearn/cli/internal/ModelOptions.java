package dev.wordlearn.cli.internal;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.AuthorsConfig;
import dev.wordlearn.learner.LearnerKind;
import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.Plugins;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.Values;
import dev.wordlearn.simulation.Grid;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * A model's rule and parameters. They are kept as text: one value each for a single
 * run, or lists for a sweep. A key is a column's name, after {@code RULE.} if it is for one rule. Not thread-safe.
 */
public final class ModelOptions {
    private static final String RULE = "rule";

    private static final String PAIRS = "pairs";

    private final DeclaredOptions declared = new DeclaredOptions(Settings.PARAMETERS, 101);

    @Option(
            names = "--set",
            order = 150,
            paramLabel = "NAME=VALUE",
            description = "Any parameter, such as a plugin's own. RULE.NAME=VALUE sets it for one rule.")
    List<String> assignments = new ArrayList<>();

    @Option(names = "--plugin", order = 151, paramLabel = "JAR", description = "A jar with rules of your own.")
    List<Path> plugins = new ArrayList<>();

    @Option(
            names = "--config",
            order = 152,
            paramLabel = "FILE",
            description = "The authors' config.ini. Implies --arithmetic authors; flags override it.")
    @Nullable
    Path config;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    /** Offers --rule. */
    public ModelOptions() {
        this(true);
    }

    /** A command that chooses its own rules still parses --rule, so that its refusal can say why. */
    public ModelOptions(boolean offersRule) {
        declared.add(RULE, RULE, "NAME", "${COMPLETION-CANDIDATES}, or a plugin's. The first is the default.")
                .order(100)
                .completionCandidates(new Rules())
                .hidden(!offersRule);
    }

    @Spec
    void declare(CommandSpec mixin) {
        declared.addTo(mixin);
    }

    /** Makes the plugins' rules and learners known, and returns their jars. */
    public List<Path> loadPlugins() {
        if (!plugins.isEmpty()) {
            Plugins.load(plugins);
        }
        return List.copyOf(plugins);
    }

    /** Returns only what the command line itself gave. */
    public Map<String, String> given() {
        Map<String, String> given = new TreeMap<>(declared.given());
        for (String assignment : assignments) {
            int equals = assignment.indexOf('=');
            if (equals < 1) {
                throw new InputException("--set takes NAME=VALUE, not '" + assignment + "'");
            }
            String name = assignment.substring(0, equals).strip().toLowerCase(Locale.ROOT);
            int dot = name.lastIndexOf('.') + 1;
            String key = name.substring(0, dot) + name.substring(dot).replace('-', '_');

            if (given.put(key, assignment.substring(equals + 1)) != null
                    || command.commandLine().getParseResult().hasMatchedOption("--" + key.replace('_', '-'))) {
                throw new InputException(name + " is given twice; keep one");
            }
        }
        return given;
    }

    /** Loads the plugins, and returns the config's values under those given. Its maxtime is the default --pairs. */
    public Map<String, String> values(InputOptions input, Consumer<String> warnings) {
        Map<String, String> values = values(pairs -> input.pairsByDefault(Integer.parseInt(pairs)), warnings);
        // --uncertainty chooses pairs, but under --set that name is kachergis's own, as it is in an experiment.
        for (Parameter shared : Grid.PAIR_PARAMETERS) {
            String value = values.get(shared.column());
            String rules = values.get(RULE);
            for (String name : value == null || rules == null ? new String[0] : rules.split(",", -1)) {
                if (Values.of(Plugins.kind(name).parameters())
                        .find(shared.name())
                        .isPresent()) {
                    values.remove(shared.column());
                    values.put(name + "." + shared.column(), value);
                }
            }
        }
        return values;
    }

    /** Does the same for a command that takes all its pairs. */
    public Map<String, String> values(Consumer<String> warnings) {
        return values(pairs -> {}, warnings);
    }

    private Map<String, String> values(Consumer<String> maxtime, Consumer<String> warnings) {
        loadPlugins();
        Map<String, String> given = given();
        Map<String, String> values = new TreeMap<>(config == null ? Map.of() : AuthorsConfig.read(config, warnings));
        String power = Settings.LAMBDA_POWER.column();
        if (given.containsKey(Settings.LAMBDA.column())) {
            values.remove(power);
            if (!given.getOrDefault(power, "off").contains("off")) {
                throw new InputException("--lambda-power replaces the fixed --lambda; give only one of them");
            }
        }
        Optional.ofNullable(values.remove(PAIRS))
                .filter(pairs -> !given.containsKey(PAIRS))
                .ifPresent(maxtime);
        values.putAll(given);
        return values;
    }

    /** The rules' names, the default first. */
    static final class Rules implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.concat(
                            Stream.of(Settings.defaults().name()),
                            Plugins.kinds().stream().map(LearnerKind::name))
                    .distinct()
                    .iterator();
        }
    }
}
