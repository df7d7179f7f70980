package dev.wordlearn.simulation.internal;

import dev.wordlearn.InputException;
import dev.wordlearn.learner.Backend;
import dev.wordlearn.learner.BatchReplay;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Curve;
import dev.wordlearn.learner.FirstLearned;
import dev.wordlearn.learner.Observer;
import dev.wordlearn.learner.Order;
import dev.wordlearn.learner.Outcome;
import dev.wordlearn.learner.Scores;
import dev.wordlearn.simulation.Run;
import dev.wordlearn.simulation.RunResult;
import dev.wordlearn.simulation.development.Norms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs stretches of a grid on one thread, keeping its memory from one to the next. Not thread-safe. */
final class Worker {
    private final Design design;
    private final PreparedCorpora prepared;
    private final Backend backend;
    private @Nullable Corpus replayed;
    private @Nullable BatchReplay replay;

    private record Hearing(Corpus corpus, Order order) {}

    Worker(Design design, PreparedCorpora prepared, Backend backend) {
        this.design = design;
        this.prepared = prepared;
        this.backend = backend;
    }

    /** Returns why a run cannot start, if it cannot. */
    static Optional<String> refusal(Run run, Corpus corpus) {
        if (corpus.size() == 0) {
            return Optional.of("no pairs pass the filters");
        }
        try {
            run.settings().check(corpus);
            return Optional.empty();
        } catch (InputException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** Returns a result for each run of a stretch, in run order. */
    List<RunResult> run(List<Range> stretch) {
        List<RunResult> results = new ArrayList<>();
        Map<Hearing, List<Run>> batches = new LinkedHashMap<>();
        for (long index : stretch.stream()
                .flatMapToLong(range -> LongStream.range(range.from(), range.to()))
                .toArray()) {
            Run run = design.grid().run(index);
            Hearing hearing = new Hearing(design.corpus(run), run.order());
            refusal(run, hearing.corpus)
                    .ifPresentOrElse(
                            cause -> results.add(failed(run, cause)),
                            () -> batches.computeIfAbsent(hearing, none -> new ArrayList<>())
                                    .add(run));
        }
        batches.forEach((hearing, runs) -> runTogether(hearing, runs, results));
        results.sort(Comparator.comparingLong(result -> result.run().index()));
        return results;
    }

    private void runTogether(Hearing hearing, List<Run> runs, List<RunResult> results) {
        if (replay == null || replayed != hearing.corpus) {
            replay = new BatchReplay(prepared.of(hearing.corpus), backend);
            replayed = hearing.corpus;
        }
        try {
            List<Watch> watches =
                    runs.stream().map(run -> new Watch(design.records())).toList();
            List<Scores> scores = replay.run(
                    runs.stream().map(Run::settings).toList(),
                    hearing.order,
                    run -> watches.get(run).observers());
            Norms norms = design.records().norms();
            NormsColumns agreement = norms == null ? null : new NormsColumns(norms);
            for (int i = 0; i < runs.size(); i++) {
                results.add(watches.get(i).result(runs.get(i), scores.get(i), agreement));
            }
        } catch (InputException e) {
            if (runs.size() == 1) {
                results.add(failed(runs.get(0), String.valueOf(e.getMessage())));
            } else {
                // One run's fault must not cost its neighbours their results, and halving keeps most of them in lanes.
                runTogether(hearing, runs.subList(0, runs.size() / 2), results);
                runTogether(hearing, runs.subList(runs.size() / 2, runs.size()), results);
            }
        }
    }

    private static RunResult failed(Run run, String cause) {
        return new RunResult(run, Optional.empty(), cause, Map.of());
    }

    /** The observers of one run. */
    private static final class Watch {
        private final @Nullable Curve curve;
        private final @Nullable FirstLearned learned;

        Watch(Design.Records records) {
            curve = records.every() == 0 ? null : new Curve(records.every());
            learned = records.norms() == null ? null : new FirstLearned();
        }

        List<Observer> observers() {
            return Stream.<Observer>of(curve, learned).filter(Objects::nonNull).toList();
        }

        RunResult result(Run run, Scores scores, @Nullable NormsColumns norms) {
            return new RunResult(
                    run,
                    Optional.of(new Outcome(scores, curve == null ? List.of() : curve.points())),
                    "",
                    norms == null || learned == null ? Map.of() : norms.of(scores, learned));
        }
    }
}
