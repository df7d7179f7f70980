package dev.wordlearn.corpora;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.readers.PairsReader;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Referent;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Writes pairs as {@link Format#TAGGED} or {@link Format#PAIRS}. Not thread-safe. */
public final class CorpusWriter {
    private final Appendable out;
    private final Format format;
    private long written;

    /** Refuses the formats that can only be read. */
    public CorpusWriter(Appendable out, Format format) {
        if (format != Format.TAGGED && format != Format.PAIRS) {
            throw new InputException("a corpus can be written as tagged or pairs, not as " + format);
        }
        this.out = out;
        this.format = format;
    }

    /** Writes one pair. Refuses a word or feature that would read back as something else. */
    public void write(Pair pair) {
        for (String word : pair.words()) {
            if (Tokens.split(word).size() != 1) {
                throw new InputException(
                        "the word '" + word + "' holds a space, which the " + format + " format cannot");
            }
        }
        String words = String.join(" ", pair.words());
        try {
            out.append(
                    format == Format.TAGGED
                            ? words + "\n"
                            : ++written + "-----\n" + PairsReader.SENTENCE + " " + words + "\n" + scene(pair) + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String scene(Pair pair) {
        StringBuilder scene = new StringBuilder(PairsReader.SCENE + "  ");
        for (Referent referent : pair.scene()) {
            for (String feature : referent.features()) {
                if (feature.chars().anyMatch(c -> c == ',' || c == ';' || c < ' ')) {
                    throw new InputException("the feature '" + feature + "' holds a separator of the pairs format");
                }
                scene.append(',').append(feature);
            }
            scene.append(pair.flat() ? "" : ";");
        }
        return scene.toString();
    }
}
