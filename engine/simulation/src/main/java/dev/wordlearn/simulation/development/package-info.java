/** Learning as it unfolds: a learner for each child, the age at which each word is acquired, and real children's norms. */
@NullMarked
package dev.wordlearn.simulation.development;

import org.jspecify.annotations.NullMarked;
