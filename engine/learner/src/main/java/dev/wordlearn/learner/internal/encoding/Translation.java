package dev.wordlearn.learner.internal.encoding;

import java.util.Arrays;

/** Reads a corpus in another encoder's numbers, looking each word and referent up once. Not thread-safe. */
public final class Translation {
    private final EncodedCorpus corpus;
    private final Encoder encoder;
    private final EncodedPair original = new EncodedPair();
    private final int[] words;
    private final int[] referents;

    public Translation(EncodedCorpus corpus, Encoder encoder) {
        this.corpus = corpus;
        this.encoder = encoder;
        words = new int[corpus.encoder.words.size()];
        referents = new int[corpus.encoder.referents.size()];
        Arrays.fill(words, Vocabulary.ABSENT);
        Arrays.fill(referents, Vocabulary.ABSENT);
    }

    public void read(int pair, EncodedPair into) {
        corpus.read(pair, original);
        into.clear();
        for (int i = 0; i < original.wordCount; i++) {
            int word = original.words[i];
            if (words[word] == Vocabulary.ABSENT) {
                words[word] = encoder.words.add(corpus.encoder.words.get(word));
            }
            into.addWord(words[word]);
        }
        for (int i = 0; i < original.referentCount; i++) {
            int referent = original.referents[i];
            if (referents[referent] == Vocabulary.ABSENT) {
                referents[referent] = encoder.encode(corpus.encoder.referents.get(referent));
            }
            into.addReferent(referents[referent]);
        }
    }
}
