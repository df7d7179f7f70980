package dev.wordlearn.embeddings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.AtomicFile;
import dev.wordlearn.internal.files.InputFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Word vectors on disk. A name that ends in {@code .bin} is word2vec's binary format. Any other is word2vec's text
 * format, or on reading GloVe's, which lacks the header. A further {@code .gz} is packed. Thread-safe.
 */
public final class VectorFiles {
    private VectorFiles() {}

    /** Reads a whole UTF-8 file. Of a word that is listed twice, the first vector is kept. */
    public static WordVectors read(Path file) {
        return read(file, UTF_8, Integer.MAX_VALUE, warning -> {});
    }

    /** Reads at most {@code mostWords} from the start of a file, and warns of any repeated word that it leaves out. */
    public static WordVectors read(Path file, Charset encoding, int mostWords, Consumer<String> warnings) {
        Checks.within("the number of words to read", mostWords, 1, Integer.MAX_VALUE);
        InputFile input = InputFile.of(file);
        VectorRows rows = isBinary(file)
                ? BinaryFormat.read(input, encoding, mostWords)
                : TextFormat.read(input, encoding, mostWords);
        return rows.toVectors(input.name(), warnings);
    }

    /** Writes a file atomically. Its numbers read back exactly. */
    public static void write(WordVectors vectors, Path file) {
        for (String word : vectors.words()) {
            if (word.isEmpty() || !Spelling.joined(word).equals(word)) {
                throw InputException.in(file, "cannot hold the word '" + word + "', since a space ends a word there");
            }
        }
        AtomicFile.write(file, out -> write(vectors, isBinary(file), out));
    }

    private static void write(WordVectors vectors, boolean binary, OutputStream out) throws IOException {
        out.write((vectors.words().size() + " " + vectors.dimensions() + "\n").getBytes(UTF_8));
        for (int row = 0; row < vectors.words().size(); row++) {
            out.write(vectors.words().get(row).getBytes(UTF_8));
            float[] vector = vectors.matrix().denseRow(row);
            out.write(binary ? BinaryFormat.encode(vector) : TextFormat.encode(vector));
            out.write('\n');
        }
    }

    private static boolean isBinary(Path file) {
        return InputFile.extension(file.toString()).equals("bin");
    }
}
