package dev.wordlearn.benchmarks.harness.command;

import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.harness.gate.ResultHistory;
import dev.wordlearn.benchmarks.harness.report.HistoryReport;
import dev.wordlearn.corpora.internal.readers.Chronology;
import dev.wordlearn.internal.files.MetaFile;
import dev.wordlearn.internal.files.OutputKind;
import dev.wordlearn.internal.files.Outputs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "history",
        description =
                "Reads JMH JSON files of any project, in the order given, and finds where a benchmark's time changed for good.",
        footer = "%nExample:%n  wordlearn bench history nightly/*.json --out history.html")
final class HistoryCommand extends WritingAction {
    private static final int MOST_FILES = 10_000;
    private static final String NUMBER_OR_COMMIT = "[0-9a-f]{7,40}|\\d+";

    /** Shells sort by code or by the locale, which ignores case, and either puts punctuation first or ignores it. */
    private static final List<Comparator<String>> ALPHABETS = List.of(
            Comparator.naturalOrder(),
            Comparator.comparing(name -> name.replaceAll("\\p{Punct}", " "), String.CASE_INSENSITIVE_ORDER),
            Comparator.comparing(name -> name.replaceAll("\\p{Punct}", ""), String.CASE_INSENSITIVE_ORDER));

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description =
                    "Oldest first; run-2 goes before run-10. A folder that 'bench run' wrote stands for its results.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--out", paramLabel = "PAGE", description = "Write a page that plots each benchmark.")
    @Nullable
    Path page;

    @Option(names = "--json", description = "Print the change points as JSON, in place of Markdown.")
    boolean json;

    @Override
    public Integer call() {
        // A shell's *.json takes the meta files too, and each is read with its results anyway.
        Set<Path> metas = files.stream().map(MetaFile::beside).collect(Collectors.toSet());
        List<Path> results =
                files.stream().filter(file -> !metas.contains(file)).toList();
        if (results.size() > MOST_FILES) {
            throw new InputException("a history has at most %,d files, not %,d".formatted(MOST_FILES, results.size()));
        }
        Outputs outputs = reading(files);
        if (page != null) {
            outputs.writes(page, OutputKind.PAGE);
        }
        ResultHistory history = ResultHistory.read(asNumbered(results));
        history.warnings().forEach(this::warn);
        HistoryReport report = new HistoryReport(history);
        if (page != null) {
            outputs.write(report.page(page));
        }
        out().print(json ? report.json() : report.markdown());
        return 0;
    }

    /** Sorts by number each family of files that a shell has listed as 1, 10, 2. Any other order is the user's own. */
    static List<Path> asNumbered(List<Path> files) {
        Map<String, Iterator<Path>> families = new HashMap<>();
        files.stream().collect(Collectors.groupingBy(HistoryCommand::family)).forEach((family, given) -> {
            List<Path> ordered = ALPHABETS.stream()
                            .anyMatch(alphabet -> given.stream()
                                    .sorted(Comparator.comparing(Path::toString, alphabet))
                                    .toList()
                                    .equals(given))
                    ? Chronology.byName(given, Path::toString)
                    : given;
            families.put(family, ordered.iterator());
        });
        return files.stream()
                .map(file -> Objects.requireNonNull(families.get(family(file))).next())
                .toList();
    }

    /** The folder without its numbers, and the name up to its first. */
    private static String family(Path file) {
        return String.valueOf(file.getParent()).replaceAll(NUMBER_OR_COMMIT, "") + "/"
                + String.valueOf(file.getFileName()).split(NUMBER_OR_COMMIT, 2)[0];
    }
}
