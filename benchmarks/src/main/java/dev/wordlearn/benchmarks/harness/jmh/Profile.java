package dev.wordlearn.benchmarks.harness.jmh;

import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.Scratch;
import dev.wordlearn.benchmarks.harness.host.MethodNames;
import dev.wordlearn.benchmarks.harness.host.Processes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;
import org.apache.commons.io.FileUtils;

/**
 * Where async-profiler found a benchmark's threads. Inlined methods count as their own. Immutable.
 *
 * @param samples the stack of each, from the benchmark's method down
 */
public record Profile(Timing timing, List<List<Frame>> samples) {
    /** Stands for a stack that the profiler could not follow back to the benchmark. */
    private static final Frame LOST = new Frame("", "[no stack]", 0);

    /** Helpers of the rows, whose time is their caller's. */
    private static final Pattern ACCESSOR = Pattern.compile("\\w*Rows[.](at|put|putTwo|all|index|get|set)");

    /** What lies between the step and a phase's kernel. */
    private static final Pattern DISPATCH =
            Pattern.compile("Phase\\W.*|.*\\$lambda.*|.* stub|Step[.](learn|gains|targets)");

    /** A method, with an empty type if it is native. Immutable. */
    public record Frame(String type, String method, int line) {
        public String name() {
            return type.isEmpty() ? method : MethodNames.of(type, method);
        }

        private boolean isVectorApi() {
            return type.matches("jdk[./](incubator|internal[./]vm)[./]vector[./].*");
        }
    }

    private static final int MILLIS = 500;
    private static final int WARM_UPS = 6;

    /** The timer needs no privileges, and works in a container and on macOS. The JVM's own unwinder loses its stubs, such as exp. */
    private static final String SAMPLING = "event=itimer;interval=1000000;rawCommand=cstack=vm;output=jfr";

    /** Samples one fork after its warm-up, and hands over the JFR recording. */
    public static Profile take(Side side, int seconds, Consumer<byte[]> recording) throws IOException {
        try (Scratch scratch = new Scratch()) {
            Path results = scratch.resolve("result.json");
            Path folder = scratch.resolve("recordings");
            List<String> command = Jmh.command(side, results);
            command.addAll(List.of("-wi", "" + WARM_UPS, "-w", MILLIS + "ms"));
            command.addAll(List.of("-i", "" + seconds * 1000 / MILLIS, "-r", MILLIS + "ms", "-prof", "gc"));
            command.addAll(List.of("-prof", "async:libPath=" + library(scratch) + ";dir=" + folder + ";" + SAMPLING));
            // Without these, a sample in inlined code is charged to the nearest safepoint.
            command.addAll(
                    List.of("-jvmArgs", "-XX:+UnlockDiagnosticVMOptions", "-jvmArgs", "-XX:+DebugNonSafepoints"));
            if (!Processes.succeeds(new ProcessBuilder(command), scratch.resolve("log"))) {
                throw Jmh.failure(side, scratch.resolve("log"));
            }
            Path recorded = FileUtils.listFiles(folder.toFile(), new String[] {"jfr"}, true).stream()
                    .findFirst()
                    .orElseThrow(() -> new IOException("async-profiler left no recording"))
                    .toPath();
            recording.accept(Files.readAllBytes(recorded));
            return read(recorded, JmhFile.read(results).values().iterator().next());
        }
    }

    /** Returns each place's share of the samples. Every sample has one place, so the shares add up to 1. */
    public Map<String, Double> shares(Function<List<Frame>, String> place) {
        return samples.stream()
                .collect(Collectors.groupingBy(place, Collectors.summingDouble(stack -> 1.0 / samples.size())));
    }

    /** Names the kernel that the step called. */
    public static String phase(List<Frame> stack) {
        List<String> inStep = stack.stream()
                .map(Frame::name)
                .dropWhile(name -> !name.equals("Step.learn"))
                .toList();
        return inStep.isEmpty()
                ? stack.contains(LOST) ? LOST.name() : "outside the step"
                : inStep.stream()
                        .filter(name -> !DISPATCH.matcher(name).matches())
                        .findFirst()
                        .orElse("between phases");
    }

    /** Names the product's last method, and what that called in the JDK or in native code. */
    public static String operation(List<Frame> stack) {
        Frame own = lastOwn(stack);
        Frame leaf = stack.get(stack.size() - 1);
        return own.name() + (own.equals(leaf) ? "" : " > " + leaf.name());
    }

    public static String line(List<Frame> stack) {
        return lastOwn(stack).name() + ":" + lastOwn(stack).line();
    }

    /** Drops the rows' accessors, and the insides of a vector's operation, but no native leaf. */
    public static List<Frame> simplified(List<Frame> stack) {
        List<Frame> kept = new ArrayList<>();
        boolean isInside = false;
        for (Frame frame : stack) {
            isInside |= ACCESSOR.matcher(frame.name()).matches();
            if (!isInside || frame.type().isEmpty()) {
                kept.add(frame);
            }
            isInside |= frame.isVectorApi();
        }
        return kept;
    }

    private static Frame lastOwn(List<Frame> stack) {
        return stack.stream()
                .filter(frame -> !frame.type().matches("|(java|jdk|sun)[./].*"))
                .reduce((caller, callee) -> callee)
                .orElse(stack.get(0));
    }

    private static Path library(Scratch scratch) throws IOException {
        String system = System.getProperty("os.name");
        String platform = system.startsWith("Mac")
                ? "macos"
                : system.toLowerCase(Locale.ROOT)
                        + (System.getProperty("os.arch").equals("aarch64") ? "-arm64" : "-x64");
        try (InputStream in = Profile.class.getResourceAsStream("/" + platform + "/libasyncProfiler.so")) {
            if (in == null) {
                throw new InputException("async-profiler runs on Linux and macOS, and this is " + system);
            }
            Path copy = scratch.resolve("libasyncProfiler.so");
            Files.copy(in, copy);
            return copy;
        }
    }

    private static Profile read(Path recording, Timing timing) throws IOException {
        List<List<Frame>> samples = new ArrayList<>();
        try (RecordingFile file = new RecordingFile(recording)) {
            while (file.hasMoreEvents()) {
                RecordedEvent event = file.readEvent();
                if (!event.getEventType().getName().equals("jdk.ExecutionSample") || event.getStackTrace() == null) {
                    continue;
                }
                List<Frame> all = event.getStackTrace().getFrames().stream()
                        .map(Profile::frame)
                        .toList();
                List<Frame> stack = new ArrayList<>(all.stream()
                        .takeWhile(frame -> !frame.type().contains("jmh_generated"))
                        .toList());
                Collections.reverse(stack);
                // The readers work in a pool of their own, so the code tells their samples, and not the thread.
                if (stack.stream().anyMatch(frame -> frame.type().matches("dev[./]wordlearn[./].*"))) {
                    samples.add(simplified(stack));
                } else if (String.valueOf(event.getThread("sampledThread").getJavaName())
                        .contains("jmh-worker")) {
                    samples.add(Stream.concat(Stream.of(LOST), all.stream().limit(1))
                            .toList());
                }
            }
        }
        return new Profile(timing, samples);
    }

    private static Frame frame(RecordedFrame frame) {
        String type = frame.getMethod().getType().getName();
        return new Frame(
                type.matches(".*\\.(so|dylib)[.\\d]*") ? "" : type,
                frame.getMethod().getName(),
                frame.getLineNumber());
    }
}
