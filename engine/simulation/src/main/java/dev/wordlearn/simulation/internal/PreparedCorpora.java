package dev.wordlearn.simulation.internal;

import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.PreparedCorpus;
import java.util.LinkedHashMap;
import java.util.Map;

/** Prepares corpora as they are needed, and keeps the last few: an index is far larger than its corpus. Thread-safe. */
final class PreparedCorpora {
    private static final int KEPT = 3;

    private final Map<Corpus, PreparedCorpus> recent = new LinkedHashMap<>(16, 0.75f, true);

    synchronized PreparedCorpus of(Corpus corpus) {
        PreparedCorpus prepared = recent.computeIfAbsent(corpus, PreparedCorpus::of);
        if (recent.size() > KEPT) {
            recent.remove(recent.keySet().iterator().next());
        }
        return prepared;
    }
}
