/** Arithmetic on rows, where a row holds one value for each of several learners. */
@NullMarked
package dev.wordlearn.learner.internal.rows;

import org.jspecify.annotations.NullMarked;
