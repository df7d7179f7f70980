package dev.wordlearn.lab;

import dev.wordlearn.InputException;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;

/** Lists of labels, as cells of a table hold them. */
final class Labels {
    private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");

    private Labels() {}

    /** Spells an accented letter one way, whichever way a file has it. */
    static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** R writes NA for an empty cell. */
    static boolean isMissing(String cell) {
        return cell.isEmpty() || cell.equals("NA");
    }

    static List<String> split(String cell) {
        return SPACES.splitAsStream(composed(cell))
                .filter(label -> !label.isEmpty())
                .toList();
    }

    /** Splits a list of which "dog, cat" would be a misreading: the labels "dog," and "cat". */
    static List<String> list(String cell) {
        List<String> labels = isMissing(cell) ? List.of() : split(cell);
        if (labels.size() > 1
                && labels.subList(0, labels.size() - 1).stream()
                        .allMatch(label -> ",;|".indexOf(label.charAt(label.length() - 1)) >= 0)) {
            throw new InputException("'" + labels.get(0) + " " + labels.get(1) + "' has punctuation between its labels;"
                    + " separate them with spaces alone");
        }
        return labels;
    }

    /** Returns a cell that must hold one label. */
    static String one(String cell, String what) {
        List<String> labels = split(cell);
        if (labels.size() != 1) {
            throw new InputException(
                    labels.isEmpty()
                            ? "the " + what + " is missing"
                            : "the " + what + " '" + String.join(" ", labels)
                                    + "' holds a space, which separates labels; join its parts, as in "
                                    + String.join("_", labels));
        }
        return labels.get(0);
    }

    /** Names the first few of many, for a message. */
    static String some(List<String> labels) {
        return String.join(", ", labels.subList(0, Math.min(3, labels.size()))) + (labels.size() > 3 ? ", ..." : "");
    }
}
