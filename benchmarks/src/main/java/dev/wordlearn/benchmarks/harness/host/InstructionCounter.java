package dev.wordlearn.benchmarks.harness.host;

import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.CountedRun;
import dev.wordlearn.benchmarks.HotPath;
import dev.wordlearn.benchmarks.Rules;
import dev.wordlearn.benchmarks.Scratch;
import dev.wordlearn.benchmarks.Suite;
import dev.wordlearn.benchmarks.Workload;
import dev.wordlearn.benchmarks.ZipfCorpus;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;

/**
 * Counts a job's instructions, cache misses and mispredicted branches under callgrind, in a JVM of its own that compiles
 * the same code every time. Thread-safe.
 */
public final class InstructionCounter implements AutoCloseable {
    public static final String NAME = "callgrind " + Callgrind.GEOMETRY;

    /** A kernel inlined into its phase's lambda would have no name of its own. */
    private static final String DIRECTIVES = """
            [{match: "*/step/Phase*.*", inline: "-*Kernels*.*"}]""";

    /** Nothing here may depend on the clock: what is compiled, and when, follows from the calls alone. */
    private static final List<String> REPEATABLE = List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UnlockDiagnosticVMOptions",
            "-Xbatch",
            "-XX:-UseCounterDecay",
            "-XX:-MethodFlushing",
            "-XX:GuaranteedSafepointInterval=0",
            "-XX:-UsePerfData",
            "-XX:+DumpPerfMapAtExit",
            "-XX:-BytecodeVerificationRemote",
            "-XX:+UseSerialGC",
            "-XX:ActiveProcessorCount=1",
            "-Xms1g",
            "-Xmx1g",
            "--enable-native-access=ALL-UNNAMED");

    /** Compiling is most of a count's time, so the product and the vectors are compiled early, and what only starts Java is spared. */
    private static final List<String> OPTIMISED = List.of(
            "-XX:-TieredCompilation",
            "-XX:CompileThreshold=10000",
            "-XX:CompileCommand=CompileThresholdScaling,dev.wordlearn.*::*,0.2",
            "-XX:CompileCommand=CompileThresholdScaling,jdk.incubator.*::*,0.2");

    /** A fit or a rival is many small methods, which C2 would take a minute to compile. */
    private static final List<String> QUICK = List.of("-XX:TieredStopAtLevel=1", "-XX:CompileThreshold=300");

    /**
     * As the launcher gives a sweep; the module costs a second under callgrind, so only its users get it. With C2 alone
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

    /** Throws {@link InputException}, which says what to install, where this machine cannot count. */
    public InstructionCounter() throws IOException {
        Path source = scratch.resolve("counter.c");
        FileUtils.copyURLToFile(Objects.requireNonNull(getClass().getResource("counter.c")), source.toFile());
        if (Processes.attempt(List.of("valgrind", "--version")).isEmpty()
                || Processes.attempt(
                                List.of("cc", "-O2", "-shared", "-fPIC", source.toString(), "-o", library.toString()))
                        .isEmpty()) {
            throw new InputException("counting needs Linux, a C compiler and valgrind. On Debian or Ubuntu:"
                    + " sudo apt-get install gcc libc6-dev valgrind. Or leave out --count, to compare times");
        }
        Files.writeString(scratch.resolve("directives"), DIRECTIVES);
        Guests.copy(
                scratch.resolve("guests"),
                CountedRun.class,
                HotPath.class,
                Workload.class,
                Rules.class,
                ZipfCorpus.class);
    }

    /** Returns nothing if the build lacks a part of the API that the job calls. */
    public Optional<Count> count(String classPath, CountedRun.Task task, List<String> jvmArgs) throws IOException {
        try (Scratch run = new Scratch()) {
            List<String> command = Callgrind.command(run.resolve("dump"));
            command.addAll(List.of(Processes.java(), "-Djava.io.tmpdir=" + run.resolve(".")));
            command.addAll(REPEATABLE);
            command.addAll(task.path() == HotPath.FIT || task.path() == HotPath.RIVAL ? QUICK : OPTIMISED);
            command.add("-XX:CompilerDirectivesFile=" + scratch.resolve("directives"));
            command.addAll(task.path().needsVectors ? VECTORS : List.of());
            command.addAll(jvmArgs);
            command.addAll(List.of("-cp", scratch.resolve("guests") + File.pathSeparator + classPath));
            command.addAll(
                    List.of(CountedRun.class.getName(), library.toString(), task.path().label, task.rule(), "bytes"));
            Path log = run.resolve("log");
            Process process = Processes.start(
                    new ProcessBuilder(command).directory(run.resolve(".").toFile()), log);
            int status = Processes.exitStatus(process);
            NavigableMap<Long, Callgrind.Code> code = Callgrind.takeMethodMap(process.pid());
            if (status == CountedRun.NOT_IN_THIS_BUILD) {
                return Optional.empty();
            }
            if (status != 0) {
                throw new IOException(
                        task.label() + " could not be counted in " + classPath + ":\n" + Callgrind.complaint(log));
            }
            List<List<String>> dumps = new ArrayList<>();
            for (int number = 1; number <= CountedRun.COUNTED_RUNS; number++) {
                dumps.add(Files.readAllLines(run.resolve("dump." + number)));
            }
            Map<Count.Event, Count.Occurrences> events = new TreeMap<>();
            for (Count.Event event : Count.Event.values()) {
                events.put(
                        event,
                        Count.Occurrences.of(dumps.stream()
                                .map(dump -> Callgrind.read(dump, event, code))
                                .toList()));
            }
            return Optional.of(new Count(events, Long.parseLong(Files.readString(run.resolve("bytes")))));
        }
    }

    @Override
    public void close() {
        scratch.close();
    }
}
