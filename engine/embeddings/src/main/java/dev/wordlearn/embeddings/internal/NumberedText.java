package dev.wordlearn.embeddings.internal;

/** A text as pages of word numbers and markers. Thread-safe until its store is closed. */
public final class NumberedText {
    public static final int END_OF_SENTENCE = -1;
    public static final int STOP_WORD = -2;
    public static final int RARE_WORD = -3;

    private final TokenStore store;

    /** Maps the numbers that forms were given on first sight, which the store holds, to word numbers. */
    private final int[] wordOfForm;

    public NumberedText(TokenStore store, int[] wordOfForm) {
        this.store = store;
        this.wordOfForm = wordOfForm;
    }

    public long pages() {
        return store.pages();
    }

    /** Fills {@code into} with a page's word numbers and markers, without its rare words, and returns how many. */
    public int readPage(long page, int[] into) {
        int length = store.read(page, into);
        int kept = 0;
        for (int i = 0; i < length; i++) {
            int word = wordOfForm[into[i]];
            into[kept] = word;
            kept += word == RARE_WORD ? 0 : 1;
        }
        return kept;
    }
}
