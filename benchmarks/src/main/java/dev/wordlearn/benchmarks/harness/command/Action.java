package dev.wordlearn.benchmarks.harness.command;

import dev.wordlearn.InputException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every action shares: results go to standard output, and progress to standard error. */
abstract class Action implements Callable<Integer> {
    static final String PATTERN_HELP = "A regular expression, looked for in the names that 'list' prints.";

    @Spec
    CommandSpec spec;

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final void progress(String message) {
        spec.commandLine().getErr().println(message);
    }

    final void warn(String message) {
        warn(spec, message);
    }

    static void warn(CommandSpec command, String message) {
        command.commandLine().getErr().println("wordlearn: warning: " + message);
    }

    static Pattern pattern(String expression) {
        try {
            return Pattern.compile(expression, Pattern.CASE_INSENSITIVE);
        } catch (PatternSyntaxException e) {
            throw new InputException("'" + expression + "' is not a regular expression: " + e.getDescription(), e);
        }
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
