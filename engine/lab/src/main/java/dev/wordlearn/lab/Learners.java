package dev.wordlearn.lab;

import dev.wordlearn.InputException;
import dev.wordlearn.lab.internal.choice.Choice;
import dev.wordlearn.lab.internal.rivals.Rivals;
import dev.wordlearn.learner.LearnerKind;
import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.Plugins;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every learner that can sit an experiment: the alignment rules, their rivals, and loaded plugins. Thread-safe. */
public final class Learners {
    private Learners() {}

    /** Returns them all. */
    public static List<LearnerKind> all() {
        return Stream.of(Plugins.rules().stream().map(LearnerKind::of).toList(), Rivals.ALL, Plugins.learners())
                .flatMap(List::stream)
                .toList();
    }

    /** Returns the built-in learners that are not alignment rules. */
    public static List<LearnerKind> rivals() {
        return Rivals.ALL;
    }

    /** Returns the parameters of the test phase, which are set like a learner's own. */
    public static List<Parameter> testParameters() {
        return Choice.PARAMETERS;
    }

    /** Returns the learner with this name, in any case. */
    public static LearnerKind named(String name) {
        List<LearnerKind> all = all();
        List<LearnerKind> found = all.stream()
                .filter(kind -> kind.name().equalsIgnoreCase(name.strip().replace('_', '-')))
                .toList();
        if (found.size() > 1) {
            throw new InputException("a plugin's learner is named '" + name + "', as another is; rename it");
        }
        if (found.isEmpty()) {
            throw new InputException("unknown rule '" + name + "'; choose from "
                    + all.stream().map(LearnerKind::name).collect(Collectors.joining(", ")));
        }
        return found.get(0);
    }

    /** Tells whether the learner is an alignment rule, which learns the features of objects. */
    static boolean isRule(LearnerKind kind) {
        return Plugins.rules().stream().anyMatch(rule -> rule.label().equals(kind.name()));
    }
}
