package dev.wordlearn.benchmarks.harness.jmh;

import java.util.List;

/** A case of some build, with the flags that give its forks their input. Immutable. */
public record Side(String classPath, Case subject, List<String> jvmArgs) {}
