package dev.wordlearn.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.wordlearn.corpora.Source;
import dev.wordlearn.learner.Backend;
import dev.wordlearn.learner.BatchReplay;
import dev.wordlearn.learner.Order;
import dev.wordlearn.learner.Precision;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.Replay;
import dev.wordlearn.learner.Rule;
import dev.wordlearn.learner.Settings;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The program whose instructions the count gate counts. It is lent to other builds, with {@link Workload} and
 * {@link Rules}, so it calls only their public API, and both sides of a comparison do the same job. Used by one thread.
 */
public final class CountedRun {
    /** The exit status by which it says that the build lacks something that the work calls. */
    public static final int NOT_IN_THIS_BUILD = 42;

    private static final int COUNTED_RUNS = 5;

    /** Fills the widest row of doubles. */
    private static final int LEARNERS = 32;

    /** A path through the product. Immutable. */
    public enum Work {
        REPLAY("replay", 30),
        LANES("lanes", 25),
        LANES_SINGLE("lanesSingle", 50),
        PAIR_BY_PAIR("pairByPair", 50),
        PREPARE("prepare", 50),
        READ_CHAT("readChat", 200);

        private final String label;

        /** Enough that the compiler has finished with all that weighs in a run. */
        private final int warmUpRuns;

        Work(String label, int warmUpRuns) {
            this.label = label;
            this.warmUpRuns = warmUpRuns;
        }

        public boolean needsVectors() {
            return label.startsWith("lanes");
        }
    }

    /** Some work under a rule. Immutable. */
    public record Task(Work work, String rule) {
        /** Returns every task, with those of some more rules after the built-in ones. */
        public static List<Task> all(List<String> moreRules) {
            List<String> rules = Stream.concat(Arrays.stream(Rule.values()).map(Rule::toString), moreRules.stream())
                    .toList();
            List<Task> tasks = new ArrayList<>();
            for (Work work : Work.values()) {
                (work == Work.READ_CHAT ? List.of(Rules.DEFAULT) : rules)
                        .stream()
                                .filter(rule -> !work.needsVectors() || Rules.runsInLanes(rule))
                                .forEach(rule -> tasks.add(new Task(work, rule)));
            }
            return tasks;
        }

        /** Returns the name that users see, such as {@code replay rule=fas}. */
        public String label() {
            return work == Work.READ_CHAT ? work.label : work.label + " rule=" + rule;
        }
    }

    /** Keeps the compiler from dropping a result. */
    @SuppressWarnings("unused")
    private static volatile @Nullable Object sink;

    private CountedRun() {}

    private static native void attach();

    private static native void start();

    private static native long stop();

    /** Takes the native library, the file for its readings, the work and the rule. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        System.load(args[0]);
        attach();
        Work work = Work.valueOf(args[2]);
        Supplier<Object> run;
        try {
            run = prepare(work, args[3]);
            sink = run.get();
        } catch (NoClassDefFoundError | IncompatibleClassChangeError e) {
            System.exit(NOT_IN_THIS_BUILD);
            return;
        }
        for (int i = 0; i < work.warmUpRuns; i++) {
            sink = run.get();
        }
        // Java 17.0.9 added this method, which counts the threads of a reader too.
        Method allocated = ThreadMXBean.class.getMethod("getTotalThreadAllocatedBytes");
        Object threads = ManagementFactory.getThreadMXBean();
        long[] instructions = new long[COUNTED_RUNS];
        long[] bytes = new long[COUNTED_RUNS];
        for (int i = 0; i < COUNTED_RUNS; i++) {
            long before = (long) allocated.invoke(threads);
            start();
            sink = run.get();
            instructions[i] = stop();
            bytes[i] = (long) allocated.invoke(threads) - before;
        }
        // String concatenation would first have to be linked, which takes seconds once callgrind counts.
        StringBuilder readings =
                new StringBuilder(work.needsVectors() ? Backend.best().toString() : "scalar");
        for (int i = 0; i < COUNTED_RUNS; i++) {
            readings.append('\n').append(instructions[i]).append(' ').append(bytes[i]);
        }
        Files.writeString(Path.of(args[1]), readings);
        System.exit(0);
    }

    private static Supplier<Object> prepare(Work work, String rule) throws IOException {
        if (work == Work.READ_CHAT) {
            Source source = Source.of(Path.of(System.getProperty(Workload.CHAT_PROPERTY)));
            return () -> source.forEachUtterance(utterance -> sink = utterance);
        }
        Workload workload = Workload.read(Path.of(System.getProperty(Workload.PROPERTY)));
        Settings settings = Rules.settings(rule);
        return switch (work) {
            case REPLAY -> {
                Replay replay = new Replay(PreparedCorpus.of(workload.corpus()));
                yield () -> replay.run(settings);
            }
            case LANES -> lanes(workload, settings, Backend.best());
            case LANES_SINGLE -> lanes(workload, settings, Backend.best().withPrecision(Precision.SINGLE));
            case PAIR_BY_PAIR -> () -> workload.learnPairByPair(settings);
            default -> () -> workload.prepareAndReplay(settings);
        };
    }

    private static Supplier<Object> lanes(Workload workload, Settings settings, Backend backend) {
        BatchReplay replay = new BatchReplay(PreparedCorpus.of(workload.corpus()), backend);
        List<Settings> batch = Workload.lambdas(settings, LEARNERS);
        return () -> replay.run(batch, Order.FILE, 0);
    }
}
