/** What {@code learn} does, as a library: from files to learners, and on to tables, snapshots and a summary. */
@NullMarked
package dev.wordlearn.reports.study;

import org.jspecify.annotations.NullMarked;
