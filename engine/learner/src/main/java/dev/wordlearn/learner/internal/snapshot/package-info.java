/** A learner's file. */
@NullMarked
package dev.wordlearn.learner.internal.snapshot;

import org.jspecify.annotations.NullMarked;
