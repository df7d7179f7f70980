package dev.wordlearn.benchmarks.harness.command;

import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.harness.gate.History;
import dev.wordlearn.benchmarks.harness.report.HistoryReport;
import dev.wordlearn.internal.files.MetaFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "Oldest first. A folder that 'bench run' wrote stands for its results.")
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
        checkOutputs(Stream.of(page), files);
        History history = History.read(results);
        history.warnings().forEach(this::warn);
        HistoryReport report = new HistoryReport(history);
        if (page != null) {
            report.writePage(page);
        }
        out().print(json ? report.json() : report.markdown());
        return 0;
    }
}
