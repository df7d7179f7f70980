package dev.wordlearn.benchmarks.harness.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.InputException;
import dev.wordlearn.Version;
import dev.wordlearn.internal.Heap;
import dev.wordlearn.internal.TerminalSafe;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** What {@code wordlearn bench} starts. One call to a JVM. */
@Command(
        name = "wordlearn bench",
        description = "Runs, profiles and compares the JMH benchmarks.",
        footer = "%nExample:%n  wordlearn bench run --quick",
        subcommands = {
            ListCommand.class,
            RunCommand.class,
            ProfileCommand.class,
            CompareCommand.class,
            CountCommand.class,
            HistoryCommand.class,
            SpeedCommand.class,
            CheckCommand.class,
            MemoryCommand.class,
        },
        mixinStandardHelpOptions = true,
        versionProvider = BenchMain.VersionLine.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        scope = ScopeType.INHERIT)
public final class BenchMain {
    private BenchMain() {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        // Left alone, JMH would start one more JVM to find out what every Java from 17 on supports.
        System.setProperty("jmh.blackhole.mode", "COMPILER");
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroy)));
        System.exit(run(
                args,
                new PrintWriter(new OutputStreamWriter(new TerminalSafe(System.out), UTF_8), true),
                new PrintWriter(new OutputStreamWriter(new TerminalSafe(System.err), UTF_8), true)));
    }

    static int run(String[] args, PrintWriter out, PrintWriter err) {
        try {
            return new CommandLine(new BenchMain())
                    .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                    .setOut(out)
                    .setErr(err)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setExpandAtFiles(false)
                    .setParameterExceptionHandler((e, given) -> misuse(e, err))
                    .setExecutionExceptionHandler((e, failed, parsed) -> fail(e, err))
                    .execute(args.length == 0 ? new String[] {"--help"} : args);
        } catch (OutOfMemoryError e) {
            err.println("wordlearn: " + Heap.exhausted());
            return 1;
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int misuse(ParameterException e, PrintWriter err) {
        err.println("wordlearn: " + (e.getCause() instanceof InputException cause ? cause : e).getMessage());
        err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return 2;
    }

    private static int fail(Exception e, PrintWriter err) {
        if (System.getenv("WORDLEARN_DEBUG") != null) {
            e.printStackTrace(err);
        }
        // A wrapper with no words of its own would show its cause's class.
        boolean bare = e.getCause() instanceof IOException
                && String.valueOf(e.getCause()).equals(e.getMessage());
        boolean worded = e instanceof InputException || e instanceof IOException || e instanceof UncheckedIOException;
        String message = (bare ? Objects.requireNonNull(e.getCause()) : e).getMessage();
        err.println("wordlearn: "
                + (worded ? message : "internal error: " + e + ". Set WORDLEARN_DEBUG=1 for a trace to report."));
        return e instanceof InputException ? 2 : 1;
    }

    static final class VersionLine implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"wordlearn " + Version.current()};
        }
    }
}
