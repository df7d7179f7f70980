package dev.wordlearn.benchmarks.harness.command;

import dev.wordlearn.benchmarks.Rules;
import dev.wordlearn.benchmarks.Scratch;
import dev.wordlearn.benchmarks.harness.jmh.BenchInput;
import dev.wordlearn.benchmarks.harness.jmh.Case;
import dev.wordlearn.benchmarks.harness.jmh.Jmh;
import dev.wordlearn.benchmarks.harness.jmh.JmhFile;
import dev.wordlearn.benchmarks.harness.report.RunReport;
import dev.wordlearn.internal.files.OutputFile;
import dev.wordlearn.internal.files.Outputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Runs benchmarks with the GC profiler on, and writes DIR/jmh.json and DIR/report.html.",
        footer = {
            "%nExamples:",
            "  wordlearn bench run --quick",
            "  wordlearn bench run 'Phase.*word-comp'",
            "  wordlearn bench run --plugin my-rule.jar --quick",
            "  wordlearn bench run WholeRun --corpus transcripts"
        })
final class RunCommand extends WritingAction {
    private static final String USUAL = "^(?!.*PhaseBenchmark.*rule=(no-comp|ref-comp|pmi|scaled-pmi))";

    @Parameters(
            paramLabel = "PATTERN",
            arity = "0..1",
            description = PATTERN_HELP
                    + " Default: a plugin's rules, or all but the phases of four rules that share word-comp's.")
    @Nullable
    String pattern;

    @Option(names = "--quick", description = "Short iterations, and fewer forks the more is selected.")
    boolean quick;

    @Option(names = "--forks", paramLabel = "N", description = "Fresh JVMs for each benchmark. Default: 3.")
    @Nullable
    Integer forks;

    @Option(names = "--out", paramLabel = "DIR", description = "Default: wordlearn-bench.")
    Path folder = Path.of("wordlearn-bench");

    @Mixin
    BuildOptions builds;

    @Mixin
    WorkloadOptions inputOptions;

    @Override
    public Integer call() throws IOException {
        List<Case> cases = builds.catalog()
                .select(pattern(
                        pattern != null ? pattern : BuildOptions.pluginsOr(USUAL, "", Rules.addedBy(builds.plugins))));
        // One fork gives 'compare' no interval, so a quick run keeps three where few cases are selected.
        int forkCount = forks != null ? forks : quick ? Math.max(1, Math.min(3, 90 / cases.size())) : 3;
        requireAtLeast(1, forkCount, "--forks");
        Path json = folder.resolve(JmhFile.NAME);
        Path page = folder.resolve("report.html");
        Outputs files = reading(List.of()).writesInto(folder, List.of(json, page));
        try (BenchInput input = inputOptions.open(builds.jvmArgs())) {
            List<RunResult> results = new ArrayList<>();

            for (Case each : cases) {
                Case subject = input.fit(each);
                progress("[%d/%d] %s".formatted(results.size() + 1, cases.size(), subject.label()));
                results.add(Jmh.run(subject, options(subject, input).forks(forkCount)));
            }
            Map<String, Object> facts = new LinkedHashMap<>(input.provenance());
            facts.putAll(Map.of("forks", forkCount, "quick", quick));

            RunReport report;
            try (Scratch scratch = new Scratch()) {
                Path written = scratch.resolve(JmhFile.NAME);
                ResultFormatFactory.getInstance(ResultFormatType.JSON, written.toString())
                        .writeOut(results);
                report = new RunReport(List.copyOf(JmhFile.read(written).values()));
                files.write(
                        new OutputFile(json, facts, out -> Files.copy(written, out)), report.page(page, facts, quick));
            }
            out().println(report.markdown());
            out().println("\nResults: " + json + "\nReport: " + page);
        }
        return 0;
    }

    private ChainedOptionsBuilder options(Case subject, BenchInput input) {
        ChainedOptionsBuilder options = Jmh.options(subject, input.jvmArgs()).addProfiler(GCProfiler.class);
        return quick ? Jmh.schedule(options, 4, 4, subject.isKernel() ? 40 : 80) : options;
    }
}
