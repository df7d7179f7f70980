/** Scenes: those that files give, and those made from a lexicon. */
@NullMarked
package dev.wordlearn.corpora.internal.scenes;

import org.jspecify.annotations.NullMarked;
