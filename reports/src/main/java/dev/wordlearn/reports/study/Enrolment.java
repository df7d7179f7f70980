package dev.wordlearn.reports.study;

import dev.wordlearn.corpora.Tally;
import java.util.List;

/** The learners of a study with their speech read, and what the reading came across. */
record Enrolment(List<Pupil> pupils, Tally tally) {}
