/** Text, CSV and JSON plumbing shared between wordlearn's modules. Not public API. */
@NullMarked
package dev.wordlearn.internal.files;

import org.jspecify.annotations.NullMarked;
