package dev.wordlearn.lab;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.rivals.Choice;
import dev.wordlearn.lab.internal.run.Address;
import dev.wordlearn.lab.internal.run.Setting;
import dev.wordlearn.learner.Learner;
import dev.wordlearn.learner.LearnerKind;
import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.Plugins;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A learner with its parameters and its test's, or a mixture of such learners, whose choice probabilities are averaged.
 * Each {@code with} method returns a changed copy. Immutable and thread-safe.
 *
 * <pre>{@code
 * Model mixture = Model.of("fas+might").with("fas.lambda", 0.17).with("memory", 12);
 * }</pre>
 */
public final class Model {
    private static final int MOST_MODELS = 10_000;

    private final List<Setting> learners;

    Model(List<Setting> learners) {
        this.learners = List.copyOf(learners);
    }

    /** Returns a learner by name, or a mixture named as {@code fas+might}, with default values. */
    public static Model of(String rule) {
        return of(Arrays.stream(rule.split("\\+", -1)).map(Plugins::kind).toArray(LearnerKind[]::new));
    }

    /** Returns a learner of your own, or a mixture of several, with default values. */
    public static Model of(LearnerKind... kinds) {
        Model model = new Model(Arrays.stream(kinds).map(Setting::of).toList());
        if (kinds.length == 0
                || Arrays.stream(kinds).map(LearnerKind::name).distinct().count() < kinds.length) {
            throw new InputException("a mixture is of different learners, not '" + model.name() + "'");
        }
        return model;
    }

    /**
     * Returns a model whose participants each start from a copy of this learner. It keeps the values that it learned with,
     * and its test's can be set or fitted. An object named after a word with a gold meaning has that meaning.
     */
    public static Model from(Learner learner) {
        return new Model(List.of(Setting.from(learner)));
    }

    /**
     * Returns models from names that commas separate. Each value goes to the learners that have its parameter, as in
     * {@link #with(String, String)}, and one given as {@code RULE.NAME} overrides one given as {@code NAME}.
     */
    public static List<Model> listOf(String rules, Map<String, String> values) {
        return crossed(
                Arrays.stream(rules.split(",", -1)).map(Model::of).toList(), values, (name, value) -> Stream.of(value));
    }

    /**
     * Returns each model under every combination of the values of the parameters that it has.
     *
     * @param lists gives the values that a parameter's name and text stand for
     * @throws InputException if that makes more than 10,000 models
     */
    public static List<Model> crossed(
            List<Model> rules, Map<String, String> values, BiFunction<String, String, Stream<String>> lists) {
        List<Model> models = rules;
        for (String name : values.keySet().stream()
                .sorted(Comparator.comparing(key -> key.contains(".")))
                .toList()) {
            Address address = Address.parse(name);
            check(models, address, String.valueOf(values.get(name)));
            List<String> list = lists.apply(name, String.valueOf(values.get(name)))
                    .limit(MOST_MODELS + 1)
                    .toList();
            List<Model> crossed = new ArrayList<>();
            for (Model model : models) {
                boolean has = model.learners.stream()
                        .anyMatch(learner -> address.in(learner).isPresent());
                if (crossed.size() + (has ? list.size() : 1) > MOST_MODELS) {
                    throw new InputException("these rules and values make more than the limit of 10,000 models");
                }
                crossed.addAll(
                        has
                                ? list.stream()
                                        .map(value -> model.with(address, value))
                                        .toList()
                                : List.of(model));
            }
            // A value for one rule overrides a list for all, which would leave copies.
            Set<String> seen = new HashSet<>();
            models = name.contains(".")
                    ? crossed.stream()
                            .filter(model -> seen.add(model.toString()))
                            .toList()
                    : crossed;
        }
        return models;
    }

    /**
     * Sets a parameter, named as {@code lambda} or {@code fas.lambda}.
     *
     * @throws InputException if no learner has the parameter, if the name means different things to two of them, or if
     *     the value is illegal
     */
    public Model with(String name, String value) {
        check(List.of(this), Address.parse(name), value);
        return with(Address.parse(name), value);
    }

    /** Sets a parameter that is a number. */
    public Model with(String name, double value) {
        return with(name, Double.toString(value));
    }

    /** Sets parameters written as {@code name=value} between spaces, as in the {@code set} column of a fit. */
    public Model withAll(String assignments) {
        Model model = this;
        for (String assignment : Pattern.compile("[^\\h\\v]+")
                .matcher(assignments)
                .results()
                .map(MatchResult::group)
                .toList()) {
            int equals = assignment.indexOf('=');
            if (equals < 0) {
                throw new InputException("'" + assignment + "' needs a value, as in name=value");
            }
            model = model.with(assignment.substring(0, equals), assignment.substring(equals + 1));
        }
        return model;
    }

    /** Returns the parameters of the test, which are set like a learner's own. */
    public static List<Parameter> testParameters() {
        return Choice.PARAMETERS;
    }

    /** Returns the name that {@link #of(String)} takes. */
    public String name() {
        return learners.stream().map(learner -> learner.kind().name()).collect(Collectors.joining("+"));
    }

    /** Returns each parameter's value. In a mixture the names are {@code RULE.NAME}. */
    public Map<String, Object> values() {
        return values((learner, parameter) -> true);
    }

    /** Returns the values that were set, even if to their defaults. */
    public Map<String, Object> given() {
        return values((learner, parameter) -> learner.isGiven(parameter) && !learner.isInherited(parameter));
    }

    /** Returns the values that were set as {@link #withAll} reads them. */
    public String set() {
        return FoldFit.assignments(given());
    }

    /** Tells whether any of its learners makes random choices. */
    public boolean isStochastic() {
        return learners.stream().anyMatch(learner -> learner.kind().isStochastic());
    }

    /** Tells whether any of its learners is an alignment rule, to which {@link Features} matter. */
    public boolean learnsFeatures() {
        return learners.stream().anyMatch(learner -> learner.kind().rule().isPresent());
    }

    @Override
    public String toString() {
        return (name() + " " + set()).strip();
    }

    /** Returns its learners, for the laboratory's own packages. */
    public List<Setting> learners() {
        return learners;
    }

    /** Refuses a parameter, named as in {@link #with(String, String)}, that changes no choice of any of the models. */
    public static void refuseInert(List<Model> models, String name) {
        Address.parse(name).actingOwners(learnersOf(models));
    }

    static List<Setting> learnersOf(List<Model> models) {
        return models.stream().flatMap(model -> model.learners.stream()).toList();
    }

    /** Returns the values that were set and can change a choice. */
    Map<String, Object> acting() {
        return values((learner, parameter) -> learner.isGiven(parameter)
                && !learner.isInherited(parameter)
                && learner.whyInert(parameter).isEmpty());
    }

    String nameOf(Setting learner, Parameter parameter) {
        return (learners.size() > 1 ? learner.kind().name() + "." : "") + parameter.name();
    }

    /** Returns what a result records of its model. */
    public Map<String, Object> facts() {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("rule", name());
        facts.put("parameters", values());
        facts.putAll(origins());
        return facts;
    }

    /** Returns the jar of each learner that came from a plugin. */
    Map<String, Object> origins() {
        Map<String, Object> facts = new LinkedHashMap<>();
        for (Setting learner : learners) {
            String part = learners.size() > 1 ? learner.kind().name() + "." : "";
            Plugins.origin(learner.kind().name())
                    .ifPresent(origin -> origin.facts().forEach((name, fact) -> facts.put(part + name, fact)));
        }
        return facts;
    }

    private Map<String, Object> values(BiPredicate<Setting, Parameter> wanted) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Setting learner : learners) {
            for (Parameter parameter : learner.parameters()) {
                if (wanted.test(learner, parameter)) {
                    learner.value(parameter).ifPresent(value -> values.put(nameOf(learner, parameter), value));
                }
            }
        }
        return values;
    }

    private static void check(List<Model> models, Address address, String value) {
        List<Setting> owners = address.owners(learnersOf(models));
        Setting first = owners.get(0);
        boolean ofTest = Choice.PARAMETERS.stream().anyMatch(parameter -> parameter.isNamed(address.name()));
        for (Setting owner : owners) {
            if (!ofTest && !address.in(owner).equals(address.in(first))) {
                throw new InputException("'" + address.name() + "' means one thing to "
                        + first.kind().name()
                        + " and another to " + owner.kind().name() + "; say which, as in "
                        + owner.kind().name() + "."
                        + address.name() + "=" + value);
            }
        }
    }

    private Model with(Address address, String value) {
        return new Model(learners.stream()
                .map(learner -> address.in(learner)
                        .map(parameter -> learner.with(parameter, value))
                        .orElse(learner))
                .toList());
    }
}
