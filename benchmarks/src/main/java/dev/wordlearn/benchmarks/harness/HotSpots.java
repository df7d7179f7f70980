package dev.wordlearn.benchmarks.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedThread;
import jdk.jfr.consumer.RecordingFile;

/** Where a flight recording found the benchmark's threads, counting inlined methods as their own. */
final class HotSpots {
    private static final int ROWS = 8;

    private final Map<String, Integer> byMethod = new HashMap<>();
    private final Map<String, Integer> byLine = new HashMap<>();
    private int samples;

    private HotSpots() {}

    static HotSpots read(Path recording) throws IOException {
        HotSpots spots = new HotSpots();
        try (RecordingFile file = new RecordingFile(recording)) {
            while (file.hasMoreEvents()) {
                RecordedEvent event = file.readEvent();
                if (isBenchmarkSample(event)) {
                    // A sample inside the Vector API is charged to the kernel that called it.
                    event.getStackTrace().getFrames().stream()
                            .filter(frame -> !typeOf(frame).matches("jdk\\.(incubator|internal\\.vm)\\.vector\\..*"))
                            .findFirst()
                            .ifPresent(spots::count);
                }
            }
        }
        return spots;
    }

    private static boolean isBenchmarkSample(RecordedEvent event) {
        if (!event.getEventType().getName().equals("jdk.ExecutionSample") || event.getStackTrace() == null) {
            return false;
        }
        RecordedThread thread = event.getThread("sampledThread");
        // The readers work in a pool of their own.
        return thread != null && String.valueOf(thread.getJavaName()).matches(".*jmh-worker.*|ForkJoinPool-.*");
    }

    private static String typeOf(RecordedFrame frame) {
        return frame.getMethod().getType().getName();
    }

    private void count(RecordedFrame frame) {
        String type = typeOf(frame);
        String method = type.substring(type.lastIndexOf('.') + 1) + "."
                + frame.getMethod().getName();
        samples++;
        byMethod.merge(method, 1, Integer::sum);
        byLine.merge(method + ":" + frame.getLineNumber(), 1, Integer::sum);
    }

    String tables() {
        if (samples == 0) {
            return "The recording holds no samples; raise --seconds.";
        }
        return table("Hot method", byMethod) + "\n\n" + table("Hot line", byLine);
    }

    private Table table(String heading, Map<String, Integer> counts) {
        Table table = new Table(heading, "Of " + Text.count(samples, "sample"));
        counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(ROWS)
                .forEach(spot -> table.add(
                        spot.getKey(), String.format(Locale.ROOT, "%.1f%%", 100.0 * spot.getValue() / samples)));
        return table;
    }
}
