package dev.wordlearn.cli;

import dev.wordlearn.cli.internal.SweepOptions;
import dev.wordlearn.cli.internal.Writes;
import dev.wordlearn.reports.SweepReport;
import dev.wordlearn.simulation.Sweep;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Runs a grid of settings and orders, in SIMD lanes and on every core. Run it again to finish it.",
            "Each model option, length and uncertainty takes a,b,c or from:to:count or from:to:count:log."
        },
        footer =
                "%nExample:%n  wordlearn sweep --rule fas,word-comp --lambda 1e-7:1e-1:64:log --out grid.csv --report grid.html")
final class SweepCommand extends Subcommand {
    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "CSV with a row a run. Curves go beside it, in NAME.curves.csv.")
    @Writes(Writes.Kind.SWEEP)
    Path file = Path.of("");

    @Option(names = "--per-word", paramLabel = "FILE", description = "CSV with each word's result in each run.")
    @Writes(Writes.Kind.SWEEP)
    @Nullable
    Path perWord;

    @Option(
            names = "--report",
            paramLabel = "FILE",
            description = "A page of score against parameter, with the best settings.")
    @Writes
    @Nullable
    Path report;

    @Option(names = "--threads", paramLabel = "N", description = "Default: all cores. No result depends on it.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    SweepOptions options;

    @Override
    public Integer call() {
        SweepOptions.Job job = options.load(this::warn);
        Sweep sweep = job.sweep().withThreads(threads);
        sweep.backend().fallbackReason().ifPresent(reason -> warn("running without SIMD lanes, because " + reason));
        Sweep.Summary summary;
        try (TerminalProgress progress = new TerminalProgress("Runs")) {
            summary = sweep.write(file, Optional.ofNullable(perWord), job.facts(), progress);
        }
        out().printf(
                        "%s: %,d runs on %s; %,d were there already. Back end: %s.%n",
                        file, summary.runs(), job.facts().get("corpus"), summary.resumed(), sweep.backend());
        if (job.every() > 0) {
            out().println("Curves: " + Sweep.curvesFile(file));
        }
        if (report != null) {
            SweepReport.write(file, report);
            out().println("Report: " + report);
        }
        if (summary.failed() > 0) {
            err().println("wordlearn: " + summary.failed() + " of the runs failed; the error column of " + file
                    + " says why");
        }
        return summary.failed() > 0 ? Main.FAILURE : 0;
    }
}
