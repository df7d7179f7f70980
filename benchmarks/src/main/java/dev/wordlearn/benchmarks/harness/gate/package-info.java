/** Verdicts: one build against another, and change points in a history. Not an API. */
@NullMarked
package dev.wordlearn.benchmarks.harness.gate;

import org.jspecify.annotations.NullMarked;
