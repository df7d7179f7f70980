package dev.wordlearn.corpora.internal.scenes;

import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.learner.Referent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds out whether a file's own scenes and a lexicon speak of the same features. Not thread-safe. */
public final class FeatureOverlap {
    private static final int MOST_REMEMBERED = 1 << 16;
    private static final int EXAMPLES = 3;

    private final Side scenes = new Side();
    private final Side gold = new Side();
    private boolean shared;

    private static final class Side {
        final Set<String> features = new LinkedHashSet<>();
        final Set<Referent> seen = new HashSet<>();
    }

    /** Takes a referent of a scene. */
    public void inScene(Referent referent) {
        add(referent, scenes, gold);
    }

    /** Takes the gold meaning of a word that was said in a scene. */
    public void inLexicon(Referent meaning) {
        add(meaning, gold, scenes);
    }

    /** Tells whether any feature is on both sides. */
    public boolean isShared() {
        return shared;
    }

    /** Returns why scores against this lexicon would mean nothing, if they would. */
    public Optional<String> mismatch() {
        Map<String, String> onlyInScenes = new HashMap<>();
        scenes.features.stream()
                .filter(feature -> !gold.features.contains(feature))
                .forEach(feature -> onlyInScenes.putIfAbsent(Tokens.lower(feature), feature));
        for (String feature : gold.features) {
            String respelled = scenes.features.contains(feature) ? null : onlyInScenes.get(Tokens.lower(feature));
            if (respelled != null) {
                return Optional.of("its scenes have the feature '" + respelled + "' where the lexicon has '" + feature
                        + "'; write the features in the same case");
            }
        }
        if (shared) {
            return Optional.empty();
        }
        return Optional.of("its scenes share no feature with the lexicon, so no score would mean anything: the scenes"
                + " have " + examples(scenes) + ", and the lexicon gives its words " + examples(gold)
                + ". Give a lexicon in the scenes' features, or leave it out to learn with no scores");
    }

    private void add(Referent referent, Side side, Side other) {
        if (side.seen.size() == MOST_REMEMBERED) {
            side.seen.clear();
        }
        if (side.seen.add(referent)) {
            for (String feature : referent.features()) {
                shared |= side.features.add(feature) && other.features.contains(feature);
            }
        }
    }

    private static String examples(Side side) {
        return side.features.isEmpty()
                ? "none"
                : side.features.stream().limit(EXAMPLES).collect(Collectors.joining("', '", "'", "'"));
    }
}
