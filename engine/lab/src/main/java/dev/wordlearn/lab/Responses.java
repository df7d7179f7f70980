package dev.wordlearn.lab;

import dev.wordlearn.Table;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each simulated participant chose, by condition, then participant, then item. Immutable and thread-safe. */
public final class Responses {
    /** The response of a learner that diverged. */
    static final int NONE = -1;

    private static final List<String> COLUMNS =
            List.of("condition", "participant", "item", "word", "chosen", "correct", "correct_object");

    private final Design design;

    /** For each condition, the place in the display of each response. */
    private final List<int[]> chosen;

    Responses(Design design, List<int[]> chosen) {
        this.design = design;
        this.chosen = chosen;
    }

    /** Returns a row for each response. Participants count from 1 in each condition, and {@code correct} is 1 or 0. */
    public Table table() {
        // An iterator over flatMap would hold a whole condition's rows at once.
        return new Table(
                COLUMNS,
                () -> Stream.iterate(new Cursor(0, 0), cursor -> cursor.condition < chosen.size(), this::next)
                        .map(this::row));
    }

    private record Cursor(int condition, int at) {}

    private Cursor next(Cursor cursor) {
        return cursor.at + 1 < chosen.get(cursor.condition).length
                ? new Cursor(cursor.condition, cursor.at + 1)
                : new Cursor(cursor.condition + 1, 0);
    }

    private List<? extends @Nullable Object> row(Cursor cursor) {
        Condition condition = design.conditions().get(cursor.condition);
        Design.Place place =
                new Design.Place(cursor.condition, cursor.at % condition.items().size());
        Item item = design.item(place);
        int answer = chosen.get(cursor.condition)[cursor.at];
        Integer correct = answer == design.question(place).correct() ? 1 : 0;
        return Arrays.asList(
                condition.name(),
                cursor.at / condition.items().size() + 1,
                item.name(),
                item.word(),
                answer == NONE ? null : design.display(place).get(answer),
                answer == NONE ? null : correct,
                item.correct());
    }
}
