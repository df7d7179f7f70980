/** The rules that turn strengths into choices. Not public API. */
@NullMarked
package dev.wordlearn.lab.internal.choice;

import org.jspecify.annotations.NullMarked;
