package dev.wordlearn.embeddings.internal.word2vec;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Draws words in proportion to their counts to the power 0.75, by Walker's alias method: one look-up in a table of
 * eight bytes a word. Immutable. Thread-safe.
 */
public final class NoiseSampler {
    /** The high half is the chance, out of 2^31, of the slot's own word; the low half is the other word. */
    private final long[] slots;

    public NoiseSampler(long[] counts) {
        double[] mass = Arrays.stream(counts)
                .mapToDouble(count -> StrictMath.pow((double) count, 0.75))
                .toArray();
        double scale = mass.length / Arrays.stream(mass).sum();
        slots = new long[mass.length];
        IntArrayList light = new IntArrayList();
        IntArrayList heavy = new IntArrayList();
        for (int word = 0; word < mass.length; word++) {
            mass[word] *= scale;
            slots[word] = word;
            (mass[word] < 1 ? light : heavy).add(word);
        }
        while (!light.isEmpty() && !heavy.isEmpty()) {
            int own = light.popInt();
            int other = heavy.popInt();
            slots[own] = ((long) (mass[own] * 0x1p31) << 32) | other;
            mass[other] -= 1 - mass[own];
            (mass[other] < 1 ? light : heavy).add(other);
        }
    }

    /** Turns 64 random bits into a word. It selects by mask, since a branch here could not be predicted. */
    public int draw(long random) {
        int own = (int) (((random >>> 32) * slots.length) >>> 32);
        long slot = slots[own];
        int ownMask = (((int) random >>> 1) - (int) (slot >>> 32)) >> 31;
        return (own & ownMask) | ((int) slot & ~ownMask);
    }
}
