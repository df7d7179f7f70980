package dev.wordlearn.benchmarks.harness.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs other programs: git, Maven, the C compiler, perf. Thread-safe. */
public final class Processes {
    private static final int TAIL_LINES = 30;

    private Processes() {}

    /** Returns the path of the Java that is running. */
    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** Returns a command's standard output, or nothing if the program is missing or fails. */
    public static Optional<String> attempt(List<String> command) {
        return attempt(new ProcessBuilder(command));
    }

    /** Returns a command's standard output, or nothing if the program is missing or fails. */
    public static Optional<String> attempt(ProcessBuilder command) {
        try {
            Process process =
                    command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            return exitStatus(process) == 0 ? Optional.of(output) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Starts a command with all its output in a log. */
    public static Process start(ProcessBuilder command, Path log) throws IOException {
        return command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    /** Runs a command with all its output in a log, and tells whether it succeeded. */
    public static boolean succeeds(ProcessBuilder command, Path log) throws IOException {
        return exitStatus(start(command, log)) == 0;
    }

    public static int exitStatus(Process process) {
        return process.onExit().join().exitValue();
    }

    /** Returns a call of some build's launcher, on the Java that is running, whatever started this process. */
    static ProcessBuilder wordlearn(Path launcher, List<String> arguments) {
        ProcessBuilder command = new ProcessBuilder(Stream.concat(Stream.of(launcher.toString()), arguments.stream())
                .toList());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        command.environment()
                .keySet()
                .removeIf(name -> name.startsWith("WORDLEARN_") && !name.equals("WORDLEARN_OPTS"));
        return command;
    }

    /** Returns the end of a log, to explain a failure. */
    public static String tail(Path log) {
        try {
            List<String> lines =
                    new String(Files.readAllBytes(log), UTF_8).lines().toList();
            return String.join("\n", lines.subList(Math.max(0, lines.size() - TAIL_LINES), lines.size()));
        } catch (IOException e) {
            return "(no log)";
        }
    }
}
