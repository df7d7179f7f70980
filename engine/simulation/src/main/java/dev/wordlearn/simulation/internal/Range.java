package dev.wordlearn.simulation.internal;

/** The runs from one index up to another. */
record Range(long from, long to) {
    long size() {
        return to - from;
    }
}
