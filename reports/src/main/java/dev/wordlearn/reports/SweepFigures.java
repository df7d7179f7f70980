package dev.wordlearn.reports;

import static dev.wordlearn.reports.SweepTable.RULE;

import dev.wordlearn.simulation.development.Estimate;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Reduces a sweep of any size to what its figures draw: a profile for each varied parameter, and heat maps. */
final class SweepFigures {
    static final int PROFILE_POINTS = 256;
    static final int HEAT_MAP_SIDE = 40;
    private static final int HEAT_MAP_PARAMETERS = 4;

    private final SweepTable table;
    private final int[] varied;

    SweepFigures(SweepTable table) {
        this.table = table;
        varied = IntStream.range(RULE + 1, table.parameters().size())
                .filter(p -> table.parameters().get(p).levels() > 1 && !isHeldByEachRule(p))
                .toArray();
    }

    /**
     * The settings of one rule that share a place in a figure.
     *
     * @param values for each measure: the best setting's mean and the ends of its interval, then all settings' mean
     */
    record Cell(int rule, int place, double[][] values) {}

    /** A heat map's places run along its first axis, row by row. */
    record Figure(String id, List<SweepParameter.Axis> axes, List<Cell> cells) {}

    /** The varied parameters but the rule, which gives each figure its lines. */
    int[] varied() {
        return varied;
    }

    List<Figure> profiles() {
        return Arrays.stream(varied.length == 0 ? new int[] {RULE} : varied)
                .mapToObj(this::profile)
                .toList();
    }

    Figure profile(int parameter) {
        return figure(PROFILE_POINTS, parameter);
    }

    /** Pairs of the parameters with the most levels. With only one, the rule is the other axis. */
    List<Figure> heatMaps() {
        List<Integer> sides = new ArrayList<>(Arrays.stream(varied())
                .boxed()
                .sorted(Comparator.comparingInt(p -> -table.parameters().get(p).levels()))
                .limit(HEAT_MAP_PARAMETERS)
                .toList());
        if (sides.size() == 1 && table.parameters().get(RULE).levels() > 1) {
            sides.add(RULE);
        }
        List<Figure> maps = new ArrayList<>();
        for (int y = 1; y < sides.size(); y++) {
            for (int x = 0; x < y; x++) {
                maps.add(figure(HEAT_MAP_SIDE, sides.get(x), sides.get(y)));
            }
        }
        return maps;
    }

    private Figure figure(int mostBins, int... parameters) {
        List<SweepParameter.Axis> axes = new ArrayList<>();
        StringBuilder id = new StringBuilder("by");
        IntUnaryOperator place = setting -> 0;
        int places = 1;
        BitSet rules = rulesWith(RULE);
        for (int p : parameters) {
            SweepParameter parameter = table.parameters().get(p);
            SweepParameter.Axis axis = parameter.axis(mostBins, usedLevels(p)::get);
            rules.and(rulesWith(p));
            axes.add(axis);
            id.append('-').append(parameter.column());
            IntUnaryOperator inner = place;
            int stride = places;
            place = setting -> inner.applyAsInt(setting) + stride * axis.binOfLevel()[table.level(setting, p)];
            places *= axis.labels().size();
        }
        return new Figure(id.toString(), axes, cells(rules, place, places));
    }

    /** A rule's own parameter is empty in the other rules' rows, and those rules have no place on its axis. */
    private BitSet rulesWith(int parameter) {
        BitSet rules = new BitSet();
        IntStream.range(0, table.settings())
                .filter(setting -> !table.parameters()
                        .get(parameter)
                        .text(table.level(setting, parameter))
                        .isEmpty())
                .forEach(setting -> rules.set(table.level(setting, RULE)));
        return rules;
    }

    /** Two learners may each have one value of a parameter that only shares its name. */
    private boolean isHeldByEachRule(int parameter) {
        Int2IntMap levelOfRule = new Int2IntOpenHashMap();
        return IntStream.range(0, table.settings())
                .allMatch(setting ->
                        levelOfRule.computeIfAbsent(table.level(setting, RULE), rule -> table.level(setting, parameter))
                                == table.level(setting, parameter));
    }

    BitSet usedLevels(int parameter) {
        BitSet rules = rulesWith(parameter);
        BitSet levels = new BitSet();
        IntStream.range(0, table.settings())
                .filter(setting -> rules.get(table.level(setting, RULE)))
                .forEach(setting -> levels.set(table.level(setting, parameter)));
        return levels;
    }

    private List<Cell> cells(BitSet rules, IntUnaryOperator place, int places) {
        Map<Integer, List<Pool>> pools = new TreeMap<>();
        for (int setting = 0; setting < table.settings(); setting++) {
            int rule = table.level(setting, RULE);
            if (rules.get(rule)) {
                for (Pool pool : pools.computeIfAbsent(
                        rule * places + place.applyAsInt(setting),
                        cell -> IntStream.range(0, table.measures().size())
                                .mapToObj(Pool::new)
                                .toList())) {
                    pool.add(setting);
                }
            }
        }
        return pools.entrySet().stream()
                .map(cell -> new Cell(
                        cell.getKey() / places,
                        cell.getKey() % places,
                        cell.getValue().stream().map(Pool::values).toArray(double[][]::new)))
                .toList();
    }

    /** One measure of the settings in one cell. */
    private final class Pool {
        private final int measure;
        private int best;
        private int count;
        private double sum;

        Pool(int measure) {
            this.measure = measure;
        }

        void add(int setting) {
            double value = table.mean(setting, measure);
            if (count == 0 || value > table.mean(best, measure)) {
                best = setting;
            }
            if (!Double.isNaN(value)) {
                count++;
                sum += value;
            }
        }

        double[] values() {
            Estimate top = table.estimate(best, measure).map(MeanPoint::round);
            return new double[] {top.value(), top.low(), top.high(), MeanPoint.round(sum / count)};
        }
    }
}
