package dev.wordlearn.benchmarks.harness.jmh;

import dev.wordlearn.benchmarks.Scratch;
import dev.wordlearn.benchmarks.harness.host.Processes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs this jar's cases through JMH, one at a time, with JMH's own log kept back unless a case fails. Not thread-safe: JMH runs one benchmark at a time. */
public final class Jmh {
    private Jmh() {}

    public static ChainedOptionsBuilder options(Case subject, List<String> jvmArgs) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(subject.selector())
                .jvmArgs(jvmArgs.toArray(String[]::new))
                .shouldFailOnError(true);
        subject.params().forEach(options::param);
        return options;
    }

    public static ChainedOptionsBuilder schedule(
            ChainedOptionsBuilder options, int warmUps, int iterations, int millis) {
        return options.warmupIterations(warmUps)
                .warmupTime(TimeValue.milliseconds(millis))
                .measurementIterations(iterations)
                .measurementTime(TimeValue.milliseconds(millis));
    }

    public static RunResult run(Case subject, ChainedOptionsBuilder options) throws IOException {
        try (Scratch scratch = new Scratch()) {
            Path log = scratch.resolve("jmh.log");
            try {
                return new Runner(options.output(log.toString()).build()).runSingle();
            } catch (RunnerException e) {
                throw new IOException(subject.label() + " failed: " + e.getMessage() + "\n" + Processes.tail(log), e);
            }
        }
    }

    /** Returns the command that runs one fork of a side in a JMH of its own, to which a schedule is still to be added. */
    static List<String> command(Side side, Path results) {
        List<String> command =
                new ArrayList<>(List.of(Processes.java(), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
        // JMH's lock is there to stop runs from overlapping, which the caller sees to.
        command.addAll(List.of("-Djmh.ignoreLock=true", "-Djmh.blackhole.mode=COMPILER", "-cp"));
        command.add(side.classPath());
        command.addAll(List.of("org.openjdk.jmh.Main", side.subject().selector(), "-f", "1", "-foe", "true"));
        command.addAll(List.of("-bm", side.subject().mode(), "-rf", "json", "-rff", results.toString()));
        side.jvmArgs().forEach(flag -> command.addAll(List.of("-jvmArgs", flag)));
        // Given one -jvmArgs, JMH would split it at its spaces.
        command.addAll(List.of("-jvmArgs", "-Djava.io.tmpdir=" + results.resolveSibling(".")));
        side.subject().params().forEach((name, value) -> command.addAll(List.of("-p", name + "=" + value)));
        return command;
    }

    static UncheckedIOException failure(Side side, Path log) {
        String message = side.subject().label() + " failed in " + side.classPath() + ":\n" + Processes.tail(log);
        return new UncheckedIOException(message, new IOException(message));
    }
}
