package dev.wordlearn.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.InputException;
import dev.wordlearn.cli.internal.SweepOptions;
import dev.wordlearn.internal.files.MetaFile;
import dev.wordlearn.learner.Backend;
import dev.wordlearn.simulation.RunResult;
import dev.wordlearn.simulation.Sweep;
import dev.wordlearn.simulation.internal.Identity;
import dev.wordlearn.simulation.internal.Sheet;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/**
 * Runs a sweep as Spark tasks. Each task writes its own part under OUT.parts, so a repeated task changes nothing and a
 * rerun skips the parts that are there. The driver then joins them into the files that a local sweep writes.
 */
final class ClusterSweep {
    /** A multiple of every lane count. */
    private static final int SMALLEST_TASK = 16;

    private static final int LARGEST_TASK = 256;
    private static final int TASKS_WANTED = 64;

    private final SweepOptions.Job job;
    private final JavaSparkContext spark;
    private final Storage storage;
    private final Map<Sheet, Path> outputs;
    private final Path results;
    private final Path parts;

    /** The back ends that the executors ran on. */
    final Set<String> backends = new TreeSet<>();

    private record Task(long from, long to) implements Serializable {
        String part(Sheet sheet) {
            return from + "-" + to + "." + sheet;
        }
    }

    ClusterSweep(SweepOptions.Job job, JavaSparkContext spark, Path results, Map<Sheet, Path> outputs)
            throws IOException {
        this.job = job;
        this.spark = spark;
        this.results = results;
        this.outputs = outputs;
        storage = new Storage(spark.hadoopConfiguration());
        // Executors have other working directories.
        parts = storage.of(results).makeQualified(results.suffix(".parts"));
    }

    Sweep.Summary run() throws IOException {
        claimOutputs();
        long size = job.grid().size();
        long resumed = size;
        if (!isFinished()) {
            List<Task> tasks = tasks();
            List<Task> missing = missing(tasks);
            resumed -= missing.stream().mapToLong(task -> task.to - task.from).sum();
            if (!missing.isEmpty()) {
                compute(missing);
            }
            join(tasks);
        }
        storage.of(parts).delete(parts, true);
        try (BufferedReader rows = rows()) {
            return new Sweep.Summary(
                    size,
                    resumed,
                    rows.lines().skip(1).filter(row -> !row.endsWith(",")).count());
        }
    }

    private void claimOutputs() throws IOException {
        Path meta = results.suffix(".meta.json");
        Map<String, Object> identity = job.sweep().asMap();
        if (storage.exists(results) || storage.exists(parts)) {
            if (!storage.exists(meta)) {
                throw Identity.unexplained(results, meta.getName());
            }
            Identity.requireSame(results, storage.read(meta), identity);
        }
        for (Path output : outputs.values()) {
            storage.write(output.suffix(".meta.json"), MetaFile.text(Identity.meta(job.facts(), identity)));
        }
        storage.of(parts).mkdirs(parts);
    }

    /** A local sweep may have begun the same file, so its being there is not enough. */
    private boolean isFinished() throws IOException {
        for (Path output : outputs.values()) {
            if (!storage.exists(output)) {
                return false;
            }
        }
        try (BufferedReader rows = rows()) {
            return rows.lines().count() == job.grid().size() + 1;
        }
    }

    /** They depend on the grid alone, so a rerun on another cluster finds the same parts. */
    private List<Task> tasks() {
        long size = job.grid().size();
        long length = Math.max(1, Math.min(LARGEST_TASK, size / TASKS_WANTED) / SMALLEST_TASK) * SMALLEST_TASK;
        List<Task> tasks = new ArrayList<>();
        for (long from = 0; from < size; from += length) {
            tasks.add(new Task(from, Math.min(size, from + length)));
        }
        return tasks;
    }

    private List<Task> missing(List<Task> tasks) throws IOException {
        Set<String> written = Arrays.stream(storage.of(parts).listStatus(parts))
                .map(file -> file.getPath().getName())
                .collect(Collectors.toSet());
        return tasks.stream()
                .filter(task -> !outputs.keySet().stream().map(task::part).allMatch(written::contains))
                .toList();
    }

    private void compute(List<Task> tasks) {
        Broadcast<Workshop> workshop = spark.broadcast(new Workshop(
                job.grid(), job.corpora().stream().map(PackedCorpus::of).toArray(PackedCorpus[]::new), job.every()));
        Broadcast<SerializableConfiguration> hadoop =
                spark.broadcast(new SerializableConfiguration(storage.configuration()));
        List<Sheet> sheets = List.copyOf(outputs.keySet());
        String folder = parts.toString();
        backends.addAll(spark.parallelize(tasks, tasks.size())
                .map(task -> {
                    List<RunResult> done = workshop.value().run(task.from, task.to);
                    for (Sheet sheet : sheets) {
                        new Storage(hadoop.value().value()).write(new Path(folder, task.part(sheet)), sheet.rows(done));
                    }
                    return Backend.best().toString();
                })
                .collect());
    }

    private void join(List<Task> tasks) throws IOException {
        if (!missing(tasks).isEmpty()) {
            throw InputException.in(
                    results, "the executors wrote where the driver cannot see; name a path that all machines share");
        }
        for (Map.Entry<Sheet, Path> output : outputs.entrySet()) {
            storage.write(output.getValue(), out -> {
                out.write(output.getKey().header().getBytes(UTF_8));
                for (Task task : tasks) {
                    try (InputStream part = storage.open(new Path(parts, task.part(output.getKey())))) {
                        part.transferTo(out);
                    }
                }
            });
        }
    }

    private BufferedReader rows() throws IOException {
        return new BufferedReader(new InputStreamReader(storage.open(results), UTF_8));
    }
}
