package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.files.AgeColumn;
import dev.wordlearn.internal.files.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads who spoke to whom, and when, from one file's columns, keys or CoNLL-U comments. Not thread-safe. */
final class Situations {
    /** What a file may say, with the names that it goes by. The longer ones are those of childes-db. */
    enum Fact {
        SPEAKER("speaker|speaker_name|speaker_code|speaker_id"),
        ROLE("speaker_role"),
        CHILD("child|child_name|target_child|target_child_name"),
        CHILD_ID("target_child_id|child_id"),
        CORPUS("corpus|corpus_name"),
        CORPUS_ID("corpus_id"),
        AGE("age|age_months|age_in_months|child_age|target_child_age"),
        LANGUAGE("language|lang");

        final String names;

        Fact(String names) {
            this.names = names;
        }

        static String namesOf(Fact... facts) {
            return Arrays.stream(facts).map(fact -> fact.names).collect(Collectors.joining("|"));
        }
    }

    private static final List<Fact> FACTS = List.of(Fact.values());

    private final String file;
    private final Language language;
    private final AgeColumn ages;
    private final Queue<Utterance> remarks;
    private List<String> lastCells = List.of();
    private Situation last = Situation.UNKNOWN;
    private boolean badAge;
    private long firstWithChild;
    private long firstWithout;

    Situations(String file, ReaderOptions options, Queue<Utterance> remarks) {
        this.file = file;
        this.language = options.language();
        this.ages = options.ages().get();
        this.remarks = remarks;
    }

    /** Reads one row, whose absent cells are empty. Most rows say what the one before did. */
    Situation read(Function<Fact, String> cells, long line) {
        List<String> said = FACTS.stream().map(cells).toList();
        if (!said.equals(lastCells)) {
            lastCells = said;
            last = situation(fact -> Cell.name(cells.apply(fact)), line);
            checkChild(line);
        }
        if (badAge) {
            remarks.add(Utterance.remark(line, Notice.BAD_AGE, cells.apply(Fact.AGE)));
        }
        return last;
    }

    boolean hasPresumedAges() {
        return ages.hasPresumed();
    }

    /** Refuses a file whose ages, taken together, can be read in two ways. */
    void finish() {
        try {
            ages.finish();
        } catch (InputException e) {
            throw InputException.in(file, String.valueOf(e.getMessage()));
        }
    }

    private Situation situation(Function<Fact, String> names, long line) {
        return new Situation(
                names.apply(Fact.SPEAKER),
                names.apply(Fact.ROLE),
                TargetChild.of(
                        names.apply(Fact.CHILD),
                        names.apply(Fact.CORPUS),
                        names.apply(Fact.CHILD_ID),
                        names.apply(Fact.CORPUS_ID)),
                months(names.apply(Fact.AGE), line),
                language.unless(names.apply(Fact.LANGUAGE)));
    }

    private double months(String age, long line) {
        badAge = !AgeColumn.isReadable(age);
        try {
            return badAge ? Double.NaN : ages.read(age);
        } catch (InputException e) {
            throw InputException.at(file, line, "the age " + e.getMessage());
        }
    }

    /** Merged cells are saved with the child on the first of their rows alone. */
    private void checkChild(long line) {
        boolean remarked = firstWithChild > 0 && firstWithout > 0;
        if (last.child().isIdentified()) {
            firstWithChild = firstWithChild > 0 ? firstWithChild : line;
        } else {
            firstWithout = firstWithout > 0 ? firstWithout : line;
        }
        if (!remarked && firstWithChild > 0 && firstWithout > 0) {
            remarks.add(Utterance.remark(firstWithout, Notice.NO_CHILD));
        }
    }
}
