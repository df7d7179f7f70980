package dev.wordlearn.simulation;

import dev.wordlearn.InputException;
import dev.wordlearn.learner.Order;
import dev.wordlearn.learner.Selection;
import dev.wordlearn.learner.Settings;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Every combination of some parameters' values, crossed with input orders. Runs are worked out from their index and
 * never stored. Each method returns a changed copy, and refuses a bad value at once. Immutable and thread-safe.
 *
 * <pre>{@code Grid.defaults().vary("rule", "fas,word-comp").vary("lambda", "1e-7:1e-1:64:log").withOrders(10, 1)}</pre>
 */
public final class Grid implements Serializable {
    /** The most runs in a grid. */
    private static final long MOST_RUNS = 100_000_000;

    /** The most different choices of pairs in a grid, each of which is a corpus in memory. */
    private static final int MOST_SELECTIONS = 256;

    private static final long serialVersionUID = 1;

    private final Parts parts;

    private record Parts(List<Axis> axes, SettingsTable table, int orders, long seed, long skip, int pairs)
            implements Serializable {}

    private Grid(Parts parts) {
        this.parts = parts;
        double size = (double) parts.orders * parts.table.rows().size();
        for (Axis axis : parts.axes) {
            size *= (double) axis.size();
        }
        if (size > MOST_RUNS) {
            throw new InputException(
                    String.format("the grid has %.0f runs, more than the limit of %d", size, MOST_RUNS));
        }
    }

    /** Returns a grid of one run: the default settings, on every pair, in file order. */
    public static Grid defaults() {
        return new Grid(new Parts(List.of(), SettingsTable.NONE, 1, 1, 0, Integer.MAX_VALUE));
    }

    /**
     * Gives a parameter its values.
     *
     * @param name a key of {@link Settings#asMap()}, or min_distinct, min_length, max_length or uncertainty
     * @param values between commas, each a value, {@code from:to:count} or {@code from:to:count:log}
     */
    public Grid vary(String name, String values) {
        Axis axis = Axis.parse(name.replace('-', '_'), values);
        if (!Axis.NAMES.contains(axis.name())) {
            throw new InputException("unknown parameter '" + name + "'; choose from " + String.join(", ", Axis.NAMES));
        }
        axis.check(base(0, 0));
        List<Axis> axes = new ArrayList<>(parts.axes);
        axes.removeIf(other -> other.name().equals(axis.name()));
        axes.add(axis);
        axes.sort(Comparator.comparingInt(each -> Axis.NAMES.indexOf(each.name())));
        return new Grid(new Parts(List.copyOf(axes), parts.table, parts.orders, parts.seed, parts.skip, parts.pairs));
    }

    /** Crosses the grid with the rows of a table whose columns are parameters, or {@code order}. A filled cell wins. */
    public Grid withRows(Path table, Charset encoding) {
        SettingsTable rows = SettingsTable.read(table, encoding, base(0, 0));
        return new Grid(new Parts(parts.axes, rows, parts.orders, parts.seed, parts.skip, parts.pairs));
    }

    /** Runs each setting in file order, and in {@code orders - 1} shuffles from this seed. */
    public Grid withOrders(int orders, long seed) {
        if (orders < 1) {
            throw new InputException("orders must be at least 1, not " + orders);
        }
        return new Grid(new Parts(parts.axes, parts.table, orders, seed, parts.skip, parts.pairs));
    }

    /** Has each run pass over this many pairs first. */
    public Grid withSkip(long count) {
        return withStretch(count, parts.pairs);
    }

    /** Gives each run at most this many pairs. */
    public Grid withPairs(int count) {
        return withStretch(parts.skip, count);
    }

    private Grid withStretch(long skip, int pairs) {
        Selection checked = Selection.ALL.withSkip(skip).withPairs(pairs);
        return new Grid(new Parts(parts.axes, parts.table, parts.orders, parts.seed, checked.skip(), checked.pairs()));
    }

    /** Returns the number of runs. */
    public long size() {
        return parts.axes.stream().mapToLong(Axis::size).reduce(parts.orders, (a, b) -> a * b)
                * parts.table.rows().size();
    }

    /** Returns a run. The choice of pairs changes slowest, then the rule, then the order, and λ or the row fastest. */
    public Run run(long index) {
        long block = settingsPerOrder();
        int order = (int) (Objects.checkIndex(index, size()) / block % parts.orders);
        long left = index / block / parts.orders * block + index % block;
        int row = (int) (left % parts.table.rows().size());
        left /= parts.table.rows().size();
        Run run = base(index, order);
        for (int i = parts.axes.size() - 1; i >= 0; i--) {
            Axis axis = parts.axes.get(i);
            run = Axis.set(run, axis.name(), axis.value(left % axis.size()));
            left /= axis.size();
        }
        return parts.table.apply(row, run);
    }

    /** Returns each different choice of pairs that a run makes. */
    public List<Selection> selections() {
        long combinations = parts.axes.stream()
                .filter(axis -> Axis.OF_SELECTION.contains(axis.name()))
                .mapToLong(Axis::size)
                .reduce(1, (a, b) -> a * b);
        int rows = parts.table.names().stream().anyMatch(Axis.OF_SELECTION::contains)
                ? parts.table.rows().size()
                : 1;
        Set<Selection> selections = new LinkedHashSet<>();
        for (long first = 0; first < size(); first += size() / combinations) {
            for (int row = 0; row < rows; row++) {
                selections.add(run(first + row).selection());
                if (selections.size() > MOST_SELECTIONS) {
                    throw new InputException("the grid's lengths and uncertainties make more than the limit of "
                            + MOST_SELECTIONS + " different corpora");
                }
            }
        }
        return List.copyOf(selections);
    }

    /** Returns what a result should record of this grid. */
    public Map<String, Object> asMap() {
        Map<String, Object> map = new LinkedHashMap<>();
        parts.axes.forEach(axis -> map.put(axis.name(), axis.text()));
        if (!parts.table.names().isEmpty()) {
            map.put("rows", parts.table.rows().size());
        }
        map.put("orders", parts.orders);
        map.put("seed", parts.seed);
        map.put("runs", size());
        return map;
    }

    /** Returns how many consecutive runs differ only in what lanes may differ in, or in their row. */
    long settingsPerOrder() {
        return parts.axes.stream()
                .filter(axis -> Axis.OF_LANE.contains(axis.name()))
                .mapToLong(Axis::size)
                .reduce(parts.table.rows().size(), (a, b) -> a * b);
    }

    /** Returns the table's header and rows, which {@link #asMap()} only counts. */
    List<List<String>> table() {
        List<List<String>> all = new ArrayList<>(List.of(parts.table.names()));
        all.addAll(parts.table.rows());
        return all;
    }

    private Run base(long index, int order) {
        Selection selection = Selection.ALL.withSkip(parts.skip).withPairs(parts.pairs);
        return new Run(index, Settings.defaults(), selection, Order.of(parts.seed, order));
    }
}
