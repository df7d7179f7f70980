package dev.wordlearn.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordlearn.corpora.Input;
import dev.wordlearn.corpora.Source;
import dev.wordlearn.learner.Plugins;
import dev.wordlearn.learner.Precision;
import dev.wordlearn.simulation.Grid;
import dev.wordlearn.simulation.Sweep;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

class ClusterTest {
    private static final String LAMBDAS = "1e-7:1e-1:1001:log";

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    @Test
    void aSweepThatLosesItsDriverAndThenAWorkerEqualsTheLocalOne() throws Exception {
        Path out = folder.resolve("cluster.csv");
        List<String> options = List.of(
                "--pairs",
                "4000",
                "--rule",
                "fas,word-comp",
                "--lambda",
                LAMBDAS,
                "--every",
                "2000",
                "--out",
                out.toString(),
                "--report",
                folder.resolve("cluster.html").toString());
        try (Cluster cluster = new Cluster(folder)) {
            cluster.start();
            Process driver = cluster.submit("begun", options);
            cluster.await("the first parts", () -> parts() >= 2 || !driver.isAlive());
            Cluster.kill(driver);
            assertThat(parts()).as(cluster.log("begun")).isPositive();
            assertThat(out).doesNotExist();

            Process rerun = cluster.submit("finished", options);
            cluster.await(
                    "work on both executors",
                    () -> !rerun.isAlive()
                            || cluster.log("finished")
                                            .lines()
                                            .filter(line -> line.contains("Finished task"))
                                            .map(line -> line.replaceAll(".*executor (\\d+).*", "$1"))
                                            .distinct()
                                            .count()
                                    == 2);
            Cluster.kill(cluster.workers.get(0));
            cluster.await("the sweep", () -> !rerun.isAlive());

            assertThat(cluster.log("finished"))
                    .contains("Lost executor", "2,002 runs", "Back end: simd")
                    .doesNotContain("; 0 were there already");
            assertThat(rerun.exitValue()).isZero();
        }

        Grid grid =
                Grid.defaults().withPairs(4000).vary("rule", "fas,word-comp").vary("lambda", LAMBDAS);
        Sweep.of(
                        grid,
                        Input.of(Source.simulated(1, 4000))
                                .read(grid.selections())
                                .corpora())
                .withCurves(2000)
                .write(folder.resolve("local.csv"));
        assertThat(out).hasSameBinaryContentAs(folder.resolve("local.csv"));
        assertThat(folder.resolve("cluster.curves.csv")).hasSameBinaryContentAs(folder.resolve("local.curves.csv"));
        assertThat(folder.resolve("cluster.html")).isNotEmptyFile();
        assertThat(folder.resolve("cluster.csv.parts")).doesNotExist();
    }

    /** The driver has no lanes of its own, and the executors have the rule only from the jar that it sends. */
    @Test
    void aPluginRunsInSinglePrecisionOnTheExecutors() throws Exception {
        Path jar = Sharp.jar(folder);
        Path out = folder.resolve("cluster.csv");
        List<String> options =
                new ArrayList<>(List.of("--pairs 300 --rule sharp --set power=1:3:20 --precision single".split(" ")));
        options.addAll(List.of("--plugin", jar.toString(), "--out", out.toString()));
        try (Cluster cluster = new Cluster(folder)) {
            cluster.start();
            Process driver = cluster.submit("plugin", options);
            cluster.await("the sweep", () -> !driver.isAlive());
            assertThat(driver.exitValue()).as(cluster.log("plugin")).isZero();
        }

        Plugins.load(List.of(jar));
        Grid grid = Grid.defaults().withPairs(300).vary("rule", "sharp").vary("power", "1:3:20");
        Sweep.of(
                        grid,
                        Input.of(Source.simulated(1, 300))
                                .read(grid.selections())
                                .corpora())
                .withPrecision(Precision.SINGLE)
                .write(folder.resolve("local.csv"));
        assertThat(out).hasSameBinaryContentAs(folder.resolve("local.csv"));
    }

    private int parts() {
        File[] parts =
                folder.resolve("cluster.csv.parts").toFile().listFiles((parent, name) -> name.endsWith("CURVES"));
        return parts == null ? 0 : parts.length;
    }
}
