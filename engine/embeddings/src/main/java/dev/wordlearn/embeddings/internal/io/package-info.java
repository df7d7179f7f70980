/** Vector files and test sets. Not public API. */
@NullMarked
package dev.wordlearn.embeddings.internal.io;

import org.jspecify.annotations.NullMarked;
