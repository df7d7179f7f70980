package dev.wordlearn.corpora;

import dev.wordlearn.InputException;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Learner;
import dev.wordlearn.learner.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Decides where a saved learner goes on in some input, and refuses input in which it would lose its place. Thread-safe
 * while the learner learns no more.
 */
public final class Continuation {
    private static final double SAME_AGE = 1e-9;

    private final Bookmark bookmark;
    private final String snapshot;
    private final Map<String, String> notes;
    private final Learner learner;

    Continuation(Bookmark bookmark, String snapshot, Map<String, String> notes, Learner learner) {
        this.bookmark = bookmark;
        this.snapshot = snapshot;
        this.notes = notes;
        this.learner = learner;
    }

    /** Returns how many pairs of its corpus lie before the place where the learner stopped. */
    public long place() {
        return start() + count();
    }

    /** Returns the recipe that goes on from the place, unless it says itself how many pairs to skip. */
    public Recipe onward(Recipe recipe) {
        if (recipe.isGiven(Selection.SKIP)) {
            return recipe;
        }
        Recipe onward = recipe.with(Selection.SKIP.name(), place());
        // The simulated corpus has no end, so it stops where an unbroken run would have.
        return recipe.corpus().isEmpty() && !recipe.isGiven(Selection.PAIRS)
                ? onward.with(Selection.PAIRS.name(), Recipe.SIMULATED_PAIRS - place() % Recipe.SIMULATED_PAIRS)
                : onward;
    }

    /**
     * Returns what to read, in one pass, to find out where to go on: the pairs that the learner should have heard last,
     * those after them, and, where the corpus may be another, its pairs from the start.
     */
    public List<Selection> selections(Recipe recipe) {
        Selection selection = recipe.selection();
        List<Selection> selections = new ArrayList<>();
        selections.add(selection.withSkip(start()).withPairs(Math.max(1, count())));
        selections.add(onward(recipe).selection());
        if (!recipe.isGiven(Selection.SKIP) && !bookmark.namesCorpusOf(recipe)) {
            selections.add(selection);
        }
        return selections;
    }

    /**
     * Where a resumed learner goes on. Immutable and thread-safe.
     *
     * @param recipe chooses exactly its next pairs
     * @param heard those pairs
     * @param sameInput whether the input holds the very pairs that it heard last
     */
    public record Next(Recipe recipe, Heard heard, boolean sameInput) {}

    /**
     * Chooses among the readings of {@link #selections}, and warns if the learner goes on in input that has changed.
     *
     * @param ageAt the age at each pair that the learner has heard, counted from 1
     * @throws InputException if the corpus is the snapshot's, by name or as an edited copy, but its pairs are no longer
     *     those that were heard
     */
    public Next next(Recipe recipe, List<Heard> read, LongToDoubleFunction ageAt, Consumer<String> warnings) {
        Corpus last = read.get(0).corpus();
        boolean identical = last.fingerprint().equals(notes.get(Bookmark.HASH));
        // The hash of 1.0.0 covers built-in meanings that have changed since, so there the words decide.
        boolean same = identical || (!notes.containsKey(Bookmark.COUNT) && hasHeardOnly(last));
        if (identical
                && !recipe.isGiven(Selection.SKIP)
                && !notes.containsKey(Bookmark.TRAIL)
                && hasOtherAges(read.get(0), ageAt)) {
            throw changed(recipe.source() + ", but the ages up to there are now others");
        }
        if (same || recipe.isGiven(Selection.SKIP)) {
            Recipe onward = onward(recipe);
            if (!identical
                    && bookmark.namesCorpusOf(recipe)
                    && onward.selection().skip() > 0) {
                warnings.accept(snapshot + " heard other pairs or meanings than " + recipe.source()
                        + " now gives up to there, so the result will differ from an unbroken run's");
            }
            return new Next(onward, read.get(1), same);
        }
        if (bookmark.namesCorpusOf(recipe)) {
            throw changed(recipe.source() + ", but the pairs up to there are now others: a file, the lexicon, a filter,"
                    + " the seed or the way of reading has changed");
        }
        Corpus fromStart = read.get(2).corpus();
        if (!recipe.corpus().isEmpty()
                && (bookmark.trail().last(count()).overlaps(Trail.of(last)) || hasHeardPartOf(fromStart))) {
            throw changed(notes.getOrDefault(Bookmark.CORPUS, "its corpus") + ", and " + recipe.source()
                    + " seems to be an edited copy, whose pairs it would hear twice");
        }
        return new Next(recipe, read.get(2), false);
    }

    /** Tells whether speech that the input gives to a child with no snapshot may be this learner's. */
    public boolean mayHaveHeard(Recipe recipe, Corpus speech) {
        return hasHeardPartOf(speech) || (!notes.containsKey(Bookmark.TRAIL) && bookmark.namesCorpusOf(recipe));
    }

    /** Returns the end of a refusal for a snapshot of a release that read some input differently, or else nothing. */
    public String readsDifferently() {
        return notes.containsKey(Bookmark.TRAIL) || !notes.containsKey(Bookmark.HASH)
                ? ""
                : ". If the input is as it was, this release reads its words, ages or children differently: finish the"
                        + " run with wordlearn " + notes.get("version") + ", which saved it, or learn afresh without"
                        + " --resume";
    }

    private InputException changed(String where) {
        return InputException.in(
                snapshot,
                "stopped after pair " + place() + " of " + where + ". Give --skip " + place()
                        + " to go on from there all the same, or --skip 0 to hear it all" + readsDifferently());
    }

    /** Where the trail does not reach back to the start, the order in which words were first heard stands in for it. */
    private boolean hasHeardPartOf(Corpus corpus) {
        Trail trail = bookmark.trail();
        if (trail.overlaps(Trail.of(corpus))) {
            return true;
        }
        List<String> words =
                IntStream.range(0, corpus.wordCount()).mapToObj(corpus::word).toList();
        return trail.size() < learner.pairs() && Trail.ofWords(learner.words()).overlaps(Trail.ofWords(words));
    }

    private boolean hasOtherAges(Heard last, LongToDoubleFunction ageAt) {
        long before = learner.pairs() - last.corpus().size();
        // An age that is unknown on either side differs from none.
        return !notes.containsKey(Bookmark.HEARD_SINGLY)
                && IntStream.range(0, last.corpus().size())
                        .anyMatch(pair ->
                                Math.abs(last.ageMonths(pair) - ageAt.applyAsDouble(before + pair + 1)) > SAME_AGE);
    }

    private boolean hasHeardOnly(Corpus corpus) {
        long[] frequencies = new long[corpus.wordCount()];
        for (int pair = 0; pair < corpus.size(); pair++) {
            for (int word : corpus.wordsOf(pair)) {
                frequencies[word]++;
            }
        }
        return corpus.size() == learner.pairs()
                && corpus.wordCount() == learner.words().size()
                && IntStream.range(0, frequencies.length)
                        .allMatch(word -> learner.frequency(corpus.word(word)) == frequencies[word]);
    }

    private long start() {
        return Long.parseLong(notes.getOrDefault(Selection.SKIP.column(), "0"));
    }

    /** With no count, the latest pairs were all that the learner has heard, or as many as it was allowed. */
    private int count() {
        String most = notes.getOrDefault(Bookmark.COUNT, notes.get(Selection.PAIRS.column()));
        return (int) Math.min(learner.pairs(), most == null ? Integer.MAX_VALUE : Long.parseLong(most));
    }
}
