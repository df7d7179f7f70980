package dev.wordlearn.lab.internal.run;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.rivals.Choice;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Learner;
import dev.wordlearn.learner.LearnerKind;
import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.Values;
import dev.wordlearn.learner.WordLearner;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One learner with a value for each of its parameters and its test's. A learner changes a default of the test, or has
 * it fitted, by declaring a parameter of that name. Immutable and thread-safe.
 */
public final class Setting {
    private final LearnerKind kind;
    private final Values learning;
    private final Values testing;

    private final @Nullable Experience experience;

    private Setting(LearnerKind kind, Values learning, Values testing, @Nullable Experience experience) {
        this.experience = experience;
        this.kind = kind;
        this.learning = learning;
        this.testing = testing;
    }

    public static Setting of(LearnerKind kind) {
        List<Parameter> ofTest = Choice.PARAMETERS.stream()
                .map(usual -> named(kind.parameters(), usual.name()).orElse(usual))
                .toList();
        return new Setting(kind, Values.of(kind.parameters()), Values.of(ofTest), null);
    }

    /** Starts each participant from what a learner knows. It keeps the values that it learned with. */
    public static Setting from(Learner learner) {
        Setting setting = of(learner.settings().kind());
        for (Parameter parameter : setting.kind.parameters()) {
            Optional<Object> value = learner.settings()
                    .values()
                    .find(parameter.name())
                    .flatMap(learner.settings().values()::get);
            setting = value.isPresent() ? setting.with(parameter, value.get().toString()) : setting;
        }
        return new Setting(setting.kind, setting.learning, setting.testing, new Experience(learner));
    }

    public Optional<Experience> experience() {
        return Optional.ofNullable(experience);
    }

    public LearnerKind kind() {
        return kind;
    }

    /** Returns the values that the learner is made with. */
    public Values learning() {
        return learning;
    }

    /** Makes a learner, unless the trials are more than its kind takes. */
    public WordLearner learner(PreparedCorpus trials) {
        if (experience != null) {
            return experience.on(trials);
        }
        Corpus corpus = trials.corpus();
        kind.checkSize(corpus.size(), corpus.wordCount(), corpus.referentCount(), learning);
        return kind.create(trials, learning);
    }

    /** Returns the learner's parameters and then its test's. */
    public List<Parameter> parameters() {
        return Stream.concat(
                        learning.parameters().stream(), kind.hasOwnTest() ? Stream.of() : testing.parameters().stream())
                .distinct()
                .toList();
    }

    public Optional<Parameter> parameter(String name) {
        return named(parameters(), name);
    }

    public Setting with(Parameter parameter, String text) {
        try {
            Values changed = with(learning, parameter, text);
            if (isInherited(parameter) && !changed.equals(learning)) {
                throw new InputException("a learner that has heard a corpus keeps its " + parameter.name()
                        + "; only its test's values can change");
            }
            return new Setting(kind, changed, with(testing, parameter, text), experience);
        } catch (InputException e) {
            throw new InputException(kind.name() + ": " + e.getMessage(), e);
        }
    }

    /** Tells whether the value is that of the learner that participants start from. */
    public boolean isInherited(Parameter parameter) {
        return experience != null
                && experience
                        .learner()
                        .settings()
                        .values()
                        .find(parameter.name())
                        .isPresent();
    }

    public boolean isGiven(Parameter parameter) {
        return holder(parameter).isGiven(parameter);
    }

    /** Tells whether a fit frees the parameter unless told otherwise. */
    public boolean isFreeByDefault(Parameter parameter) {
        return learning.parameters().contains(parameter)
                && parameter.search().isPresent()
                && !isGiven(parameter)
                && whyInert(parameter).isEmpty();
    }

    /** Says why a parameter cannot change a choice, if so. Its value would be reported as if it had mattered. */
    public Optional<String> whyInert(Parameter parameter) {
        String name = parameter.name();
        boolean learnsWithIt = learning.parameters().contains(parameter);
        if (name.equals(Choice.EXPONENT.name()) && recalls()) {
            return Optional.of("choice=recall ignores it; leave it out, or set choice=luce or choice=softmax");
        } else if (name.equals(Choice.EXCLUSIVITY.name()) && !recalls() && !learnsWithIt) {
            return Optional.of("only choice=recall uses it; leave it out, or set choice=recall");
        } else if (name.equals(Choice.AVERAGE.name()) && !kind.isStochastic()) {
            return Optional.of("all of this learner's participants are alike; leave it out");
        } else if (parameter.equals(Settings.THETA)) {
            return Optional.of("a test reads strengths, and no threshold; leave it out");
        }
        return kind.uses(parameter, learning)
                ? Optional.empty()
                : Optional.of("the learner ignores it under its other values; leave it out, or change those");
    }

    /** Tells whether the test recalls an object or else guesses evenly, and has no lapses. */
    public boolean guessesEvenly() {
        return recalls() && number(Choice.EXCLUSIVITY) == 0 && number(Choice.LAPSE) == 0;
    }

    /** Tells whether the learner has a parameter of this name, and its value was set. */
    public boolean isGiven(String name) {
        return parameter(name).filter(this::isGiven).isPresent();
    }

    /** Returns nothing for a parameter that is off. */
    public Optional<Object> value(Parameter parameter) {
        return holder(parameter).get(parameter);
    }

    double number(Parameter ofTest) {
        return testing.number(declared(ofTest));
    }

    String choice(Parameter ofTest) {
        return testing.choice(declared(ofTest));
    }

    private boolean recalls() {
        return !kind.hasOwnTest() && choice(Choice.RULE).equals("recall");
    }

    private Values holder(Parameter parameter) {
        return learning.parameters().contains(parameter) ? learning : testing;
    }

    private Parameter declared(Parameter ofTest) {
        return testing.parameters().get(Choice.PARAMETERS.indexOf(ofTest));
    }

    private static Values with(Values values, Parameter parameter, String text) {
        return values.parameters().contains(parameter) ? values.with(parameter.name(), text) : values;
    }

    private static Optional<Parameter> named(List<Parameter> parameters, String name) {
        return parameters.stream().filter(parameter -> parameter.isNamed(name)).findFirst();
    }
}
