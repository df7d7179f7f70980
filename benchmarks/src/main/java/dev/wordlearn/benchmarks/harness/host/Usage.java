package dev.wordlearn.benchmarks.harness.host;

import dev.wordlearn.benchmarks.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * What one whole {@code wordlearn} process cost. Immutable.
 *
 * @param peakBytes the most that was resident, or NaN where there is no Linux /proc to say
 */
public record Usage(double seconds, double peakBytes) {
    private static final int POLL_MILLIS = 10;

    /** Runs the command in an empty folder, so its paths must be absolute. JVM flags go through WORDLEARN_OPTS. */
    public static Usage of(Path launcher, List<String> arguments, String jvmFlags) throws IOException {
        try (Scratch scratch = new Scratch()) {
            Path log = scratch.resolve("log");
            ProcessBuilder command = Processes.wordlearn(launcher, arguments)
                    .directory(scratch.resolve(".").toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile());
            command.environment().merge("WORDLEARN_OPTS", jvmFlags, (users, ours) -> users + " " + ours);
            long start = System.nanoTime();
            Process process = command.start();
            double peak = Double.NaN;
            // The launcher becomes the JVM, and the kernel keeps its high-water mark, so only the last poll matters.
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                peak = Machine.peakResidentBytes(process.pid()).orElse(peak);
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            if (process.exitValue() != 0) {
                throw new IOException(
                        launcher + " " + String.join(" ", arguments) + " failed:\n" + Processes.tail(log));
            }
            return new Usage(seconds, peak);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("the measurement was stopped", e);
        }
    }
}
