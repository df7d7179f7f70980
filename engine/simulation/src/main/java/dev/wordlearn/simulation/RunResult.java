package dev.wordlearn.simulation;

import dev.wordlearn.learner.Outcome;
import java.util.Map;
import java.util.Optional;

/**
 * How a run ended. Immutable and thread-safe.
 *
 * @param run the run
 * @param outcome its scores and curve, unless it failed
 * @param error why it failed, or the empty string
 * @param norms its agreement with any {@linkplain Sweep#withNorms norms}, under the columns' names
 */
public record RunResult(Run run, Optional<Outcome> outcome, String error, Map<String, Number> norms) {}
