package dev.wordlearn.benchmarks.harness.jmh;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.wordlearn.InputException;
import dev.wordlearn.internal.files.Json;
import dev.wordlearn.internal.files.MetaFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;

/** Reads the JSON that JMH writes with {@code -rf json}, for any project and in any mode. Thread-safe. */
public final class JmhFile {
    public static final String NAME = "jmh.json";

    private static final long LARGEST_FILE = 256L << 20;
    private static final Map<String, Double> SECONDS_IN =
            Map.of("ns", 1e-9, "us", 1e-6, "ms", 1e-3, "s", 1.0, "min", 60.0, "hr", 3_600.0, "day", 86_400.0);
    private static final Map<String, String> ENVIRONMENT = new TreeMap<>(Map.of(
            "jdkVersion", "JDK",
            "vmName", "JVM",
            "vmVersion", "JVM build",
            "jvm", "path of java (another machine?)",
            "jvmArgs", "JVM flags",
            "threads", "thread count",
            "machine", "machine",
            "input", "input"));

    private JmhFile() {}

    /** Returns the file itself, or the results in the folder that {@code bench run} wrote. */
    public static Path at(Path path) {
        return Files.isDirectory(path) ? path.resolve(NAME) : path;
    }

    public static Map<Case, Timing> read(Path file) {
        JsonNode results = parse(file);
        if (!results.isArray() || results.isEmpty()) {
            throw InputException.in(file, "holds no JMH results; write them with JMH's '-rf json' or 'bench run'");
        }
        Path meta = MetaFile.beside(file);
        Map<String, String> machine = Files.exists(meta) ? environment(parse(meta)) : Map.of();
        Map<Case, Timing> timings = new LinkedHashMap<>();
        for (JsonNode result : results) {
            try {
                Timing timing = timing(result, machine);
                if (timings.containsKey(timing.subject())) {
                    throw new InputException("repeats an earlier result; keep one run to a file");
                }
                timings.put(timing.subject(), timing);
            } catch (InputException e) {
                String name = result.path("benchmark").asText("unnamed");
                throw InputException.in(file, "result " + (timings.size() + 1) + " (" + name + ") " + e.getMessage());
            }
        }
        return timings;
    }

    public static JsonNode parse(Path file) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw InputException.in(file, "no such file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > LARGEST_FILE) {
                throw InputException.in(file, "is larger than the limit of 256 MB for JMH results");
            }
            return Json.mapper()
                    .reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(in);
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            throw InputException.at(file, line, "is not valid JSON, or is cut short; write it with JMH's '-rf json'");
        } catch (IOException e) {
            throw InputException.in(file, "cannot be read: " + e.getMessage());
        }
    }

    private static Timing timing(JsonNode result, Map<String, String> machine) {
        JsonNode metric = result.path("primaryMetric");
        if (!result.path("benchmark").isTextual() || !metric.isObject()) {
            throw new InputException("needs a 'benchmark' and a 'primaryMetric', as JMH writes them");
        }
        Map<String, String> params = new TreeMap<>();
        result.path("params")
                .properties()
                .forEach(param -> params.put(param.getKey(), param.getValue().asText()));
        Map<String, String> environment = environment(result);
        environment.putAll(machine);
        // JMH scores a whole batch as one operation.
        double batch = Math.max(1, result.path("measurementBatchSize").asInt(1));
        return new Timing(
                new Case(
                        result.path("benchmark").asText(),
                        params,
                        result.path("mode").asText()),
                Arrays.stream(seconds(metric)).map(fork -> divide(fork, batch)).toArray(double[][]::new),
                divide(bytes(result.path("secondaryMetrics")), batch),
                secondsPerInputByte(result.path("secondaryMetrics").path("inputBytes")),
                duration(result.path("measurementTime").asText()),
                environment);
    }

    private static double[] divide(double[] values, double by) {
        return Arrays.stream(values).map(value -> value / by).toArray();
    }

    private static double[][] seconds(JsonNode metric) {
        DoubleUnaryOperator toSeconds = conversion(metric.path("scoreUnit").asText());
        List<double[]> forks = new ArrayList<>();
        for (JsonNode fork : metric.has("rawData") ? metric.path("rawData") : metric.path("rawDataHistogram")) {
            double[] scores = fork.valueStream().mapToDouble(JmhFile::score).toArray();
            if (scores.length == 0 || !Arrays.stream(scores).allMatch(score -> score > 0 && Double.isFinite(score))) {
                throw new InputException("has a fork whose scores are not all numbers above 0; run it again");
            }
            forks.add(Arrays.stream(scores).map(toSeconds).toArray());
        }
        if (forks.isEmpty() && metric.path("score").asDouble() > 0) {
            forks.add(new double[] {toSeconds.applyAsDouble(metric.path("score").asDouble())});
        }
        if (forks.isEmpty()) {
            throw new InputException("has no 'rawData' and no 'score'");
        }
        return forks.toArray(double[][]::new);
    }

    /** An iteration is one number or, in JMH's sample mode, a histogram of values and counts. */
    private static double score(JsonNode iteration) {
        if (iteration.isNumber()) {
            return iteration.doubleValue();
        }
        double sum = 0;
        double count = 0;
        for (JsonNode bin : iteration) {
            sum += bin.path(0).asDouble(Double.NaN) * bin.path(1).asDouble();
            count += bin.path(1).asDouble();
        }
        return sum / count;
    }

    private static DoubleUnaryOperator conversion(String unit) {
        Double length = SECONDS_IN.get(unit.replaceFirst("^ops/|/op$", ""));
        if (length == null || !unit.contains("/")) {
            throw new InputException("has the unit '" + unit + "', where one such as ns/op or ops/s was expected");
        }
        return unit.startsWith("ops/") ? score -> length / score : score -> length * score;
    }

    private static double[] bytes(JsonNode secondary) {
        // Before JMH 1.37 the name began with a middle dot.
        JsonNode metric = secondary.path((secondary.has("gc.alloc.rate.norm") ? "" : "·") + "gc.alloc.rate.norm");
        double[] forks = metric.path("rawData")
                .valueStream()
                .map(fork -> fork.valueStream()
                        .filter(JsonNode::isNumber)
                        .mapToDouble(JsonNode::doubleValue)
                        .toArray())
                .filter(iterations -> iterations.length > 0)
                .mapToDouble(Timing::median)
                .toArray();
        JsonNode score = metric.path("score");
        return forks.length == 0 && score.isNumber() ? new double[] {score.doubleValue()} : forks;
    }

    private static OptionalDouble secondsPerInputByte(JsonNode metric) {
        return metric.path("scoreUnit").asText().endsWith("s/op")
                ? OptionalDouble.of(Timing.median(Arrays.stream(seconds(metric))
                        .mapToDouble(Timing::median)
                        .toArray()))
                : OptionalDouble.empty();
    }

    /** Reads {@code 200 ms}. A single shot has no set length, and gets 0. */
    private static double duration(String text) {
        String[] parts = text.split(" ", 2);
        return text.matches("\\d{1,9} \\w+") ? Integer.parseInt(parts[0]) * SECONDS_IN.getOrDefault(parts[1], 0.0) : 0;
    }

    private static Map<String, String> environment(JsonNode facts) {
        Map<String, String> environment = new LinkedHashMap<>();
        ENVIRONMENT.forEach((key, name) -> {
            if (facts.hasNonNull(key)) {
                JsonNode value = facts.path(key);
                environment.put(name, value.isArray() ? flags(value) : value.asText());
            }
        });
        return environment;
    }

    /** Leaves out where the input lay, which differs from run to run. Its hash is compared instead. */
    private static String flags(JsonNode flags) {
        return flags.valueStream()
                .map(JsonNode::asText)
                .filter(flag -> !flag.startsWith("-Dwordlearn.bench."))
                .collect(Collectors.joining(" "));
    }
}
