package dev.wordlearn.corpora.internal.readers;

import java.util.LinkedHashSet;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds out from a transcript's first words whether it has a tag set of its own. Not thread-safe. */
final class TagCount {
    private static final int SAMPLE = 300;
    private static final int EXAMPLES = 5;

    private final Set<String> examples = new LinkedHashSet<>();
    private int words;
    private int unknown;
    private boolean finished;

    /** Counts a word, with its tag if that is not known. */
    void add(@Nullable String unknownTag) {
        words++;
        if (unknownTag != null) {
            unknown++;
            if (examples.size() < EXAMPLES) {
                examples.add(unknownTag);
            }
        }
    }

    /** Gives the verdict if enough words have been counted, since a reading may stop before the end. */
    void check(Queue<Utterance> remarks) {
        if (words >= SAMPLE) {
            finish(remarks);
        }
    }

    /** Remarks, once, if more than a third of the tags are unknown. Any other set shares a few, such as n and v. */
    void finish(Queue<Utterance> remarks) {
        if (!finished && 3 * unknown > words) {
            remarks.add(Utterance.remark(0, Notice.UNKNOWN_TAGS, String.join(" ", examples)));
        }
        finished = true;
    }
}
