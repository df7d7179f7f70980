package dev.wordlearn.internal.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Columns lined up for a terminal. The first is text, and the last may be; the others are set to the right. Not
 * thread-safe.
 */
public final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();
    private final boolean endsInText;

    public TextTable(List<String> header, boolean endsInText) {
        rows.add(header);
        this.endsInText = endsInText;
    }

    /** Returns a number to so many decimals, or a dash for NaN. */
    public static String number(double value, int decimals) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%." + decimals + "f", value);
    }

    /** Cells past the header's are dropped. */
    public void add(String... cells) {
        rows.add(List.of(cells));
    }

    /** Returns the header and then each row. */
    public List<String> lines() {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], row.get(i).length());
            }
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < widths.length; i++) {
                String padding = " ".repeat(widths[i] - row.get(i).length());
                boolean text = i == 0 || (endsInText && i == widths.length - 1);
                line.append(text ? row.get(i) + padding : padding + row.get(i)).append("  ");
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
