/** The machine and its programs: git, builds, the C compiler and the instruction counters. Not an API. */
@NullMarked
package dev.wordlearn.benchmarks.harness.host;

import org.jspecify.annotations.NullMarked;
