package dev.wordlearn.spark;

import dev.wordlearn.learner.Backend;
import dev.wordlearn.learner.Selection;
import dev.wordlearn.simulation.Grid;
import dev.wordlearn.simulation.RunResult;
import dev.wordlearn.simulation.internal.PreparedCorpora;
import dev.wordlearn.simulation.internal.Worker;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is broadcast. An executor holds one copy, so its tasks share prepared corpora and reuse workers' memory. */
final class Workshop implements Serializable {
    private static final long serialVersionUID = 1;

    private final Grid grid;
    private final PackedCorpus[] corpora;
    private final int every;
    private transient @Nullable Bench bench;

    private record Bench(PreparedCorpora corpora, Deque<Worker> idle) {}

    Workshop(Grid grid, PackedCorpus[] corpora, int every) {
        this.grid = grid;
        this.corpora = corpora;
        this.every = every;
    }

    List<RunResult> run(long from, long to) {
        Worker worker = borrow();
        List<RunResult> results = worker.run(grid, from, to, every);
        synchronized (this) {
            bench().idle.push(worker);
        }
        return results;
    }

    private synchronized Worker borrow() {
        Bench open = bench();
        return open.idle.isEmpty() ? new Worker(open.corpora, Backend.best()) : open.idle.pop();
    }

    private synchronized Bench bench() {
        if (bench == null) {
            List<Selection> selections = grid.selections();
            bench = new Bench(
                    new PreparedCorpora(selection -> corpora[selections.indexOf(selection)].unpack()),
                    new ArrayDeque<>());
        }
        return bench;
    }
}
