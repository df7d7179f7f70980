package dev.wordlearn.learner;

import dev.wordlearn.InputException;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a scene: a set of semantic features. Two referents with the same features are equal, in whatever order
 * the features were given. Immutable and thread-safe.
 */
public final class Referent {
    private final List<String> features;
    private final int hash;

    /** Kept here, since every pair counts its features and the list is a cache miss away. */
    final int size;

    private Referent(List<String> features) {
        this.features = features;
        this.hash = features.hashCode();
        this.size = features.size();
    }

    /** Makes a referent of at least one feature. A repeated feature counts once. */
    public static Referent of(String... features) {
        return of(List.of(features));
    }

    /** Makes a referent of at least one feature. A repeated feature counts once. */
    public static Referent of(Collection<String> features) {
        List<String> distinct = features.stream().sorted().distinct().toList();
        if (distinct.isEmpty()) {
            throw new InputException("a referent needs at least one feature");
        }
        Limits.check(distinct.size(), Limits.FEATURES_PER_SCENE, "features in a referent");
        return new Referent(distinct);
    }

    /** Returns the features, sorted. */
    public List<String> features() {
        return features;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Referent that && hash == that.hash && features.equals(that.features));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "{" + String.join(", ", features) + "}";
    }
}
