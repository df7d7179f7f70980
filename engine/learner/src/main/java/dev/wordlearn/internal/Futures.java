package dev.wordlearn.internal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Results from other threads. Thread-safe. */
public final class Futures {
    private Futures() {}

    /** Waits for a result, and throws the other thread's failure as it was thrown there. */
    public static <T> T await(CompletableFuture<T> coming) {
        try {
            return coming.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
