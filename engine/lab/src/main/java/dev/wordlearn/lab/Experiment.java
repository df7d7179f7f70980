package dev.wordlearn.lab;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.internal.Workers;
import dev.wordlearn.internal.rivals.Chance;
import dev.wordlearn.lab.internal.read.People;
import dev.wordlearn.lab.internal.run.Participants;
import dev.wordlearn.lab.internal.run.Question;
import dev.wordlearn.lab.internal.run.Sessions;
import dev.wordlearn.lab.internal.run.Setting;
import dev.wordlearn.lab.internal.run.Sitting;
import dev.wordlearn.lab.internal.search.Dimension;
import dev.wordlearn.lab.internal.search.Freedom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * A model trained afresh in each condition of a design, and then tested. Interrupting the thread that runs it ends it
 * with a {@link java.util.concurrent.CancellationException}. Immutable and thread-safe.
 *
 * <pre>{@code
 * Predictions predictions = Experiment.of(Design.yuAndSmith(1), Model.of("pbv")).predict(Progress.NONE);
 * }</pre>
 *
 * @param design the trials and test items
 * @param model the learner
 * @param options the participants, seed and threads
 */
public record Experiment(Design design, Model model, RunOptions options) {
    /** Uses {@link RunOptions#defaults()}. */
    public static Experiment of(Design design, Model model) {
        return new Experiment(design, model, RunOptions.defaults());
    }

    /** Returns the probability of each choice. No response is sampled. */
    public Predictions predict(Progress progress) {
        Sessions sessions = new Sessions(design.sittings());
        List<double[]> choices = each(
                sessions.sittings(),
                progress,
                sitting -> Predictions.mean(participants(sitting, options.seed()).stream()
                        .map(Participants::meanChoices)
                        .toList()));
        return new Predictions(design, sessions.byCondition(choices));
    }

    /**
     * Simulates the participants of a people table. Each response is drawn with the probability that {@link #predict} would
     * give it, from random numbers of its own, and is then learned from.
     *
     * @param varied parameters to draw evenly for each participant, as {@code NAME} for the range that a fit searches, or
     *     as {@code NAME=LEAST:MOST} or {@code NAME=LEAST:MOST:log}
     */
    public SimulatedPeople simulate(Progress progress, String... varied) {
        People table = design.people();
        List<Map<String, String>> values = new ArrayList<>();
        design.conditions().forEach(person -> values.add(new LinkedHashMap<>()));
        Chance chance = new Chance();
        for (String text : varied) {
            Freedom request = Freedom.parse(text);
            for (Setting learner : request.address().actingOwners(model.learners())) {
                Dimension range =
                        request.dimension(learner, request.address().in(learner).orElseThrow());
                String name = model.nameOf(learner, range.parameter());
                for (int person = 0; person < values.size(); person++) {
                    chance.start(Chance.seed(
                            options.seed(),
                            Sitting.keyOf(
                                    name + "=" + design.conditions().get(person).name())));
                    values.get(person).put(name, range.valueAt(chance.uniform()));
                }
            }
        }
        try (Workers workers = new Workers(options.threads(), progress, values.size())) {
            return new SimulatedPeople(
                    table,
                    Simulation.run(
                            design,
                            person -> model.withAll(FoldFit.assignments(values.get(person))),
                            options,
                            workers,
                            1),
                    values);
        }
    }

    /**
     * Draws one response to each item from each participant's own probabilities. They have random numbers of their
     * own, so a fit to the responses does not meet the same participants.
     *
     * @throws InputException if there would be more than 100 million responses
     */
    public Responses respond(Progress progress) {
        if (design.sittings().stream().anyMatch(Sitting::teaches)) {
            throw new InputException("these items teach, so their responses are simulated from a people table");
        }
        if ((long) design.itemCount() * options.participants() > Simulation.MOST_RESPONSES) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "%,d participants and %,d items make more than the limit of %,d responses",
                    options.participants(),
                    design.itemCount(),
                    Simulation.MOST_RESPONSES));
        }
        return new Responses(design, each(design.sittings(), progress, this::responses));
    }

    /** Draws a response to each item that teaches, and learns with it. The predictions' design has each one's accuracy. */
    public Predictions answer() {
        try (Workers workers = new Workers(options.threads(), Progress.NONE, 0)) {
            return Simulation.run(design, condition -> model, options, workers, 0);
        }
    }

    /** Returns all that determines the results, for a record of them. */
    public Map<String, Object> facts() {
        Map<String, Object> facts = model.facts();
        facts.putAll(options.facts(design.fingerprint()));
        return facts;
    }

    private int[] responses(Sitting sitting) {
        long seed = Chance.seed(options.seed(), Simulation.STREAM);
        List<IntFunction<double[]>> learners = participants(sitting, seed).stream()
                .map(Participants::eachOnesChoices)
                .toList();
        int[] chosen = new int[options.participants() * sitting.questions().size()];
        Chance chance = new Chance();
        chance.start(Chance.seed(Chance.seed(seed, sitting.key()), Simulation.STREAM));
        int at = 0;
        for (int participant = 0; participant < options.participants(); participant++) {
            Workers.stopIfInterrupted();
            int who = participant;
            double[] choices = Predictions.mean(
                    learners.stream().map(learner -> learner.apply(who)).toList());
            for (Question question : sitting.questions()) {
                chosen[at++] = question.draw(choices, chance);
            }
        }
        return chosen;
    }

    private List<Participants> participants(Sitting sitting, long seed) {
        return model.learners().stream()
                .map(learner -> new Participants(learner, sitting, options.participants(), seed))
                .toList();
    }

    private <T> List<T> each(List<Sitting> sittings, Progress progress, Function<Sitting, T> task) {
        try (Workers workers = new Workers(options.threads(), progress, sittings.size())) {
            return workers.map(sittings.size(), condition -> {
                T result = task.apply(sittings.get(condition));
                workers.advance(1);
                return result;
            });
        }
    }
}
