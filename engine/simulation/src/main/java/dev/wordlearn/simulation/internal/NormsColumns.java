package dev.wordlearn.simulation.internal;

import dev.wordlearn.learner.FirstLearned;
import dev.wordlearn.learner.Scores;
import dev.wordlearn.simulation.development.Acquisition;
import dev.wordlearn.simulation.development.Agreement;
import dev.wordlearn.simulation.development.Norms;
import dev.wordlearn.simulation.development.Predictor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A run's agreement with children's norms, always beside the two baselines that need no learner. Thread-safe. */
final class NormsColumns {
    static final String WORDS = "norms_words";

    private static final String NOUN = "N";
    private static final List<Rho> ALL = List.of(
            new Rho("norms_rho", Predictor.FIRST_LEARNED, Agreement.ALL),
            new Rho("norms_rho_first_heard", Predictor.FIRST_HEARD, Agreement.ALL),
            new Rho("norms_rho_frequency", Predictor.FREQUENCY, Agreement.ALL),
            new Rho("norms_rho_nouns", Predictor.FIRST_LEARNED, NOUN),
            new Rho("norms_rho_nouns_first_heard", Predictor.FIRST_HEARD, NOUN),
            new Rho("norms_rho_nouns_frequency", Predictor.FREQUENCY, NOUN));

    static final List<String> RHOS = ALL.stream().map(Rho::column).toList();
    static final List<String> NAMES =
            Stream.concat(Stream.of(WORDS), RHOS.stream()).toList();

    private record Rho(String column, Predictor predictor, String tag) {}

    private NormsColumns() {}

    static Map<String, Number> of(Norms norms, Scores scores, FirstLearned learned) {
        Agreement agreement = norms.compare(List.of(Acquisition.of(scores.byWord(), learned::of)));
        Map<String, Number> cells = new LinkedHashMap<>();
        cells.put(WORDS, agreement.words().size());
        ALL.forEach(rho -> cells.put(rho.column, agreement.rho(rho.predictor, rho.tag)));
        return cells;
    }
}
