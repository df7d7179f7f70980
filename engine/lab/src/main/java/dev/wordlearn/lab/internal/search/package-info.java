/** Global search of the unit cube. Not public API. */
@NullMarked
package dev.wordlearn.lab.internal.search;

import org.jspecify.annotations.NullMarked;
