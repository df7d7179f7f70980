package dev.wordlearn.benchmarks.harness.host;

import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.CountedRun;
import dev.wordlearn.benchmarks.Rules;
import dev.wordlearn.benchmarks.Scratch;
import dev.wordlearn.benchmarks.Suite;
import dev.wordlearn.benchmarks.Workload;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/**
 * Counts the instructions of a workload, in a JVM of its own that compiles the same code every time. It reads the
 * processor's counters where there are any, and otherwise runs the JVM under callgrind. Thread-safe.
 */
public final class InstructionCounter implements AutoCloseable {
    private static final String HARDWARE = "hardware counters";
    private static final String CALLGRIND = "callgrind";

    /** Nothing here may depend on the clock: what is compiled, and when, follows from the calls alone. */
    private static final List<String> REPEATABLE = List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UnlockDiagnosticVMOptions",
            "-Xbatch",
            "-XX:-TieredCompilation",
            "-XX:CompileThreshold=2000",
            "-XX:-UseCounterDecay",
            "-XX:-MethodFlushing",
            "-XX:GuaranteedSafepointInterval=0",
            "-XX:-UsePerfData",
            "-XX:+UseSerialGC",
            "-XX:ActiveProcessorCount=1",
            "-Xms1g",
            "-Xmx1g",
            "--enable-native-access=ALL-UNNAMED");

    /**
     * As the launcher gives a sweep; the module costs a second under callgrind, so only the lanes get it. With C2 alone
     * a kernel is compiled before its helpers have a profile. Unless those are inlined all the same, it boxes vectors
     * as no sweep does.
     */
    private static final List<String> VECTORS = List.of(
            Suite.VECTOR_MODULE,
            Suite.UNCHECKED_VECTORS,
            Suite.INLINED_HELPERS,
            "-XX:MinInliningThreshold=0",
            "-XX:InlineSmallCode=2500" /* the tiered default */);

    private final Scratch scratch = new Scratch();
    private final Path library = scratch.resolve("counter.so");
    private final boolean hardware;

    /** Throws {@link InputException}, which says what to install, where this machine cannot count. */
    public InstructionCounter() throws IOException {
        Path source = scratch.resolve("counter.c");
        FileUtils.copyURLToFile(Objects.requireNonNull(getClass().getResource("counter.c")), source.toFile());
        Path probe = scratch.resolve("probe");
        hardware = compiles(source, probe)
                && Processes.attempt(List.of(probe.toString())).isPresent();
        boolean ready = hardware
                ? compiles(source, library, "-shared", "-fPIC")
                : Processes.attempt(List.of("valgrind", "--version")).isPresent()
                        && compiles(source, library, "-shared", "-fPIC", "-DCALLGRIND");
        if (!ready) {
            throw new InputException(
                    "counting instructions needs Linux and a C compiler, with either hardware counters"
                            + " (kernel.perf_event_paranoid at most 2; most virtual machines have none) or valgrind. On Debian"
                            + " or Ubuntu: sudo apt-get install gcc libc6-dev valgrind. Or leave out --count, to compare times");
        }
        Guests.copy(scratch.resolve("guests"), CountedRun.class, Workload.class, Rules.class);
    }

    public String name() {
        return hardware ? HARDWARE : CALLGRIND;
    }

    /** Returns nothing if the build lacks a part of the API that the workload calls. */
    public Optional<Count> count(String classPath, CountedRun.Task task, List<String> jvmArgs) throws IOException {
        try (Scratch run = new Scratch()) {
            Path readings = run.resolve("readings");
            List<String> command = new ArrayList<>(hardware ? List.of() : Callgrind.command(run.resolve("dump")));
            command.add(Processes.java());
            command.addAll(REPEATABLE);
            command.addAll(task.work().needsVectors() ? VECTORS : List.of());
            command.addAll(hardware ? List.of() : List.of(Callgrind.METHOD_MAP_FLAG));
            command.addAll(jvmArgs);
            command.addAll(List.of("-cp", scratch.resolve("guests") + File.pathSeparator + classPath));
            command.addAll(List.of(CountedRun.class.getName(), library.toString(), readings.toString()));
            command.addAll(List.of(task.work().name(), task.rule()));
            Path log = run.resolve("log");
            Process process = new ProcessBuilder(command)
                    .directory(run.resolve(".").toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            int status = Processes.exitStatus(process);
            NavigableMap<Long, Callgrind.Code> code = Callgrind.takeMethodMap(process.pid());
            if (status == CountedRun.NOT_IN_THIS_BUILD) {
                return Optional.empty();
            }
            if (status != 0) {
                throw new IOException(
                        task.label() + " could not be counted in " + classPath + ":\n" + Callgrind.complaint(log));
            }
            return Optional.of(least(Files.readAllLines(readings), run.resolve("dump"), code));
        }
    }

    /** Reads what {@link CountedRun} wrote: its back end, then the instructions and the bytes of each run. */
    private Count least(List<String> readings, Path dumps, NavigableMap<Long, Callgrind.Code> code) throws IOException {
        List<Callgrind.Dump> runs = new ArrayList<>();
        long bytes = Long.MAX_VALUE;
        for (int run = 1; run < readings.size(); run++) {
            String[] fields = readings.get(run).split(" ", 2);
            runs.add(
                    hardware
                            ? new Callgrind.Dump(Long.parseLong(fields[0]), Map.of())
                            : Callgrind.read(Path.of(dumps + "." + run), code));
            bytes = Math.min(bytes, Long.parseLong(fields[1]));
        }
        runs.sort(Comparator.comparingLong(Callgrind.Dump::instructions));
        if (runs.get(0).instructions() <= 0) {
            throw new IOException("the " + name() + " gave no count; another program may be holding the counters");
        }
        return new Count(
                runs.get(0).instructions(),
                runs.get(1).instructions(),
                bytes,
                readings.get(0),
                runs.get(0).methods());
    }

    private static boolean compiles(Path source, Path target, String... flags) {
        List<String> command = new ArrayList<>(List.of("cc", "-O2", source.toString(), "-o", target.toString()));
        command.addAll(List.of(flags));
        return Processes.attempt(command).isPresent();
    }

    @Override
    public void close() {
        scratch.close();
    }
}
