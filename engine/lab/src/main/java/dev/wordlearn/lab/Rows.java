package dev.wordlearn.lab;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.files.TableReader;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Adds the file and line to refusals that were worded without them. */
final class Rows {
    private Rows() {}

    /** Acts on each row of a table, and refuses a table that has none. */
    static void each(TableReader table, Runnable action) {
        if (!table.next()) {
            throw InputException.in(table.name(), "has no rows below its header");
        }
        do {
            try {
                action.run();
            } catch (InputException e) {
                String problem = String.valueOf(e.getMessage());
                throw problem.startsWith(table.name() + ":") ? e : table.error(problem);
            }
        } while (table.next());
    }

    static <T> T in(Path file, Supplier<T> action) {
        try {
            return action.get();
        } catch (InputException e) {
            throw InputException.in(file, String.valueOf(e.getMessage()));
        }
    }
}
