package dev.wordlearn.learner.internal.encoding;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongArrays;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The referents that each word has occurred with. They are numbered by first appearance, so nearly every meeting is with
 * a low number. Those take a bit each, and the rest are hashed. Not thread-safe, except that any number of threads may
 * read one that none is changing.
 */
public final class Company {
    private static final int LONGS_PER_WORD = 32;
    private static final int COMMON = LONGS_PER_WORD * Long.SIZE;

    private long[] common = {};
    private @Nullable IntOpenHashSet[] rare = {};

    public static Company of(EncodedCorpus corpus) {
        Company company = new Company();
        EncodedPair pair = new EncodedPair();
        for (int index = 0; index < corpus.size(); index++) {
            corpus.read(index, pair);
            company.add(pair);
        }
        return company;
    }

    public void add(EncodedPair pair) {
        for (int w = 0; w < pair.wordCount; w++) {
            add(pair.words[w], pair.referents, pair.referentCount);
        }
    }

    public void add(int word, int[] referents, int count) {
        if (word >= rare.length) {
            rare = ObjectArrays.grow(rare, word + 1);
            common = LongArrays.ensureCapacity(common, rare.length * LONGS_PER_WORD);
        }
        for (int r = 0; r < count; r++) {
            int referent = referents[r];
            if (referent < COMMON) {
                common[word * LONGS_PER_WORD + (referent >> 6)] |= 1L << referent;
            } else {
                IntOpenHashSet own = rare[word];
                if (own == null) {
                    own = new IntOpenHashSet(2);
                    rare[word] = own;
                }
                own.add(referent);
            }
        }
    }

    /** Returns a word's referents in rising order. */
    public int[] of(int word) {
        if (word >= rare.length) {
            return new int[0];
        }
        IntOpenHashSet own = rare[word];
        IntArrayList met = new IntArrayList();
        for (int part = 0; part < LONGS_PER_WORD; part++) {
            for (long bits = common[word * LONGS_PER_WORD + part]; bits != 0; bits &= bits - 1) {
                met.add(part * Long.SIZE + Long.numberOfTrailingZeros(bits));
            }
        }
        if (own != null) {
            met.addAll(own);
            Arrays.sort(met.elements(), met.size() - own.size(), met.size());
        }
        return met.toIntArray();
    }

    public Company copy() {
        Company copy = new Company();
        copy.common = common.clone();
        copy.rare = rare.clone();
        for (int word = 0; word < rare.length; word++) {
            IntOpenHashSet own = rare[word];
            copy.rare[word] = own == null ? null : own.clone();
        }
        return copy;
    }
}
