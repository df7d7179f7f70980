/** The step that learns a pair, written once over rows. */
@NullMarked
package dev.wordlearn.learner.internal.step;

import org.jspecify.annotations.NullMarked;
