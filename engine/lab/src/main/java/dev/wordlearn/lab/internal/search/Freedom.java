package dev.wordlearn.lab.internal.search;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.rivals.Choice;
import dev.wordlearn.lab.internal.run.Address;
import dev.wordlearn.lab.internal.run.Setting;
import dev.wordlearn.learner.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One request to fit a parameter: {@code [+][RULE.]NAME[=LEAST:MOST[:log]]}.
 *
 * @param adds whether it joins the parameters that are free by default, rather than replacing them
 * @param bounds as written; empty for the parameter's own
 */
public record Freedom(boolean adds, Address address, String bounds) {
    public static Freedom parse(String text) {
        boolean adds = text.strip().startsWith("+");
        String[] parts = text.strip().substring(adds ? 1 : 0).split("=", 2);
        return new Freedom(adds, Address.parse(parts[0]), parts.length > 1 ? parts[1] : "");
    }

    /** Returns what is searched for one learner, in the order of its parameters. */
    public static List<Dimension> dimensions(Setting learner, List<Freedom> requests, boolean byLikelihood) {
        List<Freedom> own = requests.stream()
                .filter(request -> request.address
                        .in(learner)
                        .filter(parameter -> learner.whyInert(parameter).isEmpty())
                        .isPresent())
                .toList();
        boolean keepsDefaults = own.stream().allMatch(Freedom::adds);
        List<Dimension> dimensions = new ArrayList<>();
        for (Parameter parameter : learner.parameters()) {
            Optional<Freedom> request = own.stream()
                    .filter(one -> parameter.isNamed(one.address.name()))
                    .reduce((earlier, later) -> later);
            // With no lapses, one response that a learner rules out makes the likelihood 0.
            boolean needed = byLikelihood && parameter.equals(Choice.LAPSE) && !learner.isGiven(parameter);
            if (request.isPresent()) {
                dimensions.add(request.get().dimension(learner, parameter));
            } else if (keepsDefaults && (needed || learner.isFreeByDefault(parameter))) {
                dimensions.add(new Freedom(true, new Address("", parameter.name()), "").dimension(learner, parameter));
            }
        }
        return dimensions;
    }

    public Dimension dimension(Setting learner, Parameter parameter) {
        String name = learner.kind().name() + "." + parameter.name();
        if (parameter.kind() != Parameter.Kind.NUMBER && parameter.kind() != Parameter.Kind.WHOLE) {
            throw new InputException(name + " is not a number, so it cannot be fitted; set it instead");
        }
        if (learner.isGiven(parameter)) {
            throw new InputException(name + " is both set and freed; choose one");
        }
        Parameter.Search range = bounds.isEmpty()
                ? parameter
                        .search()
                        .orElseThrow(() -> new InputException(name + " has no range to search; give one, as in " + name
                                + "=LEAST:MOST or " + name + "=LEAST:MOST:log"))
                : range(name, parameter);
        if (!(range.least() < range.most()) || (range.logarithmic() && range.least() <= 0)) {
            throw new InputException("the range of " + name + " must rise, and start above 0 if it is on a log scale");
        }
        return new Dimension(parameter, range);
    }

    private Parameter.Search range(String name, Parameter parameter) {
        String[] parts = bounds.split(":", -1);
        boolean logarithmic = parts.length == 3 && parts[2].strip().equalsIgnoreCase("log");
        if (parts.length != 2 && !logarithmic) {
            throw new InputException(
                    "the range of " + name + " must be LEAST:MOST or LEAST:MOST:log, not '" + bounds + "'");
        }
        return new Parameter.Search(
                ((Number) parameter.parse(parts[0])).doubleValue(),
                ((Number) parameter.parse(parts[1])).doubleValue(),
                logarithmic);
    }
}
