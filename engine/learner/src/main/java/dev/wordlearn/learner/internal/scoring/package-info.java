/** Scores and queries, read off what a step has learned. */
@NullMarked
package dev.wordlearn.learner.internal.scoring;

import org.jspecify.annotations.NullMarked;
