package dev.wordlearn.embeddings.internal.io;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordlearn.InputException;
import dev.wordlearn.embeddings.internal.io.VectorRows.Header;
import dev.wordlearn.internal.files.LineReader;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;

/** After a header line: a word, a space, little-endian floats, and from some writers a line feed. For one thread. */
final class BinaryFormat {
    private static final int WORD_LIMIT = 1 << 16;

    /** The most bytes that a word may have after a space in it. */
    private static final int REST_OF_WORD = 100;

    private final String file;
    private final BufferedInputStream in;
    private final CharsetDecoder decoder;
    private final ByteBuffer token = ByteBuffer.allocate(WORD_LIMIT + REST_OF_WORD);

    BinaryFormat(String file, BufferedInputStream in, Charset encoding) {
        this.file = file;
        this.in = in;
        decoder = encoding.newDecoder();
    }

    static byte[] encode(float[] vector) {
        byte[] bytes = new byte[1 + Float.BYTES * vector.length];
        ByteBuffer.wrap(bytes)
                .order(LITTLE_ENDIAN)
                .put((byte) ' ')
                .asFloatBuffer()
                .put(vector);
        return bytes;
    }

    VectorRows read(int mostWords) throws IOException {
        readUntil('\n');
        Header header = Header.parse(ISO_8859_1.decode(token.flip()).toString()).orElseThrow();
        VectorRows rows = new VectorRows(file, 1, header.dimensions(), decoder.charset());
        int rowBytes = Float.BYTES * rows.width;
        byte[] ahead = new byte[rowBytes + REST_OF_WORD];
        float[] vector = new float[rows.width];
        while (rows.count() < Math.min(header.words(), mostWords)) {
            String place = "word " + (rows.count() + 1) + " of " + header.words();
            readUntil(' ');
            if (token.position() == WORD_LIMIT) {
                throw InputException.in(file, place + " is over " + WORD_LIMIT + " bytes long, so the file is damaged");
            }
            in.mark(ahead.length);
            int spare = in.readNBytes(ahead, 0, ahead.length) - rowBytes;
            if (spare < 0) {
                throw InputException.in(file, "ends at " + place + "; copy or download it again");
            }
            int start = startOfVector(ahead, spare, vector);
            in.reset();
            in.skipNBytes(start + (long) rowBytes);
            if (start > 0) {
                token.put((byte) ' ').put(ahead, 0, start - 1);
            }
            for (float value : vector) {
                if (!Float.isFinite(value)) {
                    throw InputException.in(file, place + " has a number that is not finite");
                }
            }
            rows.add(word(), vector);
        }
        if (rows.count() == header.words()) {
            readUntil('\n');
            if (token.position() > 0) {
                throw InputException.in(file, "goes on past the " + header.words() + " words that it declares");
            }
        }
        return rows;
    }

    /**
     * Fills the vector, and returns where it starts. Nothing marks a space that is part of a word. But letters read as
     * floats are wildly large or small, so the word goes on if that gives ordinary numbers where stopping does not.
     */
    private int startOfVector(byte[] ahead, int spare, float[] vector) {
        if (token.position() > 0 && isOrdinary(floats(ahead, 0, vector))) {
            return 0;
        }
        for (int at = 0; at < spare && (ahead[at] & 0xFF) >= ' '; at++) {
            if (ahead[at] == ' ' && isOrdinary(floats(ahead, at + 1, vector))) {
                return at + 1;
            }
        }
        floats(ahead, 0, vector);
        return 0;
    }

    private static float[] floats(byte[] bytes, int from, float[] into) {
        ByteBuffer.wrap(bytes)
                .position(from)
                .order(LITTLE_ENDIAN)
                .asFloatBuffer()
                .get(into);
        return into;
    }

    private static boolean isOrdinary(float[] vector) {
        for (float value : vector) {
            if (!(Math.abs(value) < 1e8f && (Math.abs(value) > 1e-12f || value == 0))) {
                return false;
            }
        }
        return true;
    }

    private String word() {
        try {
            return decoder.decode(token.flip()).toString();
        } catch (CharacterCodingException e) {
            return String.valueOf(LineReader.UNDECODABLE);
        }
    }

    /** Skips leading line feeds, and stops early at the end of the file or the limit of a word. */
    private void readUntil(char end) throws IOException {
        token.clear();
        int next = in.read();
        while (next == '\n') {
            next = in.read();
        }
        for (; next >= 0 && next != end && token.position() < WORD_LIMIT; next = in.read()) {
            token.put((byte) next);
        }
    }
}
