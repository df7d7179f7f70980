package dev.wordlearn.benchmarks.harness.command;

import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.harness.jmh.JmhFile;
import dev.wordlearn.internal.AtomicFile;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every action shares: results go to standard output, and progress to standard error. */
abstract class Action implements Callable<Integer> {
    static final String PATTERN_HELP = "A regular expression, looked for in the names that 'list' prints.";

    @Spec
    CommandSpec spec;

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final void progress(String message) {
        spec.commandLine().getErr().println(message);
    }

    final void warn(String message) {
        progress("wordlearn: warning: " + message);
    }

    static Pattern pattern(String expression) {
        try {
            return Pattern.compile(expression, Pattern.CASE_INSENSITIVE);
        } catch (PatternSyntaxException e) {
            throw new InputException("'" + expression + "' is not a regular expression: " + e.getDescription(), e);
        }
    }

    /** Refuses, before the work, an output that cannot be written or that would replace an input or another output. */
    static void checkOutputs(Stream<@Nullable Path> outputs, List<Path> inputs) {
        Set<Path> taken = inputs.stream()
                .map(input -> resolved(JmhFile.at(input)))
                .collect(Collectors.toCollection(HashSet::new));
        outputs.filter(Objects::nonNull).forEach(output -> {
            AtomicFile.checkWritable(output);
            if (!AtomicFile.isStream(output) && !taken.add(resolved(output))) {
                throw InputException.in(
                        output, "is also an input or another output of this command; name another file");
            }
        });
    }

    private static Path resolved(Path file) {
        return Files.isRegularFile(file)
                ? Uncheck.get(() -> file.toRealPath())
                : file.toAbsolutePath().normalize();
    }

    static Map<String, Object> with(Map<String, Object> facts, Map<String, ?> more) {
        Map<String, Object> all = new LinkedHashMap<>(facts);
        all.putAll(new TreeMap<>(more));
        return all;
    }

    static void requireAtLeast(int least, int value, String option) {
        if (value < least) {
            throw new InputException(option + " must be at least " + least + ", not " + value);
        }
    }
}
