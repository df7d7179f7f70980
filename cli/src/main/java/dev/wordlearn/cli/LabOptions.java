package dev.wordlearn.cli;

import dev.wordlearn.InputException;
import dev.wordlearn.cli.internal.ModelOptions;
import dev.wordlearn.cli.internal.ThreadsOption;
import dev.wordlearn.lab.Model;
import dev.wordlearn.lab.RunOptions;
import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.Plugins;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.Snapshot;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What the laboratory's commands share: the learners, and how they are run. */
final class LabOptions {
    private static final RunOptions DEFAULTS = RunOptions.defaults();

    @Mixin
    ModelOptions parameters;

    @Option(
            names = "--participants",
            order = 160,
            paramLabel = "N",
            description = "Simulated in each condition. Default: 200.")
    int participants = DEFAULTS.participants();

    @Option(names = "--seed", order = 161, paramLabel = "N", description = "Of every random draw. Default: 1.")
    long seed = DEFAULTS.seed();

    @Mixin
    ThreadsOption threads;

    @Spec(Spec.Target.MIXEE)
    void describeParameters(CommandSpec command) {
        command.usageMessage().sectionMap().put(UsageMessageSpec.SECTION_KEY_FOOTER_HEADING, help -> {
            Map<String, String> rows = new LinkedHashMap<>();
            Plugins.learners().stream()
                    .filter(kind -> Plugins.origin(kind.name()).isEmpty())
                    .forEach(kind -> rows.put(kind.name(), defaults(kind.parameters())));
            rows.put("any learner's test", defaults(Model.testParameters()));
            return help.createHeading("%nParameters for --set, with their defaults:%n") + help.createTextTable(rows);
        });
    }

    private static String defaults(List<Parameter> parameters) {
        return parameters.isEmpty()
                ? "none"
                : parameters.stream()
                        .map(parameter -> parameter.name() + "="
                                + parameter.defaultValue().orElse("off"))
                        .collect(Collectors.joining(" "));
    }

    RunOptions run() {
        return new RunOptions(participants, seed, threads.count());
    }

    /** Returns the rule and the parameters that were set, here or in a config. */
    Map<String, String> values(Consumer<String> warnings) {
        return separated(parameters.values(warnings));
    }

    /** Refuses a value that changes no choice of any model. A config holds all of learn's, so its own may pass. */
    void refuseInert(List<Model> models) {

        separated(parameters.given()).keySet().stream()
                .filter(name -> !name.equals("rule"))
                .forEach(name -> Model.refuseInert(models, name));
    }

    /** One --set may hold several values, as the set column of a fit does. */
    private static Map<String, String> separated(Map<String, String> given) {
        Map<String, String> values = new LinkedHashMap<>();
        given.forEach((first, text) -> {
            for (String assignment : (first + "=" + text).split("\\s+(?=[\\w.-]+=)", -1)) {
                String[] parts = assignment.split("=", 2);
                if (values.put(parts[0].replace('_', '-'), parts[1]) != null) {
                    throw new InputException(parts[0] + " is given twice; keep one");
                }
            }
        });
        return values;
    }

    /** Takes one value for each parameter. A snapshot, if there is one, gives the learner. */
    List<Model> models(Map<String, String> values, @Nullable Path snapshot) {
        return models(values, snapshot, (name, value) -> Stream.of(value));
    }

    List<Model> models(
            Map<String, String> values, @Nullable Path snapshot, BiFunction<String, String, Stream<String>> lists) {
        Map<String, String> own = new LinkedHashMap<>(values);
        String named = own.remove("rule");
        List<Model> rules =
                Model.listOf(named != null ? named : Settings.defaults().name(), Map.of());
        if (snapshot == null) {
            return Model.crossed(rules, own, lists);
        }
        Model saved = Model.from(Snapshot.load(snapshot).learner());
        if (named != null && rules.stream().anyMatch(other -> !other.name().equals(saved.name()))) {
            throw InputException.in(snapshot, "holds a learner of " + saved.name() + ", so leave out --rule");
        }
        return Model.crossed(List.of(saved), own, lists);
    }

    Model model(Map<String, String> values) {
        List<Model> models = models(values, null);
        if (models.size() > 1) {
            throw new InputException("--rule takes one rule here; a list is for experiment and fit");
        }
        return models.get(0);
    }
}
