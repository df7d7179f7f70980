package dev.wordlearn.reports.study;

import dev.wordlearn.InputException;
import dev.wordlearn.Table;
import dev.wordlearn.simulation.development.Agreement;
import dev.wordlearn.simulation.development.Cohort;
import dev.wordlearn.simulation.development.Norms;
import dev.wordlearn.simulation.development.Predictor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * A study's comparison with children's norms. Immutable and thread-safe.
 *
 * @param norms the children's ages
 * @param agreement the words that were compared
 * @param groups the correlations over all words, and then by part of speech
 */
public record NormsResult(Norms norms, Agreement agreement, List<Agreement.Group> groups) {
    static NormsResult of(Norms norms, Cohort cohort, long seed, Consumer<String> warn) {
        Agreement agreement = cohort.compare(norms);
        if (agreement.words().isEmpty()) {
            throw InputException.in(
                    norms,
                    "none of its words, such as "
                            + agreement.unmatched().stream().limit(3).collect(Collectors.joining(", "))
                            + ", was heard with a gold meaning; --scores lists the words as they are heard");
        }
        if (norms.withoutAge() > 0) {
            warn.accept(norms + ": " + norms.withoutAge() + " skipped: the row has no age");
        }
        if (!agreement.merged().isEmpty()) {
            warn.accept(norms + ": " + agreement.merged().size() + " left out, such as "
                    + agreement.merged().get(0) + ": another row with an earlier age is the same word in the speech");
        }
        if (Double.isNaN(agreement.rho(Predictor.FIRST_LEARNED))) {
            warn.accept("there is no correlation with the norms: it takes three words that were heard, and neither"
                    + " their ages nor the pairs at which they were learned may all tie");
        }
        return new NormsResult(norms, agreement, agreement.groups(seed));
    }

    /** Returns a row for all words, and then one for each part of speech. */
    public Table table() {
        return Table.of(groups.stream().map(NormsResult::row).toList());
    }

    /** Returns the counts of words, and the rows of {@link #table} under {@code groups}. */
    public Map<String, Object> asMap() {
        Map<String, Object> map = new LinkedHashMap<>(agreement.counts());
        map.put("groups", groups.stream().map(NormsResult::row).toList());
        return map;
    }

    private static Map<String, Object> row(Agreement.Group group) {
        Map<String, Object> row = new LinkedHashMap<>();
        row.put("part_of_speech", group.tag());
        row.put("words", group.words());
        row.put("never_learned", group.neverLearned());
        row.putAll(group.firstLearned().columns("rho"));
        row.putAll(group.firstHeard().columns("rho_first_heard"));
        row.putAll(group.frequency().columns("rho_frequency"));
        row.putAll(group.overFirstHeard().columns("over_first_heard"));
        row.putAll(group.overFrequency().columns("over_frequency"));
        return row;
    }
}
