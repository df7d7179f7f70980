package dev.wordlearn.simulation.internal;

import dev.wordlearn.InputException;
import dev.wordlearn.learner.Backend;
import dev.wordlearn.learner.BatchReplay;
import dev.wordlearn.learner.Outcome;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.Selection;
import dev.wordlearn.simulation.Grid;
import dev.wordlearn.simulation.Run;
import dev.wordlearn.simulation.RunResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs stretches of a grid on one thread, keeping its memory from one to the next. Not thread-safe. */
public final class Worker {
    private final PreparedCorpora corpora;
    private final Backend backend;
    private @Nullable PreparedCorpus replayed;
    private @Nullable BatchReplay replay;

    public Worker(PreparedCorpora corpora, Backend backend) {
        this.corpora = corpora;
        this.backend = backend;
    }

    /** Returns a result for each run from {@code from} up to {@code to}, in order. */
    public List<RunResult> run(Grid grid, long from, long to, int every) {
        Map<List<Object>, List<Run>> hearingTheSame = new LinkedHashMap<>();
        for (long index = from; index < to; index++) {
            Run run = grid.run(index);
            hearingTheSame
                    .computeIfAbsent(List.of(run.selection(), run.order()), key -> new ArrayList<>())
                    .add(run);
        }
        List<RunResult> results = new ArrayList<>();
        hearingTheSame.values().forEach(runs -> runTogether(runs, every, results));
        results.sort(Comparator.comparingLong(result -> result.run().index()));
        return results;
    }

    private void runTogether(List<Run> runs, int every, List<RunResult> results) {
        Selection selection = runs.get(0).selection();
        PreparedCorpus corpus = corpora.prepared(selection);
        if (replay == null || replayed != corpus) {
            replay = new BatchReplay(corpus, backend);
            replayed = corpus;
        }
        try {
            if (corpus.corpus().size() == 0) {
                throw new InputException("no pairs pass the filters");
            }
            List<Outcome> outcomes = replay.run(
                    runs.stream().map(Run::settings).toList(), runs.get(0).order(), every);
            for (int i = 0; i < runs.size(); i++) {
                Run run = runs.get(i);
                Run fitted = new Run(run.index(), run.settings().check(corpus.corpus()), selection, run.order());
                results.add(new RunResult(fitted, Optional.of(outcomes.get(i)), ""));
            }
        } catch (InputException e) {
            if (runs.size() == 1) {
                results.add(new RunResult(runs.get(0), Optional.empty(), String.valueOf(e.getMessage())));
            } else {
                // One run's fault must not cost its neighbours their results.
                runs.forEach(run -> runTogether(List.of(run), every, results));
            }
        }
    }
}
