package dev.wordlearn.learner;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a {@link Learner} has learned, growing as words and features arrive. A snapshot stores exactly this. */
final class Memory {
    static final long NOT_YET = 0;

    final Settings settings;
    final Lexicon lexicon;
    final Encoder encoder;
    final CellIndex cells;
    final Weights weights;
    final History history;
    final List<@Nullable Gold> golds = new ArrayList<>();

    /** For each word, the pair after which its score was first above θ. */
    final LongArrayList firstLearned = new LongArrayList();

    Memory(Settings settings, Lexicon lexicon) {
        this(settings, lexicon, new Encoder(), new CellIndex(), new Weights(1, 0), new History());
        admitNewWords();
    }

    private Memory(
            Settings settings, Lexicon lexicon, Encoder encoder, CellIndex cells, Weights weights, History history) {
        this.settings = settings;
        this.lexicon = lexicon;
        this.encoder = encoder;
        this.cells = cells;
        this.weights = weights;
        this.history = history;
    }

    /** Makes room for all that the encoder and the index have numbered, and starts the words that are new. */
    void admitNewWords() {
        int words = encoder.words.size();
        weights.reserve(cells.end(), words);
        if (words > golds.size() || settings.followsAuthors()) {
            history.reserve(words, encoder.features.size());
        }
        for (int word = golds.size(); word < words; word++) {
            golds.add(word == Vocabulary.DUMMY ? null : Gold.of(lexicon, encoder.words.get(word)));
            firstLearned.add(NOT_YET);
            weights.start(word, golds.get(word) != null, settings);
        }
    }

    /** Keeps the gold cells of a pair's words up to date, and notes those that the pair made learned. */
    void review(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            int word = plan.word(w);
            Gold gold = golds.get(word);
            if (gold != null) {
                gold.locate(word, encoder.features, cells);
                if (firstLearned.getLong(word) == NOT_YET && gold.score(word, weights, settings) > settings.theta()) {
                    firstLearned.set(word, history.time);
                }
            }
        }
    }

    Scorer scorer() {
        return new Scorer(encoder.words, golds, weights, history, settings);
    }

    Memory copy() {
        Encoder names = new Encoder(encoder.words.copy(), encoder.features.copy());
        Memory copy = new Memory(settings, lexicon, names, cells.copy(), weights.copy(), history.copy());
        copy.firstLearned.addAll(firstLearned);
        golds.forEach(gold -> copy.golds.add(gold == null ? null : gold.copy()));
        return copy;
    }
}
