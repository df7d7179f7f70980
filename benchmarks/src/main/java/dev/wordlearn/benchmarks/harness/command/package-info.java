/** The actions of {@code wordlearn bench}, which parse, call and print. Not an API. */
@NullMarked
package dev.wordlearn.benchmarks.harness.command;

import org.jspecify.annotations.NullMarked;
