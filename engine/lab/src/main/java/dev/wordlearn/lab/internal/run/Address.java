package dev.wordlearn.lab.internal.run;

import dev.wordlearn.InputException;
import dev.wordlearn.learner.Parameter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A parameter as users name it: {@code lapse} for every learner that has it, or {@code fas.lapse} for one.
 *
 * @param rule empty for every learner
 */
public record Address(String rule, String name) {
    public static Address parse(String text) {
        int dot = text.indexOf('.');
        return new Address(
                text.substring(0, Math.max(dot, 0)).strip(),
                text.substring(dot + 1).strip());
    }

    public Optional<Parameter> in(Setting learner) {
        return reaches(learner) ? learner.parameter(name) : Optional.empty();
    }

    /** Returns the learners that have the parameter, and refuses it if none has. */
    public List<Setting> owners(List<Setting> learners) {
        List<Setting> owners =
                learners.stream().filter(learner -> in(learner).isPresent()).toList();
        if (!owners.isEmpty()) {
            return owners;
        }
        if (learners.stream().noneMatch(this::reaches)) {
            throw new InputException(
                    "'" + rule + "." + name + "' belongs to " + rule + ", which is not among the rules named");
        }
        throw new InputException("unknown parameter '" + name + "'; "
                + learners.stream()
                        .filter(this::reaches)
                        .map(learner -> learner.kind().name() + " has "
                                + learner.parameters().stream()
                                        .map(Parameter::name)
                                        .collect(Collectors.joining(", ")))
                        .distinct()
                        .collect(Collectors.joining("; ")));
    }

    /** Returns the {@link #owners}, and also refuses a parameter that acts in none of them. */
    public List<Setting> actingOwners(List<Setting> learners) {
        List<Setting> owners = owners(learners);
        List<String> causes = owners.stream()
                .flatMap(learner -> in(learner).flatMap(learner::whyInert).stream())
                .toList();
        if (causes.size() == owners.size()) {
            throw new InputException(owners.get(0).kind().name() + "." + name + " cannot act, since " + causes.get(0));
        }
        return owners;
    }

    private boolean reaches(Setting learner) {
        return rule.isEmpty() || learner.kind().name().equalsIgnoreCase(rule.replace('_', '-'));
    }
}
