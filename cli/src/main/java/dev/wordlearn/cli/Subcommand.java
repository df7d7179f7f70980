package dev.wordlearn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.InputException;
import dev.wordlearn.cli.internal.DeclaredFiles;
import dev.wordlearn.internal.AtomicFile;
import dev.wordlearn.internal.Streams;
import dev.wordlearn.internal.files.MetaFile;
import dev.wordlearn.internal.files.Outputs;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/**
 * What every command shares: its files are checked before it runs, results go to standard output, and everything else
 * to standard error.
 */
abstract class Subcommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    private Outputs files = new Outputs(false);
    private OutputStream data = OutputStream.nullOutputStream();

    /** Refuses outputs that would be lost or cost a file, and takes the stream that data with no file goes to. */
    final void prepare(OutputStream standardOutput) {
        data = standardOutput;
        files = DeclaredFiles.check(spec);
        if (files.writesStandardOutput()
                && spec.commandLine()
                        .getParseResult()
                        .matchedOptionValue("--json", (Object) false)
                        .equals(true)) {
            throw new InputException("--json and an output named - would both go to standard output; name a file");
        }
    }

    /** Takes a file that the command learns of only as it runs, such as the corpus that a snapshot names. */
    final Outputs files() {
        return files;
    }

    /** Where results are printed. They make way for an output named {@code -}. */
    final PrintWriter out() {
        return files.writesStandardOutput() ? err() : spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** Writes text to a file, atomically and with its .meta.json, or else to standard output. */
    final void write(@Nullable Path file, Map<String, Object> facts, AtomicFile.Content<Writer> content) {
        if (file != null && !file.equals(Streams.STANDARD)) {
            AtomicFile.writeText(file, content);
            MetaFile.write(file, facts);
            err().println("Wrote " + file);
            return;
        }
        try {
            Writer text = new BufferedWriter(new OutputStreamWriter(Streams.guardedIfTerminal(data), UTF_8), 1 << 16);
            content.writeTo(text);
            text.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    final void warn(String message) {
        err().println("wordlearn: warning: " + message);
    }
}
