package dev.wordlearn.benchmarks.harness.host;

import java.util.Map;

/**
 * What a run of one workload costs once it is compiled. Immutable.
 *
 * @param instructions the least over the counted runs
 * @param runnerUp the second least, which agrees with it once the compiler has finished
 * @param bytes the least that a run allocated, on all threads
 * @param backend the back end that the JVM had, such as {@code simd-256}
 * @param methods the instructions of that run in each compiled method, where the counter can tell
 */
public record Count(long instructions, long runnerUp, long bytes, String backend, Map<String, Long> methods) {}
