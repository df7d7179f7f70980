package dev.wordlearn.benchmarks.harness.jmh;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordlearn.benchmarks.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Counts hardware events through perf, in a fork of their own so that no sampler disturbs them. Thread-safe. */
public final class HardwareEvents {
    private static final List<String> EVENTS =
            List.of("cycles", "instructions", "branches", "branch-misses", "L1-dcache-load-misses");

    private HardwareEvents() {}

    /** Returns the events that this machine counts, for one operation. */
    public static Map<String, Double> perOperation(Side side) throws IOException {
        try (Scratch scratch = new Scratch()) {
            Path results = scratch.resolve("result.json");
            List<String> command = Jmh.command(side, results);
            command.addAll(List.of("-wi", "4", "-w", "500ms", "-i", "4", "-r", "500ms"));
            command.addAll(List.of("-prof", "perfnorm:events=" + String.join(",", EVENTS)));
            Jmh.execute(side, command, scratch.resolve("log"));
            JsonNode metrics = JmhFile.parse(results).path(0).path("secondaryMetrics");
            Map<String, Double> counts = new LinkedHashMap<>();
            for (String event : EVENTS) {
                // perf adds ":u" where it may count in user space only.
                Stream.of(event, event + ":u")
                        .filter(metrics::has)
                        .forEach(name -> counts.put(
                                event, metrics.path(name).path("score").asDouble()));
            }
            return counts;
        }
    }
}
