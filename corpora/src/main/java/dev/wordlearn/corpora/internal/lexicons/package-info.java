/** Gold meanings, from files and from WordNet. */
@NullMarked
package dev.wordlearn.corpora.internal.lexicons;

import org.jspecify.annotations.NullMarked;
