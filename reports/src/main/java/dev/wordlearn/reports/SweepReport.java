package dev.wordlearn.reports;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.wordlearn.InputException;
import dev.wordlearn.internal.files.Json;
import dev.wordlearn.internal.files.MetaFile;
import dev.wordlearn.reports.internal.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A sweep's results as one page that works offline: the score against each varied parameter, a heat map for each two,
 * and the best settings. Thread-safe.
 */
public final class SweepReport {
    private static final int BEST_SETTINGS = 10;

    private final SweepTable table;
    private final SweepFigures figures;

    private SweepReport(SweepTable table) {
        this.table = table;
        this.figures = new SweepFigures(table);
    }

    record Ranked(String rule, List<String> levels, String score, String range, String learned) {}

    record Ranking(String title, List<Ranked> rows) {}

    record Fact(String name, String value) {}

    /**
     * Reads a sweep's CSV, and the {@code .meta.json} beside it if there is one, and replaces the page. The rows are
     * streamed and averaged over orders, and the page's size is bounded whatever the sweep's.
     *
     * @throws InputException if the file is not a sweep's CSV, or the page cannot be written there
     */
    public static void write(Path sweepCsv, Path page) {
        if (sweepCsv.toAbsolutePath().normalize().equals(page.toAbsolutePath().normalize())) {
            throw InputException.in(page, "holds the sweep's results; give the page another name");
        }
        SweepReport report = new SweepReport(SweepTable.read(sweepCsv));
        String name = String.valueOf(sweepCsv.getFileName());
        new Page("Parameter sweep: " + name)
                .body(SweepReport.class, "sweep.mustache", report.model(name))
                .data(report.data())
                .script(SweepReport.class, "charts.js")
                .script(SweepReport.class, "sweep.js")
                .provenance(Map.of("sweep", meta(MetaFile.beside(sweepCsv))))
                .write(page);
    }

    private static Map<String, Object> meta(Path file) {
        if (!Files.exists(file)) {
            return Map.of("input", "unknown, since " + file.getFileName() + " is missing");
        }
        try {
            return Json.mapper().readValue(file.toFile(), new TypeReference<LinkedHashMap<String, Object>>() {});
        } catch (IOException e) {
            throw new InputException(file + ": is not the JSON that a sweep writes", e);
        }
    }

    private Map<String, Object> data() {
        SweepParameter rules = table.parameters().get(0);
        boolean scored = table.settings() > 0;
        Map<String, Object> data = new LinkedHashMap<>();
        data.put(
                "rules",
                IntStream.range(0, rules.levels())
                        .mapToObj(level -> rules.label(level, 1))
                        .toList());
        data.put("profiles", scored ? figures.profiles() : List.of());
        data.put("heatMaps", figures.heatMaps());
        data.put("severalOrders", mostOrders() > 1);
        return data;
    }

    private Map<String, Object> model(String name) {
        Map<String, Object> model = new LinkedHashMap<>();
        model.put("name", name);
        model.put("runs", Numbers.count(table.runs(), "run"));
        model.put("settings", Numbers.count(table.settings(), "setting"));
        model.put("orders", mostOrders() > 1 ? Numbers.count(mostOrders(), "order") : "");
        model.put("failed", table.failed() > 0 ? Numbers.count(table.failed(), "run") : "");
        model.put("unscored", table.unscored() > 0 ? Numbers.count(table.unscored(), "run") : "");
        model.put(
                "causes",
                table.failuresByCause().entrySet().stream()
                        .map(cause -> new Fact(cause.getKey(), Numbers.count(cause.getValue(), "run")))
                        .toList());
        model.put("scored", table.settings() > 0);
        model.put(
                "varied",
                IntStream.of(figures.varied())
                        .mapToObj(p -> table.parameters().get(p).title())
                        .toList());
        model.put("rankings", rankings());
        model.put("best", best(setting -> true, 1));
        model.put(
                "held",
                table.parameters().stream()
                        .filter(parameter -> parameter.levels() == 1)
                        .map(parameter -> new Fact(parameter.title(), parameter.label(0, 6)))
                        .toList());
        return model;
    }

    private List<Ranking> rankings() {
        Ranking overall = new Ranking("", best(setting -> true, BEST_SETTINGS));
        int rules = table.parameters().get(0).levels();
        if (rules == 1 || figures.varied().length == 0) {
            return List.of(overall);
        }
        List<Ranked> ofEachRule = IntStream.range(0, rules)
                .mapToObj(rule ->
                        top(setting -> table.level(setting, 0) == rule, 1).get(0))
                .sorted(betterFirst())
                .map(this::ranked)
                .toList();
        return List.of(
                new Ranking("The best of each rule", ofEachRule), new Ranking("The best overall", overall.rows()));
    }

    private List<Ranked> best(IntPredicate among, int count) {
        return top(among, count).stream().map(this::ranked).toList();
    }

    private List<Integer> top(IntPredicate among, int count) {
        PriorityQueue<Integer> worstFirst = new PriorityQueue<>(betterFirst().reversed());
        IntStream.range(0, table.settings()).filter(among).forEach(setting -> {
            worstFirst.add(setting);
            if (worstFirst.size() > count) {
                worstFirst.remove();
            }
        });
        return worstFirst.stream().sorted(betterFirst()).toList();
    }

    private Comparator<Integer> betterFirst() {
        return Comparator.<Integer>comparingDouble(setting -> -table.mean(setting, 0))
                .thenComparing(Comparator.naturalOrder());
    }

    private Ranked ranked(int setting) {
        return new Ranked(
                table.parameters().get(0).label(table.level(setting, 0), 1),
                IntStream.of(figures.varied())
                        .mapToObj(p -> table.parameters().get(p).label(table.level(setting, p), 6))
                        .toList(),
                Numbers.fixed(table.mean(setting, 0), 5),
                Numbers.range(table.lowest(setting, 0), table.highest(setting, 0)),
                Numbers.score(table.mean(setting, 1)));
    }

    private int mostOrders() {
        return IntStream.range(0, table.settings()).map(table::orders).max().orElse(0);
    }
}
