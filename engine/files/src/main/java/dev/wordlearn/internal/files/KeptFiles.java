package dev.wordlearn.internal.files;

import dev.wordlearn.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.IOUtils;

/**
 * Recognises, by its .meta.json, a file that holds hours of work: a sweep's results, or a lexicon that was written and
 * then edited. Thread-safe.
 */
public final class KeptFiles {
    /** The key under which each file of a sweep records which sweep that is. */
    public static final String SWEEP = "sweep";

    private static final String AS_WRITTEN = "lexicon_as_written";
    private static final String WAY_OUT = "; name another output, or give --overwrite to replace it";

    /** Version 1.0.0 recorded no checksum. Of its results, only a lexicon has no facts but these. */
    private static final Set<String> FIRST_LEXICON_FACTS =
            Set.of("wordlearn", "corpus", "format", "roles", "word_forms", "lexicon", "seed");

    private KeptFiles() {}

    /** Returns the fact to record beside a lexicon just written, by which a later edit is noticed. */
    public static Map<String, String> asWritten(Path lexicon) {
        return Map.of(AS_WRITTEN, checksum(lexicon));
    }

    /** Refuses to put a lexicon in place of anything that the user made, since that is most likely their own. */
    public static void refuseUnlessWritten(Path file) {
        if (hasContent(file) && meta(file).isEmpty()) {
            throw InputException.in(file, "exists, and nothing shows that it is unedited" + WAY_OUT);
        }
    }

    static void refuseToReplace(Path file) {
        if (!hasContent(file)) {
            return;
        }
        Path described = MetaFile.describedBy(file);
        if (described != null && hasContent(described) && meta(described).containsKey(SWEEP)) {
            throw InputException.in(file, "says which sweep made " + described.getFileName() + WAY_OUT);
        }
        Map<String, String> meta = meta(file);
        if (meta.containsKey(SWEEP)) {
            throw InputException.in(file, "holds the results of a sweep" + WAY_OUT);
        }
        if (isEditedLexicon(file, meta)) {
            throw InputException.in(file, "is a lexicon that has been edited since it was written" + WAY_OUT);
        }
    }

    private static boolean isEditedLexicon(Path file, Map<String, String> meta) {
        if (meta.containsKey(AS_WRITTEN)) {
            return !checksum(file).equals(meta.get(AS_WRITTEN));
        }
        return meta.containsKey("lexicon")
                && FIRST_LEXICON_FACTS.containsAll(meta.keySet())
                && file.toFile().lastModified() > MetaFile.beside(file).toFile().lastModified();
    }

    private static boolean hasContent(Path file) {
        return Files.isRegularFile(file) && file.toFile().length() > 0;
    }

    /** A link's own name may have no .meta.json, while the file behind it has. */
    private static Map<String, String> meta(Path file) {
        try {
            Path beside = MetaFile.beside(file);
            Path meta = Files.isRegularFile(beside) ? beside : MetaFile.beside(file.toRealPath());
            return Files.isRegularFile(meta) ? Json.topLevel(meta) : Map.of();
        } catch (IOException e) {
            throw new InputException(
                    file + ": its .meta.json cannot be read, so what it holds is unknown" + WAY_OUT, e);
        }
    }

    private static String checksum(Path file) {
        CRC32C sum = new CRC32C();
        try (InputStream in = new CheckedInputStream(Files.newInputStream(file), sum)) {
            IOUtils.consume(in);
            return "crc32c:" + Long.toHexString(sum.getValue());
        } catch (IOException e) {
            throw InputFile.unreadable(file, e);
        }
    }
}
