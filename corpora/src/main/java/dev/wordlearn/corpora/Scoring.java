package dev.wordlearn.corpora;

import dev.wordlearn.corpora.internal.lexicons.WordNetLexicon;
import dev.wordlearn.corpora.internal.readers.Utterance;
import dev.wordlearn.corpora.internal.scenes.FeatureOverlap;
import dev.wordlearn.corpora.internal.scenes.SceneMaker;
import dev.wordlearn.corpora.internal.scenes.Weighting;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Meaning;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Referent;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives each utterance of one reading its scene, and so decides whether a score means anything: it does when the
 * scenes and the gold meanings are in the same features. Thread-safe once it is only queried.
 */
final class Scoring {
    final SceneMaker maker;

    private final boolean builtIn;
    private final boolean given;
    private final boolean binary;
    private final FeatureOverlap overlap = new FeatureOverlap();

    /** Words that were said in own scenes with no lexicon to look them up in. */
    private final Set<String> unscoredWords = new HashSet<>();

    private boolean ownScenes;
    private boolean madeScenes;

    Scoring(Lexicon lexicon, Source source) {
        builtIn = lexicon instanceof WordNetLexicon;
        given = !builtIn && !lexicon.equals(Lexicon.EMPTY);
        binary = source.weighting() != Weighting.SCALED;
        Lexicon fallback = switch (Objects.toString(source.text(ReadingOption.FALLBACK), "skip")) {
            case "wordnet" -> Lexicons.wordNet();
            case "name" -> SceneMaker::ownName;
            default -> null;
        };
        maker = new SceneMaker(lexicon, builtIn, source.weighting(), fallback);
    }

    /** Returns null if the utterance needs a scene, and the lexicon lacks one of its words. */
    @Nullable
    Pair pair(Utterance utterance) {
        Pair own = utterance.pair();
        boolean english = utterance.situation().english();
        if (own == null) {
            madeScenes = true;
            return maker.pair(utterance.words(), english);
        }
        ownScenes = true;
        if (binary && own.scene().stream().anyMatch(Referent::isWeighted)) {
            own = Pair.of(
                    own.words(), own.scene().stream().map(Referent::binary).toList());
        }
        if (!given) {
            unscoredWords.addAll(own.words());
            return own;
        }
        for (String word : own.words()) {
            maker.meaning(word, english).map(Meaning::referent).ifPresent(overlap::inLexicon);
        }
        for (Referent referent : own.scene()) {
            overlap.inScene(referent);
        }
        return own;
    }

    boolean isBuiltIn() {
        return builtIn;
    }

    boolean hasMadeScenes() {
        return madeScenes;
    }

    Set<String> words() {
        Set<String> words = maker.words();
        words.addAll(unscoredWords);
        return words;
    }

    /** Tells whether only more input can show if the lexicon fits the scenes. */
    boolean isInDoubt() {
        return ownScenes && given && !overlap.isShared();
    }

    Optional<String> whyUnscored() {
        return ownScenes && !given
                ? Optional.of("the corpus has its own scenes, and no --lexicon gives gold meanings in their features")
                : Optional.empty();
    }

    /** Returns why the lexicon that was given cannot score the scenes, if it cannot. */
    Optional<String> mismatch() {
        return ownScenes && given ? overlap.mismatch() : Optional.empty();
    }

    /** Returns what to score a listener against, which is nothing if a score would mean nothing. */
    Lexicon gold(boolean heardEnglish) {
        if (whyUnscored().isPresent()) {
            return Lexicon.EMPTY;
        }
        return heardEnglish ? maker.lexicon() : maker.foreignLexicon();
    }
}
