package dev.wordlearn.reports;

import static dev.wordlearn.reports.Numbers.plotted;

import dev.wordlearn.lab.Baselines;
import dev.wordlearn.lab.Design;
import dev.wordlearn.lab.FitResults;
import dev.wordlearn.lab.Item;
import dev.wordlearn.lab.ModelRecovery;
import dev.wordlearn.lab.Objective;
import dev.wordlearn.lab.Predictions;
import dev.wordlearn.lab.Standing;
import dev.wordlearn.simulation.development.Estimate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What the fit's page draws. Items are those with human data, thinned evenly so that the page stays small. For a people
 * table an item is a trial of a condition, averaged over the people who had it.
 *
 * @param itemCount how many there were before thinning
 */
record FitFigures(
        String measure,
        double floor,
        Baselines baselines,
        List<String> conditions,
        int itemCount,
        List<Point> items,
        List<Learner> learners,
        List<Recovered> recovered) {
    static final int MOST_ITEMS = 4000;

    /** An item, with its condition's place among the conditions and the number of people that it is a mean of. */
    record Point(int condition, String name, int people, double chance, double human) {}

    /** A condition over all its items that have a human accuracy. */
    record Mean(double human, double predicted, double squaredError) {}

    /** By item: its accuracy, and the probability that it gives people's responses. */
    record Learner(String rule, Estimate loss, double[] predicted, double[] probability, List<Mean> means) {}

    /** A parameter in the studies that its own learner made. */
    record Recovered(String parameter, double[] truth, double[] fitted) {}

    static FitFigures of(FitResults results) {
        Design design = results.design();
        List<Predictions.Mean> all = results.fits().get(0).predictions().meansByItem();
        Map<String, Integer> conditions = new LinkedHashMap<>();
        all.forEach(item -> conditions.putIfAbsent(item.condition(), conditions.size()));
        List<String> names = design.isOfPeople()
                ? all.stream().map(Predictions.Mean::item).toList()
                : design.conditions().stream()
                        .flatMap(condition -> condition.items().stream())
                        .map(Item::word)
                        .toList();
        int[] known = IntStream.range(0, all.size())
                .filter(i -> design.isOfPeople() || !Double.isNaN(all.get(i).human()))
                .toArray();
        int count = Math.min(known.length, MOST_ITEMS);
        int[] shown = IntStream.range(0, count)
                .map(i -> known[(int) ((long) i * known.length / count)])
                .toArray();
        List<Learner> learners = new ArrayList<>();
        for (Standing standing : results.ranking()) {
            List<Predictions.Mean> own = standing.fit().predictions().meansByItem();
            Map<String, List<Predictions.Mean>> scored = own.stream()
                    .filter(item -> !Double.isNaN(item.human()))
                    .collect(Collectors.groupingBy(Predictions.Mean::condition));
            learners.add(new Learner(
                    standing.fit().model().name(),
                    standing.loss(),
                    IntStream.of(shown)
                            .mapToDouble(i -> plotted(own.get(i).predicted()))
                            .toArray(),
                    IntStream.of(shown)
                            .filter(i -> design.isOfPeople())
                            .mapToDouble(i -> plotted(own.get(i).probability()))
                            .toArray(),
                    conditions.keySet().stream()
                            .map(name -> mean(scored.getOrDefault(name, List.of())))
                            .toList()));
        }
        boolean bySse = results.objective() == Objective.SSE;
        return new FitFigures(
                bySse ? "Weighted SSE" : "−Log likelihood per response",
                bySse ? design.noiseFloor() : Double.NaN,
                results.baselines(),
                List.copyOf(conditions.keySet()),
                known.length,
                IntStream.of(shown)
                        .mapToObj(i -> new Point(
                                conditions.getOrDefault(all.get(i).condition(), 0),
                                names.get(i),
                                all.get(i).items(),
                                plotted(all.get(i).chance()),
                                plotted(all.get(i).human())))
                        .toList(),
                learners,
                recovered(results));
    }

    private static Mean mean(List<Predictions.Mean> items) {
        double people = items.stream().mapToDouble(Predictions.Mean::items).sum();
        return new Mean(
                plotted(items.stream()
                                .mapToDouble(item -> item.items() * item.human())
                                .sum()
                        / people),
                plotted(items.stream()
                                .mapToDouble(item -> item.items() * item.predicted())
                                .sum()
                        / people),
                plotted(items.stream()
                        .mapToDouble(item -> Math.pow(item.predicted() - item.human(), 2))
                        .sum()));
    }

    private static List<Recovered> recovered(FitResults results) {
        List<Recovered> recovered = new ArrayList<>();
        results.recovery().stream()
                .filter(refit -> refit.rule().equals(refit.generator()))
                .collect(Collectors.groupingBy(ModelRecovery::rule, LinkedHashMap::new, Collectors.toList()))
                .forEach((rule, refits) -> refits.get(0)
                        .truth()
                        .keySet()
                        .forEach(name -> recovered.add(new Recovered(
                                rule + ": " + name,
                                values(refits, ModelRecovery::truth, name),
                                values(refits, ModelRecovery::fitted, name)))));
        return recovered;
    }

    private static double[] values(
            List<ModelRecovery> refits, Function<ModelRecovery, Map<String, Estimate>> side, String name) {
        return refits.stream()
                .mapToDouble(refit ->
                        Objects.requireNonNull(side.apply(refit).get(name)).value())
                .toArray();
    }
}
