package dev.wordlearn.internal;

/** What the commands say of the heap. Thread-safe. */
public final class Heap {
    private Heap() {}

    /** Words an {@link OutOfMemoryError}, with the way to a larger heap. */
    public static String exhausted() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return "out of memory with a heap of " + megabytes + " MB. Raise it by setting WORDLEARN_OPTS=-Xmx"
                + 4 * megabytes + "m";
    }
}
