package dev.wordlearn.benchmarks.harness.host;

import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What one whole {@code wordlearn} process cost. Immutable.
 *
 * @param peakBytes the most that was resident, or NaN where there is no Linux /proc to say
 */
public record Usage(double seconds, double peakBytes) {
    /** Stands for a process that was not run. */
    public static final Usage NONE = new Usage(Double.NaN, Double.NaN);

    private static final int POLL_MILLIS = 10;
    private static final int REFUSED = 2;
    private static final Pattern OWN_TIME = Pattern.compile("^seconds: (\\S+)$", Pattern.MULTILINE);

    /**
     * Runs the command in an empty folder, so its paths must be absolute. One that prints a line {@code seconds: X} has timed itself.
     *
     * @throws InputException if it refuses its arguments
     */
    public static Usage of(Path launcher, List<String> arguments) throws IOException {
        try (Scratch scratch = new Scratch()) {
            Path log = scratch.resolve("log");
            ProcessBuilder command = Processes.wordlearn(launcher, arguments)
                    .directory(scratch.resolve(".").toFile());
            long start = System.nanoTime();
            Process process = Processes.start(command, log);
            double peak = Double.NaN;
            // The launcher becomes the JVM, and the kernel keeps its high-water mark, so only the last poll matters.
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                peak = Machine.peakResidentBytes(process.pid()).orElse(peak);
            }
            double seconds = (System.nanoTime() - start) / 1e9;
            String printed = Processes.tail(log);
            String failure = launcher + " " + String.join(" ", arguments) + " failed:\n" + printed;
            if (process.exitValue() == REFUSED) {
                throw new InputException(failure);
            }
            if (process.exitValue() != 0) {
                throw new IOException(failure);
            }
            Matcher own = OWN_TIME.matcher(printed);
            return new Usage(own.find() ? Double.parseDouble(own.group(1)) : seconds, peak);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("the measurement was stopped", e);
        }
    }
}
