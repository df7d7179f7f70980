package dev.wordlearn.internal.files;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.AtomicFile;
import dev.wordlearn.internal.Streams;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The files that one command reads and writes. Each is checked as it is named, in any order, so that a command finds
 * out before its work that a result could not be kept, or would cost the user a file. Every refusal is an
 * {@link InputException}. Not thread-safe.
 */
public final class Outputs {
    /** What --overwrite does, for every command's help. */
    public static final String OVERWRITE_HELP = "Let an output replace a sweep's files, or an edited lexicon.";

    private final boolean overwrite;
    private final Function<Path, List<Path>> readIn;
    private final Map<Path, List<Path>> listed = new HashMap<>();
    private final List<Path> inputs = new ArrayList<>();
    private final List<Path> outputs = new ArrayList<>();
    private final List<Path> realOutputs = new ArrayList<>();

    private boolean readsStandardInput;
    private boolean writesStandardOutput;

    /** With {@code overwrite}, an output may replace a sweep's files or an edited lexicon, but still no input. */
    public Outputs(boolean overwrite) {
        this(overwrite, Outputs::everyFileIn);
    }

    /** For a command that reads only some of a folder's files, which {@code readIn} lists. */
    public Outputs(boolean overwrite, Function<Path, List<Path>> readIn) {
        this.overwrite = overwrite;
        this.readIn = readIn;
    }

    /** Tells whether the user asked to replace what is otherwise kept. */
    public boolean overwrite() {
        return overwrite;
    }

    /** Tells whether an output is {@code -}, so that nothing else may be printed there. */
    public boolean writesStandardOutput() {
        return writesStandardOutput;
    }

    /** Names a file that is read, or a folder of such files. */
    public Outputs reads(Path input) {
        if (input.equals(Streams.STANDARD)) {
            if (readsStandardInput) {
                throw new InputException("standard input (-) can be read only once; name a file for the others");
            }
            readsStandardInput = true;
            // The shell may have put a file behind it.
            return reads(Path.of("/dev/stdin"));
        }
        outputs.forEach(output -> keepApart(output, input));
        inputs.add(input);
        return this;
    }

    /** Names a file that is written whole, with its .meta.json if it has one. */
    public Outputs writes(Path output) {
        continues(output);
        if (!overwrite && !AtomicFile.isStream(output)) {
            KeptFiles.refuseToReplace(output);
        }
        return this;
    }

    /** Names a file that is written whole, and may be the input of which it is the next version. */
    public Outputs updates(Path output, Path input) {
        return isSameFile(output, input) ? writes(output) : writes(output).reads(input);
    }

    /** Names a file of a sweep, whose writer itself decides whether what is there belongs to it. */
    public Outputs continues(Path output) {
        if (output.equals(Streams.STANDARD)) {
            if (writesStandardOutput) {
                throw new InputException("only one output can go to standard output (-); name a file for the others");
            }
            writesStandardOutput = true;
        } else if (!AtomicFile.isStream(output)) {
            claim(output);
            claim(MetaFile.beside(output));
        }
        return this;
    }

    /** Names a folder that results go into. Name each of those with {@link #writes} too. */
    public Outputs writesInto(Path folder) {
        if (folder.equals(Streams.STANDARD) || (Files.exists(folder) && !Files.isDirectory(folder))) {
            throw InputException.in(folder, "is not a folder, and this command writes several files; name a folder");
        }
        return this;
    }

    private void claim(Path output) {
        AtomicFile.checkWritable(output);
        inputs.forEach(input -> keepApart(output, input));
        Path real = real(output);
        boolean exists = Files.exists(output);
        for (Path other : realOutputs) {
            if (real.startsWith(other) || other.startsWith(real) || (exists && isSameFile(output, other))) {
                throw InputException.in(output, "is also another output of this command; give each its own name");
            }
        }
        outputs.add(output);
        realOutputs.add(real);
    }

    private void keepApart(Path output, Path input) {
        if (isSameFile(output, input)) {
            throw InputException.in(output, "is also an input of this command; give the output its own name");
        }
        // Listing takes time, and only a file that is there can be lost.
        if (Files.isDirectory(input)
                && Files.exists(output)
                && listed.computeIfAbsent(input, readIn).stream().anyMatch(file -> isSameFile(output, file))) {
            throw InputException.in(output, "is read as a part of " + input + "; give the output its own name");
        }
    }

    private static List<Path> everyFileIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return files.toList();
        } catch (IOException e) {
            throw InputFile.unreadable(folder, e);
        }
    }

    private static boolean isSameFile(Path first, Path second) {
        try {
            return (Files.exists(first) && Files.exists(second))
                    ? Files.isSameFile(first, second)
                    : real(first).equals(real(second));
        } catch (IOException e) {
            throw InputFile.unreadable(first, e);
        }
    }

    /** Resolves every link on the way to a file, which need not exist. */
    private static Path real(Path file) {
        Path path = Streams.followed(file);
        try {
            return path.toRealPath();
        } catch (IOException e) {
            Path folder = path.getParent();
            return folder == null
                    ? path
                    : real(folder).resolve(path.getFileName()).normalize();
        }
    }
}
