/** Pairs as numbers. Strings go no further than this. */
@NullMarked
package dev.wordlearn.learner.internal.encoding;

import org.jspecify.annotations.NullMarked;
