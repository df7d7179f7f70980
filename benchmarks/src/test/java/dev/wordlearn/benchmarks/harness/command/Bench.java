package dev.wordlearn.benchmarks.harness.command;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** What one call of {@code wordlearn bench} did. */
record Bench(int status, String out, String err) {
    static Bench run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
        int status = BenchMain.run(words, new PrintWriter(out), new PrintWriter(err));
        return new Bench(status, out.toString(), err.toString());
    }
}
