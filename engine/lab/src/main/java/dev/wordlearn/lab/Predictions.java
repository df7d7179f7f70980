package dev.wordlearn.lab;

import dev.wordlearn.Table;
import dev.wordlearn.lab.internal.run.Question;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.correlation.PearsonsCorrelation;
import org.jspecify.annotations.Nullable;

/**
 * A model's probability of each choice in a design, and how near that is to people. A probability is NaN where the
 * learner diverged, and a measure is NaN if so or if there is no human data for it. Immutable and thread-safe.
 */
public final class Predictions {
    private static final List<String> COLUMNS =
            List.of("condition", "item", "word", "correct_object", "predicted", "human_accuracy");
    private static final List<String> COLUMNS_OF_PEOPLE = List.of(
            "participant",
            "trial",
            "word",
            "chosen",
            "probability",
            "correct_object",
            "predicted",
            "human_accuracy",
            "condition");

    private final Design design;
    private final List<double[]> choices;

    /**
     * Means over the items of a condition, or over the people who had one trial of it. What is unknown is NaN.
     *
     * @param condition its name, which a people table has in a column
     * @param item the name of the item or trial; empty for a whole condition
     * @param items how many items there are
     * @param chance the accuracy of guessing
     * @param predicted the model's accuracy
     * @param human people's accuracy over the items for which it is known
     * @param probability that which the model gives a response of people's
     */
    public record Mean(
            String condition,
            String item,
            int items,
            double chance,
            double predicted,
            double human,
            double probability) {}

    Predictions(Design design, List<double[]> choices) {
        this.design = design;
        this.choices = choices;
    }

    /** Returns the design. */
    public Design design() {
        return design;
    }

    /** Returns each item's probability of a correct choice, condition by condition. */
    public double[] predicted() {
        return design.places().mapToDouble(this::predicted).toArray();
    }

    /** Returns the probability of each object of an item's display. Conditions and items count from 0. */
    public Map<String, Double> choices(int condition, int item) {
        Design.Place place = new Design.Place(condition, item);
        Map<String, Double> byObject = new LinkedHashMap<>();
        int at = design.question(place).from();
        for (String object : design.display(place)) {
            byObject.put(object, choices.get(condition)[at++]);
        }
        return byObject;
    }

    /** Returns each condition's means. */
    public List<Mean> means() {
        return means(place -> "");
    }

    /** Returns each item's own values or, for a people table, each trial's means in each condition. */
    public List<Mean> meansByItem() {
        return means(place -> design.item(place).name());
    }

    /** Returns each condition's sum of squared errors, averaged with its number of subjects as its weight. */
    public double weightedSse() {
        return weightedSse(all());
    }

    /** Returns the log likelihood of people's responses, which is -∞ if the model rules one of them out. */
    public double logLikelihood() {
        return logLikelihood(all());
    }

    /** Returns Pearson's correlation between predicted and human accuracy over items, or NaN if either is level. */
    public double r() {
        double[] human = design.humanAccuracy();
        double[] predicted = predicted();
        int[] known = IntStream.range(0, human.length)
                .filter(i -> !Double.isNaN(human[i]))
                .toArray();
        double[] ofKnown = Arrays.stream(known).mapToDouble(i -> predicted[i]).toArray();
        // Predictions that differ only by rounding would give an r of any size.
        return known.length > 1 && StatUtils.max(ofKnown) - StatUtils.min(ofKnown) > 1e-12
                ? new PearsonsCorrelation()
                        .correlation(
                                ofKnown,
                                Arrays.stream(known).mapToDouble(i -> human[i]).toArray())
                : Double.NaN;
    }

    /** Returns how many items have no prediction, because the learner's strengths were not finite. */
    public int diverged() {
        return (int) design.places()
                .filter(place -> Double.isNaN(
                        choices(place.condition())[design.question(place).from()]))
                .count();
    }

    /** Returns a row for each item. */
    public Table table() {
        return new Table(columns(design), () -> design.places().map(this::row));
    }

    /** Returns the measures and each condition's means as JSON would hold them, with null for what is not finite. */
    public Map<String, @Nullable Object> summary() {
        Map<String, @Nullable Object> summary = new LinkedHashMap<>();
        summary.put("items", design.itemCount());
        summary.put("mean_predicted", Arrays.stream(predicted()).average().orElseThrow());
        if (design.hasHumanData() || design.responseCount() > 0) {
            summary.put("weighted_sse", weightedSse());
            summary.put("r", r());
            summary.put("log_likelihood", logLikelihood());
            summary.put("responses", design.responseCount());
            summary.put("noise_floor", design.noiseFloor());
        }
        summary.put("conditions", means().stream().map(Predictions::summary).toList());
        return finite(summary);
    }

    /** Averages choice probabilities, as a mixture does. */
    static double[] mean(List<double[]> parts) {
        double[] mean = new double[parts.get(0).length];
        for (double[] part : parts) {
            for (int i = 0; i < mean.length; i++) {
                mean[i] += part[i] / parts.size();
            }
        }
        return mean;
    }

    /** Puts null for each number that is not finite, and returns the map. */
    static Map<String, @Nullable Object> finite(Map<String, @Nullable Object> map) {
        map.replaceAll((name, value) -> value instanceof Double number && !Double.isFinite(number) ? null : value);
        return map;
    }

    double[] choices(int condition) {
        return choices.get(condition);
    }

    double weightedSse(int[] conditions) {
        return Objective.SSE.loss(design, conditions, choices::get) / Objective.SSE.weight(design, conditions);
    }

    double logLikelihood(int[] conditions) {
        return Objective.LIKELIHOOD.weight(design, conditions) == 0
                ? Double.NaN
                : -Objective.LIKELIHOOD.loss(design, conditions, choices::get);
    }

    List<? extends @Nullable Object> row(Design.Place place) {
        Item item = design.item(place);
        String condition = design.conditions().get(place.condition()).name();
        if (design.isOfPeople()) {
            return List.of(
                    condition,
                    item.name(),
                    item.word(),
                    chosen(place),
                    probability(place),
                    item.correct(),
                    predicted(place),
                    item.humanAccuracy(),
                    design.label(place));
        }
        return List.of(condition, item.name(), item.word(), item.correct(), predicted(place), item.humanAccuracy());
    }

    static List<String> columns(Design design) {
        return design.isOfPeople() ? COLUMNS_OF_PEOPLE : COLUMNS;
    }

    /** Returns one person's response, or the empty string. */
    String chosen(Design.Place place) {
        int at = design.item(place).responseCounts().indexOf(1);
        return at < 0 ? "" : design.display(place).get(at);
    }

    /** Returns the mean probability of an item's responses. */
    double probability(Design.Place place) {
        Question question = design.question(place);
        double sum = 0;
        for (int j = 0; j < question.responseCounts().length; j++) {
            sum += question.responseCounts()[j] * choices(place.condition())[question.from() + j];
        }
        return sum / (double) design.item(place).responses();
    }

    private double predicted(Design.Place place) {
        return design.question(place).predicted(choices.get(place.condition()));
    }

    private int[] all() {
        return IntStream.range(0, choices.size()).toArray();
    }

    private List<Mean> means(Function<Design.Place, String> item) {
        List<Mean> means = new ArrayList<>();
        design.places()
                .collect(Collectors.groupingBy(
                        place -> List.of(design.label(place), item.apply(place)),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .forEach((key, places) -> means.add(new Mean(
                        key.get(0),
                        key.get(1),
                        places.size(),
                        mean(
                                places,
                                place -> true,
                                place -> 1.0 / design.display(place).size()),
                        mean(places, place -> design.question(place).correct() >= 0, this::predicted),
                        mean(
                                places,
                                place -> !Double.isNaN(design.item(place).humanAccuracy()),
                                place -> design.item(place).humanAccuracy()),
                        mean(places, place -> design.item(place).responses() > 0, this::probability))));
        return means;
    }

    private static double mean(
            List<Design.Place> places, Predicate<Design.Place> known, ToDoubleFunction<Design.Place> value) {
        return places.stream().filter(known).mapToDouble(value).average().orElse(Double.NaN);
    }

    private static Map<String, @Nullable Object> summary(Mean mean) {
        Map<String, @Nullable Object> summary = new LinkedHashMap<>();
        summary.put("condition", mean.condition);
        summary.put("items", mean.items);
        summary.put("chance", mean.chance);
        summary.put("predicted", mean.predicted);
        summary.put("human_accuracy", mean.human);
        return finite(summary);
    }
}
