package dev.wordlearn.lab.internal.rivals;

import dev.wordlearn.learner.LearnerKind;
import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.Values;
import dev.wordlearn.learner.WordLearner;
import java.util.List;
import java.util.function.Function;

/** A rival learner's name and parameters. Immutable and thread-safe. */
public class RivalKind implements LearnerKind {
    private final String name;
    private final Nature nature;
    private final Function<Rival.Setup, Rival> constructor;
    private final List<Parameter> parameters;

    enum Nature {
        DETERMINISTIC,
        STOCHASTIC
    }

    RivalKind(String name, Nature nature, Function<Rival.Setup, Rival> constructor, Parameter... parameters) {
        this.name = name;
        this.nature = nature;
        this.constructor = constructor;
        this.parameters = List.of(parameters);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final List<Parameter> parameters() {
        return parameters;
    }

    @Override
    public final boolean isStochastic() {
        return nature == Nature.STOCHASTIC;
    }

    @Override
    public final WordLearner create(PreparedCorpus corpus, Values values) {
        return new Rival.Setup(constructor, Trials.of(corpus.corpus()), values).learner(0);
    }

    /** Tells whether a parameter can change a choice, given the other values. */
    public boolean uses(Parameter parameter, Values values) {
        return true;
    }

    /** Tells whether its learners are {@link dev.wordlearn.lab.internal.choice.Chooser}s. */
    public boolean hasOwnTest() {
        return false;
    }
}
