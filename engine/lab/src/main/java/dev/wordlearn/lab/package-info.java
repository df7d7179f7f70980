/** Laboratory experiments: any learner trained and tested, fitted to people, or scored on a lexicon. */
@NullMarked
package dev.wordlearn.lab;

import org.jspecify.annotations.NullMarked;
