package dev.wordlearn.spark;

import dev.wordlearn.InputException;
import dev.wordlearn.cli.internal.SweepOptions;
import dev.wordlearn.reports.SweepReport;
import dev.wordlearn.simulation.Sweep;
import dev.wordlearn.simulation.internal.Sheet;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What spark-submit starts: {@code wordlearn sweep} on a cluster. Not thread-safe. */
@Command(
        name = "spark-submit wordlearn-spark.jar",
        description = "Runs a sweep on Spark. The driver reads the input. Run it again to finish it.",
        footer =
                "%nExample:%n  spark-submit wordlearn-spark.jar --lambda 1e-7:1e-1:100000:log --out hdfs:///results/grid.csv",
        mixinStandardHelpOptions = true,
        abbreviateSynopsis = true,
        sortOptions = false)
public final class SparkSweep implements Callable<Integer> {
    private static final String JAVA_OPTIONS = "spark.executor.extraJavaOptions";
    private static final String EXECUTOR_FLAGS =
            "--add-modules=jdk.incubator.vector -Djdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK=0 "
                    + "-XX:+IgnoreUnrecognizedVMOptions -XX:+UseTransparentHugePages ";

    @Option(
            names = "--out",
            required = true,
            paramLabel = "PATH",
            description = "CSV with a row a run, where all machines can write.")
    String out = "";

    @Option(names = "--per-word", paramLabel = "PATH", description = "CSV with each word's result in each run.")
    @Nullable
    String perWord;

    @Option(
            names = "--report",
            paramLabel = "PATH",
            description = "A page of score against parameter, with the best settings.")
    @Nullable
    String report;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "The most cores to take from the cluster. Default: as Spark is set.")
    @Nullable
    Integer threads;

    @Mixin
    SweepOptions options;

    private SparkSweep() {}

    /** Exits with 0 for success, 2 for bad input and 1 for anything else. */
    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        int status = new CommandLine(new SparkSweep())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr()
                            .println("wordlearn: "
                                    + String.valueOf(failure.getMessage())
                                            .lines()
                                            .findFirst()
                                            .orElse(""));
                    return failure instanceof InputException ? 2 : 1;
                })
                .execute(args);
        // YARN takes any call of exit for a failure.
        if (status != 0) {
            System.exit(status);
        }
    }

    @Override
    public Integer call() throws IOException {
        SweepOptions.Job job = options.load(warning -> System.err.println("wordlearn: warning: " + warning));
        Map<Sheet, Path> outputs = outputs(job.every() > 0);
        SparkConf configuration = new SparkConf().setIfMissing("spark.app.name", "wordlearn sweep");
        configuration.set(JAVA_OPTIONS, EXECUTOR_FLAGS + configuration.get(JAVA_OPTIONS, ""));
        if (threads != null) {
            configuration.set("spark.cores.max", threads.toString());
        }
        try (JavaSparkContext spark = new JavaSparkContext(configuration)) {
            ClusterSweep sweep = new ClusterSweep(job, spark, new Path(out), outputs);
            Sweep.Summary summary = sweep.run();
            if (report != null) {
                writeReport(new Storage(spark.hadoopConfiguration()), new Path(report));
            }
            System.out.printf(
                    "%s: %,d runs; %,d were there already; %,d failed. Back end: %s.%n",
                    out,
                    summary.runs(),
                    summary.resumed(),
                    summary.failed(),
                    sweep.backends.isEmpty() ? "none" : String.join(", ", sweep.backends));
            return summary.failed() > 0 ? 1 : 0;
        }
    }

    private Map<Sheet, Path> outputs(boolean curves) {
        Path results = new Path(out);
        Map<Sheet, Path> outputs = new EnumMap<>(Map.of(Sheet.RUNS, results));
        if (curves) {
            outputs.put(
                    Sheet.CURVES,
                    new Path(
                            results.getParent(),
                            Sweep.curvesFile(java.nio.file.Path.of(results.getName()))
                                    .toString()));
        }
        if (perWord != null) {
            outputs.put(Sheet.WORDS, new Path(perWord));
        }
        if (new HashSet<>(outputs.values()).size() < outputs.size()
                || (report != null && outputs.containsValue(new Path(report)))) {
            throw new InputException("--out, --per-word and --report each need their own name");
        }
        return outputs;
    }

    /** The report reads and writes local files, so it works on copies. */
    private void writeReport(Storage storage, Path page) throws IOException {
        var folder = Files.createTempDirectory("wordlearn");
        try {
            for (Path file : new Path[] {new Path(out), new Path(out + ".meta.json")}) {
                try (InputStream in = storage.open(file)) {
                    Files.copy(in, folder.resolve(file.getName()));
                }
            }
            var draft = folder.resolve("page").resolve("report.html");
            SweepReport.write(folder.resolve(new Path(out).getName()), draft);
            storage.write(page, sink -> Files.copy(draft, sink));
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }
}
