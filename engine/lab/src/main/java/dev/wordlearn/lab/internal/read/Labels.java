package dev.wordlearn.lab.internal.read;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.files.Cell;
import dev.wordlearn.internal.files.Spellings;
import dev.wordlearn.internal.files.TableReader;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The words, or the objects, of one study, each as it was first spelt in any of its tables. Not thread-safe. */
public final class Labels {
    private final Spellings spellings = new Spellings();
    private final Set<String> keys = new HashSet<>();
    private final Set<String> kept = new HashSet<>();

    /** Returns the first spelling of a label, which is known from now on. */
    public String add(String label) {
        keys.add(Cell.key(label));
        return kept.contains(label) ? label : spellings.of(label);
    }

    /** Takes a label from a corpus, whose reader has already decided which spellings are one. */
    public void keep(String label) {
        if (kept.add(label)) {
            keys.add(Cell.key(label));
            spellings.of(label);
        }
    }

    /** Tells whether the label has been met, in any spelling. */
    public boolean has(String label) {
        return keys.contains(Cell.key(label));
    }

    /** Reads a cell that holds a list. */
    public List<String> list(TableReader table, int column) {
        return table.labels(column).stream().map(this::add).toList();
    }

    /** Reads a cell that must hold one label. It keeps spaces and marks if it has been met with them. */
    public String one(TableReader table, int column, String what) {
        for (String whole : List.of(table.name(column), table.label(column))) {
            if (has(whole)) {
                return add(whole);
            }
        }
        List<String> labels = table.labels(column);
        if (labels.size() == 1) {
            return add(labels.get(0));
        }
        throw new InputException(
                labels.isEmpty()
                        ? "the " + what + " is missing"
                        : "the " + what + " '" + String.join(" ", labels)
                                + "' holds a space or another mark that separates labels; join its parts, as in "
                                + String.join("_", labels));
    }

    /** Warns of the things in a file that a remark is about, if there are any, with their number and the first few. */
    public static void warn(Consumer<String> warnings, Object file, String remark, List<String> things) {
        if (!things.isEmpty()) {
            warnings.accept(file + ": " + remark + ": " + things.size() + " (" + some(things) + ")");
        }
    }

    /** Names the first few of many, for a message. */
    public static String some(List<String> labels) {
        return String.join(", ", labels.subList(0, Math.min(3, labels.size()))) + (labels.size() > 3 ? ", ..." : "");
    }
}
