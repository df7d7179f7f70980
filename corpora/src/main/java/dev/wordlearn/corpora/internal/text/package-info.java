/** What every parser does to text, and the word lists that ship in the jar. */
@NullMarked
package dev.wordlearn.corpora.internal.text;

import org.jspecify.annotations.NullMarked;
