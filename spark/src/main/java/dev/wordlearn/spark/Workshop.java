package dev.wordlearn.spark;

import dev.wordlearn.Progress;
import dev.wordlearn.learner.Backend;
import dev.wordlearn.simulation.internal.Crossing;
import dev.wordlearn.simulation.internal.Design;
import dev.wordlearn.simulation.internal.Layout;
import dev.wordlearn.simulation.internal.Runner;
import dev.wordlearn.simulation.internal.Sheet;
import dev.wordlearn.spark.Parts.Piece;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** What is broadcast. An executor holds one copy, so its tasks share prepared corpora and reuse workers' memory. */
final class Workshop implements Serializable {
    private static final long serialVersionUID = 2;

    private final Crossing.Parts grid;
    private final PackedCorpus[] corpora;
    private final double[][] ages;
    private final Design.Records records;
    private final String[] columns;
    private final PluginJars plugins;
    private transient @Nullable Bench bench;

    private record Bench(Runner runner, Layout layout) {}

    Workshop(Design design, Layout layout, PluginJars plugins) {
        grid = design.grid().parts();
        corpora = design.corpora().stream().map(PackedCorpus::of).toArray(PackedCorpus[]::new);
        ages = design.ages().toArray(double[][]::new);
        records = design.records();
        columns = layout.columns(Sheet.RUNS).toArray(String[]::new);
        this.plugins = plugins;
    }

    /** Writes a piece's part of each of these tables, and returns the back end. */
    String run(Piece piece, List<Sheet> sheets, Storage storage, Path folder) throws IOException {
        write(piece, sheets, storage, folder, new EnumMap<>(Sheet.class));
        return bench().runner.backend().toString();
    }

    /** Opens one part inside the other, so that rows stream to all, and the results' part appears last. */
    private void write(Piece piece, List<Sheet> sheets, Storage storage, Path folder, Map<Sheet, OutputStream> open)
            throws IOException {
        if (open.size() < sheets.size()) {
            Sheet sheet = sheets.get(open.size());
            storage.write(piece.in(folder, sheet), out -> {
                open.put(sheet, out);
                write(piece, sheets, storage, folder, open);
            });
            return;
        }
        Bench ready = bench();
        ready.runner.run(
                piece.from(),
                piece.to(),
                1,
                results -> results,
                results -> open.forEach((sheet, out) -> {
                    try {
                        ready.layout.text(sheet, results, 0).writeTo(out);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                }),
                Progress.NONE);
    }

    private synchronized Bench bench() {
        if (bench == null) {
            plugins.load();
            Design design = new Design(
                    new Crossing(grid),
                    Arrays.stream(corpora).map(PackedCorpus::unpack).toList(),
                    List.of(ages),
                    records);
            bench = new Bench(
                    new Runner(design, Backend.best()),
                    Layout.continuing(design, List.of(columns)).orElseThrow());
        }
        return bench;
    }
}
