package dev.wordlearn.benchmarks.harness.command;

import com.sun.management.ThreadMXBean;
import dev.wordlearn.benchmarks.Workload;
import dev.wordlearn.benchmarks.harness.jmh.BenchInput;
import dev.wordlearn.benchmarks.harness.jmh.Case;
import dev.wordlearn.benchmarks.harness.jmh.Catalog;
import dev.wordlearn.benchmarks.harness.jmh.Jmh;
import dev.wordlearn.learner.Backend;
import dev.wordlearn.learner.BatchReplay;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Learner;
import dev.wordlearn.learner.Order;
import dev.wordlearn.learner.Precision;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.Replay;
import dev.wordlearn.learner.Rule;
import dev.wordlearn.learner.Scores;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.WordScore;
import dev.wordlearn.reference.ReferenceLearner;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description =
                "Checks what noise cannot move: agreement, allocation and the back end. Then runs every benchmark once.",
        footer = "%nExample:%n  wordlearn bench check --backend simd-512")
final class CheckCommand extends Action {
    private static final int REFERENCE_PAIRS = 400;
    private static final int BRIEF_PAIRS = 100;
    private static final double TOLERANCE = 1e-10;

    /** One object takes 16 bytes, so this allows a few for the whole run and none for each pair. */
    private static final double BYTES_PER_PAIR = 0.5;

    /** Lanes allocate their results. Vectors that the compiler failed to keep in registers take many times as much. */
    private static final double BYTES_PER_SCORE = 64;

    private static final int MOST_WARM_UP_RUNS = 200;

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            description = "The back end to insist on: scalar, simd, or such as simd-256.")
    @Nullable
    String expected;

    @Mixin
    WorkloadOptions inputOptions;

    private boolean failed;

    @Override
    public Integer call() throws IOException {
        Backend backend = Backend.best();
        report(
                expected == null || backend.toString().startsWith(expected),
                "the back end is " + backend
                        + backend.fallbackReason()
                                .map(reason -> ", because " + reason)
                                .orElse(""));
        try (BenchInput input = inputOptions.open(List.of())) {
            for (Rule rule : Rule.values()) {
                checkAgreement(input.workload().first(Math.min(REFERENCE_PAIRS, input.pairs())), rule, backend);
            }
            PreparedCorpus prepared = PreparedCorpus.of(input.workload().corpus());
            for (Rule rule : Rule.values()) {
                checkAllocation(prepared, rule, backend);
            }
            List<Case> cases = Catalog.own(List.of()).cases().stream()
                    .filter(each -> backend.lanes() > 1 || !each.needsLanes())
                    .toList();
            // In this JVM: a fork for each would cost minutes, and no time is being measured.
            input.jvmArgs().stream()
                    .map(flag -> flag.substring(2).split("=", 2))
                    .forEach(pair -> System.setProperty(pair[0], pair[1]));
            for (Case each : cases) {
                Case subject = each.params().containsKey("pairs")
                        ? each.with("pairs", "" + Math.min(BRIEF_PAIRS, input.pairs()))
                        : each;
                Jmh.run(
                        subject,
                        Jmh.schedule(Jmh.options(subject, List.of()), 0, 1, 1).forks(0));
            }
            out().println("ok      each of the " + cases.size() + " benchmarks ran");
        }
        return failed ? 1 : 0;
    }

    private void checkAgreement(Workload workload, Rule rule, Backend backend) {
        Corpus corpus = workload.corpus();
        Settings settings = Settings.defaults().withRule(rule);
        ReferenceLearner reference = new ReferenceLearner(settings, corpus.lexicon());
        workload.pairs().forEach(reference::learn);
        PreparedCorpus prepared = PreparedCorpus.of(corpus);
        List<Scores> paths = List.of(
                Learner.trainedOn(corpus, settings).scores(),
                new Replay(prepared).run(settings).scores(),
                new BatchReplay(prepared, backend)
                        .run(List.of(settings.withLambda(0.5), settings), Order.FILE, 0)
                        .get(1)
                        .scores());
        double worst = paths.stream()
                .mapToDouble(scores -> difference(reference.scores(), scores.byWord()))
                .max()
                .orElseThrow();
        report(worst <= TOLERANCE, "%s: every path is within %.1e of the reference".formatted(rule, worst));
    }

    private void checkAllocation(PreparedCorpus prepared, Rule rule, Backend backend) {
        Corpus corpus = prepared.corpus();
        Replay replay = new Replay(prepared);
        Settings settings = Settings.defaults().withRule(rule);
        double alone = leastBytes(() -> replay.run(settings), BYTES_PER_PAIR * corpus.size()) / corpus.size();
        report(alone < BYTES_PER_PAIR, "%s: replay allocates %.3f bytes a pair".formatted(rule, alone));
        if (backend.lanes() > 1) {
            for (Precision precision : Precision.values()) {
                Backend lanes = backend.withPrecision(precision);
                BatchReplay batch = new BatchReplay(prepared, lanes);
                // Equal settings would learn only once.
                List<Settings> row = Workload.lambdas(settings, lanes.lanes());
                double scores = (double) lanes.lanes() * corpus.wordCount();
                double each = leastBytes(() -> batch.run(row, Order.FILE, 0), BYTES_PER_SCORE * scores) / scores;
                report(
                        each < BYTES_PER_SCORE,
                        "%s: lanes in %s allocate %.1f bytes for each score that they return"
                                .formatted(rule, precision, each));
            }
        }
    }

    /** Runs until it is under the limit, since the first runs build the plans and wait for the compiler. */
    private static double leastBytes(Runnable run, double limit) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        double least = Double.POSITIVE_INFINITY;
        for (int turn = 0; turn < MOST_WARM_UP_RUNS && least >= limit; turn++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            run.run();
            least = Math.min(least, (double) (threads.getCurrentThreadAllocatedBytes() - before));
        }
        return least;
    }

    private static double difference(List<WordScore> expected, List<WordScore> actual) {
        return expected.size() != actual.size()
                ? Double.POSITIVE_INFINITY
                : IntStream.range(0, expected.size())
                        .mapToDouble(i ->
                                Math.abs(expected.get(i).score() - actual.get(i).score()))
                        .max()
                        .orElse(0);
    }

    private void report(boolean passed, String finding) {
        failed |= !passed;
        out().println((passed ? "ok      " : "FAILED  ") + finding);
    }
}
