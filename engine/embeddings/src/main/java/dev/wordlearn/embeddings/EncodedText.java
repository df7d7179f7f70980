package dev.wordlearn.embeddings;

import static dev.wordlearn.embeddings.internal.NumberedText.END_OF_SENTENCE;
import static dev.wordlearn.embeddings.internal.NumberedText.RARE_WORD;
import static dev.wordlearn.embeddings.internal.NumberedText.STOP_WORD;

import dev.wordlearn.InputException;
import dev.wordlearn.embeddings.internal.Matrix;
import dev.wordlearn.embeddings.internal.NumberedText;
import dev.wordlearn.embeddings.internal.TokenStore;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A text as word numbers, read once and replayed by every method and epoch. It takes four bytes a word, and what does
 * not fit in an eighth of the heap (256 MB at most) goes to a temporary file, which closing deletes. Thread-safe until
 * it is closed.
 */
public final class EncodedText implements AutoCloseable {
    private final TokenStore store;
    private final WordFilter filter;
    private final List<String> words;
    private final long[] counts;
    private final long tokensRead;
    private final NumberedText numbered;

    private EncodedText(Encoder encoder, WordFilter filter) {
        this.filter = filter;
        store = encoder.store;
        tokensRead = encoder.counts.longStream().sum();
        int[] wordOfForm = new int[encoder.forms.size()];
        numbered = new NumberedText(store, wordOfForm);
        UnaryOperator<String> grouping = filter.grouping();
        List<String> groups = encoder.forms.stream().map(grouping).toList();
        Object2LongOpenHashMap<String> groupCounts = new Object2LongOpenHashMap<>(groups.size());
        for (int form = 1; form < wordOfForm.length; form++) {
            if (filter.stops(encoder.forms.get(form))) {
                wordOfForm[form] = STOP_WORD;
            } else {
                groupCounts.addTo(groups.get(form), encoder.counts.getLong(form));
            }
        }
        List<Counted> kept = groupCounts.object2LongEntrySet().stream()
                .filter(entry -> entry.getLongValue() >= filter.minCount())
                .map(entry -> new Counted(entry.getKey(), entry.getLongValue()))
                .sorted(Comparator.comparingLong(Counted::count).reversed().thenComparing(Counted::word))
                .toList();
        if (kept.isEmpty()) {
            throw new InputException(
                    groupCounts.isEmpty()
                            ? "the text has no words" + (tokensRead > 0 ? " but stop words" : "")
                            : "no word occurs " + filter.minCount() + " times; lower the minimum count");
        }
        words = kept.stream().map(Counted::word).toList();
        counts = kept.stream().mapToLong(Counted::count).toArray();
        Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>(words.size());
        words.forEach(word -> numbers.put(word, numbers.size()));
        wordOfForm[0] = END_OF_SENTENCE;
        for (int form = 1; form < wordOfForm.length; form++) {
            if (wordOfForm[form] != STOP_WORD) {
                wordOfForm[form] = numbers.getOrDefault(groups.get(form), RARE_WORD);
            }
        }
    }

    /** Reads the sentences, and refuses a text in which the filter keeps no word. */
    public static EncodedText read(Sentences sentences, WordFilter filter) {
        return read(sentences, filter, Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 8));
    }

    static EncodedText read(Sentences sentences, WordFilter filter, long memoryBytes) {
        Encoder encoder = new Encoder(new TokenStore(memoryBytes));
        try {
            sentences.forEach(encoder::add);
            return new EncodedText(encoder, filter);
        } catch (RuntimeException e) {
            encoder.store.close();
            throw e;
        }
    }

    /** Returns the words that the filter kept, commonest first. */
    public List<String> words() {
        return words;
    }

    /** Returns how many tokens the text has. */
    public long tokensRead() {
        return tokensRead;
    }

    /** Returns how many tokens are neither rare nor stop words. */
    public long tokensKept() {
        return Arrays.stream(counts).sum();
    }

    /** Gives the words their rows. A word is then found under any form that the filter groups with it. */
    WordVectors vectors(Matrix rows) {
        return new WordVectors(words, rows, filter::group);
    }

    long[] counts() {
        return counts;
    }

    NumberedText numbered() {
        return numbered;
    }

    @Override
    public void close() {
        store.close();
    }

    private record Counted(String word, long count) {}

    /** Numbers forms from 1 as they come; 0 ends a sentence. */
    private static final class Encoder {
        final TokenStore store;
        final List<String> forms = new ArrayList<>(List.of(""));
        final LongArrayList counts = LongArrayList.of(0);
        private final Object2IntOpenHashMap<String> numbers = new Object2IntOpenHashMap<>(1 << 12, 0.5f);

        Encoder(TokenStore store) {
            this.store = store;
        }

        void add(List<String> sentence) {
            for (String form : sentence) {
                int number = numbers.getInt(form);
                if (number == 0) {
                    number = forms.size();
                    numbers.put(form, number);
                    forms.add(form);
                    counts.add(0);
                }
                counts.elements()[number]++;
                store.add(number);
            }
            store.add(0);
        }
    }
}
