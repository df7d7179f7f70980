package dev.wordlearn.corpora;

import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Selection;
import java.util.Arrays;
import java.util.List;

/** Applies several selections to one stream of pairs. Not thread-safe. */
final class Selector {
    private final Corpus.Builder[] builders;
    private final Selection.Filter[] filters;

    Selector(List<Selection> selections) {
        builders = new Corpus.Builder[selections.size()];
        filters = new Selection.Filter[builders.length];
        Arrays.setAll(builders, i -> Corpus.builder());
        Arrays.setAll(filters, i -> selections.get(i).filterWithOrigins(builders[i]::add));
    }

    /** Tells whether any selection wants more. */
    boolean offer(Pair pair, int origin) {
        boolean wanted = false;
        for (Selection.Filter filter : filters) {
            wanted |= filter.offer(pair, origin);
        }
        return wanted;
    }

    List<Heard> finish(Lexicon gold, List<Origin> origins) {
        Arrays.stream(filters).forEach(Selection.Filter::finish);
        return Arrays.stream(builders)
                .map(builder -> new Heard(builder.build(gold), origins))
                .toList();
    }
}
