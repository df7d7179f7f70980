package dev.wordlearn.learner.internal.encoding;

import it.unimi.dsi.fastutil.HashCommon;

/** Random numbers from a hashed counter: no JDK's generator can change them, and none allocates. Thread-safe. */
public final class Draws {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private Draws() {}

    /** Returns the start of one of a seed's independent streams. */
    public static long stream(long seed, long index) {
        return HashCommon.murmurHash3(HashCommon.murmurHash3(seed) + index);
    }

    /** Returns a stream's nth draw, counted from 1, as a whole number below the bound. */
    public static int below(int bound, long stream, long n) {
        return (int) Math.multiplyHigh(bits(stream, n) >>> 1, 2L * bound);
    }

    /** Returns a stream's nth draw as a number from 0 up to 1. */
    public static double fraction(long stream, long n) {
        return (double) (bits(stream, n) >>> 11) * 0x1p-53;
    }

    private static long bits(long stream, long n) {
        return HashCommon.murmurHash3(stream + n * GOLDEN_GAMMA);
    }
}
