package dev.wordlearn.corpora;

import dev.wordlearn.InputException;
import java.util.Locale;

/** Which words to take from a format that has both kinds. Either way they are lower-cased. Thread-safe. */
public enum Words {
    /** Dictionary forms with their tags, and clitics apart: {@code boot:N be:V not:NEG}. */
    LEMMAS,
    /** The words as they were said: {@code boots aren't}. */
    SPOKEN;

    /** Returns the kind with this name, in any case. */
    public static Words named(String name) {
        for (Words kind : values()) {
            if (kind.toString().equalsIgnoreCase(name.strip())) {
                return kind;
            }
        }
        throw new InputException("unknown kind of words '" + name + "'; choose lemmas or spoken");
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
