/** What a pair's step touches, worked out ahead: its cells, and the groups that gain alike. */
@NullMarked
package dev.wordlearn.learner.internal.plan;

import org.jspecify.annotations.NullMarked;
