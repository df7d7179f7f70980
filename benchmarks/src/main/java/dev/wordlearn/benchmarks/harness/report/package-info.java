/** Results as Markdown, JSON and pages. Not an API. */
@NullMarked
package dev.wordlearn.benchmarks.harness.report;

import org.jspecify.annotations.NullMarked;
