package dev.wordlearn.corpora;

import java.util.Locale;

/** Where a corpus's scenes came from. Thread-safe. */
public enum SceneSource {
    /** The files gave what was in view. */
    FILE,
    /** Each scene is the gold meanings of its utterance's words. */
    LEXICON;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
