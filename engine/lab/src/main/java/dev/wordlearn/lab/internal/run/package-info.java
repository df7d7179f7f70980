/** A learner run on a condition and tested, in numbers only. Not public API. */
@NullMarked
package dev.wordlearn.lab.internal.run;

import org.jspecify.annotations.NullMarked;
