/** What the methods share: numbered text, counts, matrices and the float kernels. Not public API. */
@NullMarked
package dev.wordlearn.embeddings.internal;

import org.jspecify.annotations.NullMarked;
