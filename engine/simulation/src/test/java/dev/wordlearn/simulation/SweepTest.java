package dev.wordlearn.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wordlearn.Progress;
import dev.wordlearn.learner.Backend;
import dev.wordlearn.learner.Meaning;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Precision;
import dev.wordlearn.learner.Referent;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SweepTest {
    private static final Grid GRID = Grid.defaults()
            .vary("rule", "fas,word-comp,pmi")
            .vary("lambda", "1e-6:1:11:log")
            .withOrders(2, 1);
    private static final List<String> FILES = List.of("grid.csv", "grid.curves.csv", "words.csv");

    @TempDir
    Path folder;

    @Test
    void theBytesDependOnNeitherThreadsNorBackEnd() throws IOException {
        write(sweep(GRID, 1).withThreads(1).withBackend(Backend.scalar()), "one");
        write(sweep(GRID, 1).withThreads(5), "five");
        assertSameFiles("five", "one");
        assertThat(Files.readAllLines(folder.resolve("one/grid.csv"))).hasSize(67);
    }

    /** Long enough that the rules share rows, and that the runs left over get a narrower row of their own. */
    @ParameterizedTest
    @ValueSource(strings = {"1e-5", "1e-5,1e-2"})
    void rulesThatShareTheirOrdersWriteTheSameBytesAndGoOn(String lambdas) throws IOException {
        assumeTrue(Backend.best().lanes() > 1, "no SIMD lanes here");
        Grid grid = Grid.defaults()
                .vary("rule", "no-comp,fas,word-comp,ref-comp")
                .vary("lambda", lambdas)
                .withPairs(5_000)
                .withOrders(120, 1);
        Sweep sweep = sweep(grid, 1, 5_000).withThreads(1);
        Path alone = folder.resolve("alone.csv");
        sweep.withBackend(Backend.scalar()).write(alone);

        Path shared = folder.resolve("shared.csv");
        List<Long> reports = new ArrayList<>();
        sweep.write(shared, Optional.empty(), Map.of(), (done, total) -> reports.add(done));
        assertThat(shared).hasSameBinaryContentAs(alone);
        assertThat(reports).isSorted().hasSize(1 + 120).endsWith(grid.size());

        Files.writeString(shared, String.join("\n", Files.readAllLines(alone).subList(0, 1 + 15)) + "\n");
        assertThat(sweep.write(shared).resumed()).isEqualTo(15);
        assertThat(shared).hasSameBinaryContentAs(alone);
    }

    @Test
    void filesCutAnywhereAreFinishedToTheSameBytes() throws IOException {
        write(sweep(GRID, 1), "whole");
        write(sweep(GRID, 1), "cut");
        Random random = new Random(1);
        for (int trial = 0; trial < 20; trial++) {
            Path file = folder.resolve("cut").resolve(FILES.get(0));
            byte[] rows = Files.readAllBytes(file);
            Files.write(file, Arrays.copyOf(rows, trial == 0 ? 7 : random.nextInt(rows.length)));
            long whole = Math.max(
                    0, Files.readString(file).chars().filter(c -> c == '\n').count() - 1);
            assertThat(write(sweep(GRID, 1), "cut").resumed()).isEqualTo(whole);
            assertSameFiles("cut", "whole");
        }
        Files.delete(folder.resolve("cut/words.csv"));
        assertThat(write(sweep(GRID, 1), "cut").resumed()).isZero();
        assertSameFiles("cut", "whole");
    }

    @Test
    void curvesAndWordsCutAnywhereCostTheResultsNothing() throws IOException {
        write(sweep(GRID, 1), "whole");
        sweep(GRID, 1).write(folder.resolve("cut/grid.csv"));
        Random random = new Random(2);
        for (int trial = 0; trial < 20; trial++) {
            Path results = folder.resolve("cut/grid.csv");
            sweep(GRID, 1)
                    .withCurves(25)
                    .write(
                            results,
                            Optional.of(folder.resolve("cut/words.csv")),
                            Map.of(),
                            (done, total) -> assertThat(results.toFile().length())
                                    .isEqualTo(folder.resolve("whole/grid.csv")
                                            .toFile()
                                            .length()));
            assertSameFiles("cut", "whole");
            Path file = folder.resolve("cut").resolve(FILES.get(1 + trial % 2));
            byte[] rows = Files.readAllBytes(file);
            Files.write(file, Arrays.copyOf(rows, trial < 2 ? 7 : random.nextInt(rows.length)));
        }
    }

    @Test
    void everyFileIsRecognisedAndOnlyOverwritingReplacesOne() throws IOException {
        write(sweep(GRID, 1), "a");
        write(sweep(GRID, 1), "b");
        Path second = folder.resolve("a/second.csv");
        for (Grid grid : List.of(GRID, Grid.defaults())) {
            for (String taken : FILES) {
                assertThatThrownBy(() -> sweep(grid, 1)
                                .write(
                                        second,
                                        Optional.of(folder.resolve("a").resolve(taken)),
                                        Map.of(),
                                        Progress.NONE))
                        .hasMessageContainingAll(taken, "--overwrite");
            }
        }
        assertThatThrownBy(() -> sweep(GRID, 1).withCurves(10).write(folder.resolve("a/grid.csv")))
                .hasMessageContainingAll("grid.curves.csv", "differs in every");
        assertThat(second).doesNotExist();
        assertSameFiles("a", "b");
        assertThat(Sweep.curvesOf(folder.resolve("a/grid.csv"))).contains(folder.resolve("a/grid.curves.csv"));

        sweep(Grid.defaults(), 1).withOverwrite(true).write(folder.resolve("a/grid.csv"));
        assertThat(Files.readAllLines(folder.resolve("a/grid.csv"))).hasSize(2);
        assertThat(Sweep.curvesOf(folder.resolve("a/grid.csv"))).isEmpty();
        write(sweep(GRID, 1).withOverwrite(true), "a");
        assertSameFiles("a", "b");
    }

    @Test
    void aDefaultSpeltOutIsTheSameSweep() {
        write(sweep(Grid.defaults().vary("lambda", "1e-3,0.1"), 1), "a");
        Grid same = Grid.defaults()
                .vary("lambda", "0.001, 1e-1")
                .vary("decay", "0")
                .vary("novelty", "off")
                .vary("rule", "word-comp");
        assertThat(write(sweep(same, 1), "a").resumed()).isEqualTo(2);
        assertThatThrownBy(() -> write(sweep(same.vary("decay", "0.1"), 1), "a"))
                .hasMessageContaining("differs in decay");
    }

    @Test
    void anInterruptStopsASweepAndACompressedOneGoesOn() throws IOException {
        write(sweep(GRID, 1), "whole");
        Path packed = folder.resolve("grid.csv.gz");
        Sweep sweep = sweep(GRID, 1).withCurves(25);
        Progress interrupting = (done, total) -> {
            if (done > 0) {
                Thread.currentThread().interrupt();
            }
        };
        assertThatThrownBy(() -> sweep.collect(false, interrupting)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThatThrownBy(() -> sweep.write(packed, Optional.empty(), Map.of(), interrupting))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(sweep.write(packed).resumed()).isBetween(1L, GRID.size() - 1);
        assertThat(sweep.write(packed).resumed()).isEqualTo(GRID.size());
        for (String name : FILES.subList(0, 2)) {
            try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve(name + ".gz")))) {
                assertThat(in)
                        .hasBinaryContent(
                                Files.readAllBytes(folder.resolve("whole").resolve(name)));
            }
            assertThat(folder.resolve(name + ".gz.partial")).doesNotExist();
        }
    }

    @Test
    void tablesInMemoryHoldWhatTheFilesDo() throws IOException {
        Sweep sweep = sweep(GRID.vary("novelty", "off,1"), 1);
        write(sweep, "a");
        Sweep.Tables tables = sweep.withCurves(25).collect(true, Progress.NONE);
        List<Columns> inMemory = List.of(tables.runs(), tables.curves(), tables.words());
        for (int table = 0; table < FILES.size(); table++) {
            Columns columns = inMemory.get(table);
            List<String[]> lines = Files.readAllLines(folder.resolve("a").resolve(FILES.get(table))).stream()
                    .map(line -> line.split(",", -1))
                    .toList();
            assertThat(columns.names()).containsExactly(lines.get(0));
            for (String name : columns.names()) {
                Stream<String> cells =
                        lines.stream().skip(1).map(line -> line[columns.names().indexOf(name)]);
                switch (columns.type(name)) {
                    case TEXT -> assertThat(columns.texts(name)).isEqualTo(cells.toArray());
                    case FLAG -> assertThat(columns.numbers(name)).containsOnly(0);
                    default ->
                        assertThat(columns.numbers(name))
                                .isEqualTo(cells.mapToDouble(
                                                cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                                        .toArray());
                }
            }
        }
        assertThat(tables.runs().type("order")).isEqualTo(Columns.Type.WHOLE);
    }

    @Test
    void singlePrecisionIsRecordedCloseToDoubleAndNeverMixedWithIt() {
        assumeTrue(Backend.best().lanes() > 1, "single precision needs lanes");
        Sweep exact = sweep(GRID, 1);
        Sweep quick = exact.withPrecision(Precision.SINGLE);
        Columns single = quick.collect(false, Progress.NONE).runs();
        double[] wanted = exact.collect(false, Progress.NONE).runs().numbers("mean_score");
        assertThat(single.texts("precision")).containsOnly("single");
        assertThat(single.numbers("mean_score"))
                .containsExactly(wanted, within(1e-5))
                .isNotEqualTo(wanted);
        write(quick.withThreads(1), "one");
        write(quick, "all");
        assertSameFiles("one", "all");
        assertThatThrownBy(() -> write(exact, "all")).hasMessageContaining("differs in precision");
    }

    @Test
    void refusesToMixResultsAndLosesNothing() throws IOException {
        write(sweep(GRID, 1), "a");
        write(sweep(GRID, 1), "b");
        assertThatThrownBy(() -> write(sweep(GRID, 2), "a")).hasMessageContaining("differs in input");
        assertThatThrownBy(() -> write(sweep(GRID.vary("theta", "0.5"), 1), "a"))
                .hasMessageContaining("differs in theta");
        Files.delete(folder.resolve("a/grid.csv.meta.json"));
        assertThatThrownBy(() -> write(sweep(GRID, 1), "a")).hasMessageContaining("no grid.csv.meta.json");
        assertSameFiles("a", "b");
    }

    @Test
    void aSecondSweepOnTheSameFileIsRefused() {
        List<Throwable> refusals = new ArrayList<>();
        sweep(Grid.defaults(), 1)
                .write(
                        folder.resolve("grid.csv"),
                        Optional.empty(),
                        Map.of(),
                        (done, total) -> refusals.add(
                                catchThrowable(() -> sweep(Grid.defaults(), 1).write(folder.resolve("grid.csv")))));
        assertThat(refusals)
                .isNotEmpty()
                .allMatch(refusal -> refusal.getMessage().contains("another sweep is writing"));
    }

    @Test
    void aFailedRunKeepsItsRowAndSparesItsNeighbours() throws IOException {
        Sweep sweep = sweep(
                Grid.defaults()
                        .vary("arithmetic", "authors")
                        .vary("beta", "100,2,200")
                        .vary("min_length", "1,99"),
                1);
        assertThat(write(sweep, "a")).isEqualTo(new Sweep.Summary(6, 0, 4));
        assertThat(write(sweep, "a").failed()).isEqualTo(4);
        List<String> rows = Files.readAllLines(folder.resolve("a/grid.csv"));
        assertThat(rows.get(1)).endsWith(",");
        assertThat(rows.get(2)).contains("raise beta");
        assertThat(rows.get(4)).endsWith("no pairs pass the filters");
    }

    @Test
    void resultsBegunByReleaseOneAreFinished() throws IOException {
        for (String name : List.of("format-1.csv", "format-1.csv.meta.json")) {
            Files.copy(Path.of("src/test/resources", name), folder.resolve(name));
        }
        String begun = Files.readString(folder.resolve("format-1.csv"));
        Grid grid = Grid.defaults().vary("lambda", "0.1,0.2,0.3");
        Referent cat = Referent.of("animal", "meows");
        Sweep sweep = Sweep.of(
                grid,
                List.of(grid.selections()
                        .get(0)
                        .apply(List.of(Pair.of("cat", cat)), word -> Optional.of(Meaning.of(cat)))));
        assertThat(sweep.write(folder.resolve("format-1.csv"))).isEqualTo(new Sweep.Summary(3, 2, 0));
        assertThat(Files.readString(folder.resolve("format-1.csv")))
                .startsWith(begun)
                .hasLineCount(4);
    }

    private Sweep.Summary write(Sweep sweep, String name) {
        Path out = folder.resolve(name);
        return sweep.withCurves(25)
                .write(out.resolve("grid.csv"), Optional.of(out.resolve("words.csv")), Map.of(), Progress.NONE);
    }

    private void assertSameFiles(String actual, String expected) {
        FILES.forEach(name -> assertThat(folder.resolve(actual).resolve(name))
                .hasSameBinaryContentAs(folder.resolve(expected).resolve(name)));
    }

    private static Sweep sweep(Grid grid, long seed) {
        return sweep(grid, seed, 60);
    }

    private static Sweep sweep(Grid grid, long seed, int length) {
        Random random = new Random(seed);
        List<Pair> pairs = Stream.generate(() -> random.ints(1 + random.nextInt(4), 0, 20)
                        .mapToObj(word -> "w" + word)
                        .toList())
                .map(words ->
                        Pair.of(words, words.stream().map(SweepTest::referent).toList()))
                .limit(length)
                .toList();
        return Sweep.of(
                grid,
                grid.selections().stream()
                        .map(selection -> selection.apply(pairs, word -> Optional.of(Meaning.of(referent(word)))))
                        .toList());
    }

    private static Referent referent(String word) {
        return Referent.of(word, "length" + word.length());
    }
}
