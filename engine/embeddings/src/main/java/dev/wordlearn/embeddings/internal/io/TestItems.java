package dev.wordlearn.embeddings.internal.io;

import java.util.List;

/** What a test set asks: analogies, or else the likeness of pairs. Immutable and thread-safe. */
public record TestItems(boolean analogies, List<Item> items) {
    /** Two words and a rating, or four words and a section. */
    public record Item(List<String> words, double rating, String section) {}
}
