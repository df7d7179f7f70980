/** Running JMH's cases, and reading what they measured. Not an API. */
@NullMarked
package dev.wordlearn.benchmarks.harness.jmh;

import org.jspecify.annotations.NullMarked;
