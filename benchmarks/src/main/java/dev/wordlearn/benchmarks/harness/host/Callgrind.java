package dev.wordlearn.benchmarks.harness.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Starts a JVM under callgrind, and charges the instructions in its dumps to compiled Java methods. Thread-safe. */
final class Callgrind {
    static final String METHOD_MAP_FLAG = "-XX:+DumpPerfMapAtExit";
    static final String ELSEWHERE = "the JVM and its interpreter";

    /** Start, length, and a signature such as {@code void a.b.Step.learn(a.b.Plan)}. A stub has no such signature. */
    private static final Pattern MAPPED_METHOD =
            Pattern.compile("0x(\\p{XDigit}+) 0x(\\p{XDigit}+) \\S+ ([^ (]+)\\.([^ (.]+)\\(.*");

    /** The end of a method's machine code, and its name. */
    record Code(long end, String method) {}

    record Dump(long instructions, Map<String, Long> methods) {}

    private Callgrind() {}

    /** Counting starts when the guest asks, so that the warm-up runs several times as fast. */
    static List<String> command(Path dumps) {
        return List.of(
                "valgrind",
                "--quiet",
                "--tool=callgrind",
                "--instr-atstart=no",
                "--smc-check=all-non-file",
                // HotSpot takes null checks and safepoints as faults, and its handler needs every register right.
                "--px-default=allregs-at-mem-access",
                "--px-file-backed=unwindregs-at-mem-access",
                "--vgdb=no",
                "--dump-instr=yes",
                "--dump-line=no",
                "--compress-pos=no",
                "--callgrind-out-file=" + dumps);
    }

    /** Reads and deletes the map that a JVM left, in the one place where it can. */
    static NavigableMap<Long, Code> takeMethodMap(long processId) throws IOException {
        Path file = Path.of("/tmp", "perf-" + processId + ".map");
        List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
        Files.deleteIfExists(file);
        return methodMap(lines);
    }

    static NavigableMap<Long, Code> methodMap(List<String> lines) {
        NavigableMap<Long, Code> code = new TreeMap<>();
        for (String line : lines) {
            Matcher mapped = MAPPED_METHOD.matcher(line);
            if (mapped.matches()) {
                long start = Long.parseLong(mapped.group(1), 16);
                String method = MethodNames.of(mapped.group(3), mapped.group(4));
                code.put(start, new Code(start + Long.parseLong(mapped.group(2), 16), method));
            }
        }
        return code;
    }

    static Dump read(Path dump, NavigableMap<Long, Code> code) throws IOException {
        Map<String, Long> methods = new TreeMap<>();
        boolean isCall = false;
        for (String line : Files.readAllLines(dump)) {
            // The line after "calls=" repeats the cost of the callee.
            if (line.startsWith("0x") && !isCall) {
                String[] fields = line.split(" ", 2);
                long address = Long.parseUnsignedLong(fields[0].substring(2), 16);
                Map.Entry<Long, Code> holder = code.floorEntry(address);
                boolean isCompiled =
                        holder != null && address < holder.getValue().end();
                methods.merge(
                        isCompiled ? holder.getValue().method() : ELSEWHERE,
                        Long.parseLong(fields[1].strip()),
                        Long::sum);
            }
            isCall = line.startsWith("calls=");
        }
        return new Dump(methods.values().stream().mapToLong(Long::longValue).sum(), methods);
    }

    /** Returns the start of a log, where both Java and valgrind give the cause before their traces. */
    static String complaint(Path log) throws IOException {
        return new String(Files.readAllBytes(log), UTF_8)
                .lines()
                .filter(line -> !line.isBlank() && !line.contains("incubator modules"))
                .limit(8)
                .collect(joining("\n"));
    }
}
