/** The truncated SVD by block Lanczos. Not public API. */
@NullMarked
package dev.wordlearn.embeddings.internal.svd;

import org.jspecify.annotations.NullMarked;
