package dev.wordlearn.benchmarks.harness.command;

import dev.wordlearn.benchmarks.harness.jmh.JmhFile;
import dev.wordlearn.corpora.Source;
import dev.wordlearn.internal.files.Outputs;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** An action that writes files, which are checked as every command's are. */
abstract class WritingAction extends Action {
    private static final List<String> INPUTS = List.of("--corpus", "--lexicon", "--plugin");

    @Option(names = "--overwrite", order = 1000, description = Outputs.OVERWRITE_HELP)
    boolean overwrite;

    private boolean writesStandardOutput;

    /** Checks outputs before the work, against the input options and these stored results. */
    final void checkOutputs(Stream<@Nullable Path> outputs, List<Path> results) {
        Outputs files = new Outputs(overwrite, folder -> Source.of(folder).files());
        outputs.filter(Objects::nonNull).forEach(files::writes);
        results.forEach(result -> files.reads(JmhFile.at(result)));
        for (String name : INPUTS) {
            OptionSpec option = spec.findOption(name);
            Object value = option == null ? null : option.getValue();
            (value instanceof List<?> paths ? paths.stream() : Stream.ofNullable(value))
                    .forEach(path -> files.reads((Path) path));
        }
        writesStandardOutput = files.writesStandardOutput();
    }

    /** Printed results make way for an output named {@code -}. */
    @Override
    final PrintWriter out() {
        return writesStandardOutput ? spec.commandLine().getErr() : super.out();
    }
}
