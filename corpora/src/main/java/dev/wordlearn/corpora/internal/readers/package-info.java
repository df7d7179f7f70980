/** One reader for each corpus format: files to utterances. */
@NullMarked
package dev.wordlearn.corpora.internal.readers;

import org.jspecify.annotations.NullMarked;
