/** The training of skip-gram and CBOW. Not public API. */
@NullMarked
package dev.wordlearn.embeddings.internal.word2vec;

import org.jspecify.annotations.NullMarked;
