package dev.wordlearn.reports.study;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.Continuation;
import dev.wordlearn.corpora.Input;
import dev.wordlearn.corpora.Lexicons;
import dev.wordlearn.corpora.Recipe;
import dev.wordlearn.corpora.SceneSource;
import dev.wordlearn.corpora.Tally;
import dev.wordlearn.internal.TaggedWords;
import dev.wordlearn.internal.files.Spellings;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Learner;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Plugins;
import dev.wordlearn.learner.Selection;
import dev.wordlearn.learner.WordScore;
import dev.wordlearn.simulation.development.Hearing;
import dev.wordlearn.simulation.development.Lesson;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds each saved learner's next pairs, and refuses input that would not go on from what it knows. */
final class Resumption {
    private static final String TAG_ALIKE = "write tags in both or in neither";

    private final Snapshots snapshots;
    private final Saved first;
    private final Recipe recipe;
    private final Consumer<String> warn;
    private boolean anyAtItsPlace;

    Resumption(Snapshots snapshots, Recipe recipe, Consumer<String> warn) {
        this.snapshots = snapshots;
        this.recipe = recipe;
        this.warn = warn;
        first = snapshots.all().get(0);
    }

    Enrolment read() {
        Input input = first.bookmark().continuation().onward(recipe).input(warn);
        List<Input.Reading> readings = snapshots.areOfChildren()
                ? input.readEachChild(this::selections)
                : List.of(input.readOrNothing(selections("")));
        Tally tally = readings.get(0).tally();
        checkLexicon(tally);
        checkPlugin();
        Set<String> present = readings.stream().map(Input.Reading::child).collect(Collectors.toSet());
        List<Saved> absent = snapshots.all().stream()
                .filter(saved -> !present.contains(saved.child()))
                .toList();
        List<Pupil> pupils = new ArrayList<>();
        for (Input.Reading reading : readings) {
            Optional<Saved> saved = snapshots.of(reading.child());
            if (saved.isPresent()) {
                pupils.add(goingOn(saved.get(), reading));
            } else if (reading.corpora().stream().anyMatch(corpus -> corpus.size() > 0)) {
                absent.forEach(gone -> checkNotRenamed(gone, reading));
                warn.accept(reading.child() + " has no snapshot, and so gets a new learner");
                pupils.add(Pupil.starting(reading, recipe, snapshots.settings()));
            }
        }
        if (pupils.stream().allMatch(pupil -> pupil.corpus().size() == 0)) {
            if (!anyAtItsPlace) {
                throw InputException.in(
                        input.source(),
                        "gives no pairs" + (snapshots.areOfChildren() ? " for " + first.child() : "")
                                + " after --skip and the filters"
                                + (absent.isEmpty()
                                        ? ""
                                        : first.bookmark().continuation().readsDifferently()));
            }
            warn.accept("no pair of " + input.source() + " is left to hear; --skip 0 hears it again");
        }
        for (Saved saved : absent) {
            warn.accept("the input has no speech for " + saved.child() + ", whose learner stays as it was");
            Corpus none = Corpus.of(List.of(), tally.lexicon());
            Lesson lesson =
                    Lesson.of(saved.learner(), Hearing.of(saved.child(), none, saved.timeline()), saved.recording());
            pupils.add(new Pupil(lesson, recipe, Optional.empty(), Optional.of(saved)));
        }
        return new Enrolment(pupils, tally);
    }

    /** A folder stands for all the children, and so takes in new ones. One child's snapshot goes on alone. */
    private List<Selection> selections(String child) {
        return snapshots
                .of(child)
                .map(saved -> saved.bookmark().continuation().selections(recipe))
                .orElse(snapshots.isFolder() ? List.of(recipe.selection()) : List.of());
    }

    private Pupil goingOn(Saved saved, Input.Reading reading) {
        Continuation continuation = saved.bookmark().continuation();
        Continuation.Next next = continuation.next(recipe, reading.heard(), saved.timeline()::at, warn);
        Corpus corpus = next.heard().corpus();
        if (next.sameInput()) {
            anyAtItsPlace |= next.recipe().selection().skip() == continuation.place();
        } else {
            checkTags(saved, corpus);
            checkSpellings(saved, corpus);
        }
        Lexicon whole = reading.tally().lexicon();
        Learner learner = saved.learner()
                .withLexicon(word -> corpus.lexicon().meaning(word).or(() -> whole.meaning(word)));
        Lesson lesson =
                Lesson.of(learner, Pupil.hearing(saved.child(), next.heard(), saved.timeline()), saved.recording());
        return new Pupil(lesson, next.recipe(), Optional.of(next.heard()), Optional.of(saved));
    }

    /** Otherwise one child would count twice: as it was saved, and again from the start under its new name. */
    private void checkNotRenamed(Saved gone, Input.Reading newcomer) {
        if (gone.bookmark()
                .continuation()
                .mayHaveHeard(recipe, newcomer.corpora().get(0))) {
            throw InputException.in(
                    gone.file(),
                    "is the learner of " + gone.child() + ", whose speech the input now seems to give to "
                            + newcomer.child() + ". Give the child that name again, or move this snapshot out of its"
                            + " folder to learn the speech afresh"
                            + gone.bookmark().continuation().readsDifferently());
        }
    }

    /** WordNet is the default for a new learner, but a saved one gets it only if that is what it had. */
    private void checkLexicon(Tally tally) {
        Optional<String> before = first.bookmark().lexicon();
        List<WordScore> scored = first.learner().scores().byWord();
        if (before.isPresent() && !scored.isEmpty() && !first.bookmark().namesLexiconOf(recipe)) {
            warn.accept("the snapshot was made with the lexicon " + before.get() + ", and this run uses "
                    + recipe.facts().get("lexicon") + "; words keep the gold meanings that they were saved with");
        }
        if (recipe.lexiconFile().isPresent()) {
            return;
        }
        if (scored.isEmpty() && tally.scenes() != SceneSource.FILE) {
            throw InputException.in(
                    first.file(),
                    "learned from scenes that were not WordNet's, and this corpus has none of its own; give --lexicon"
                            + " or --scene-column");
        }
        if (before.isEmpty()
                && 2 * scored.stream().filter(this::hasWordNetMeaning).count() < scored.size()) {
            throw InputException.in(first.file(), "does not say where its lexicon is; name it with --lexicon");
        }
    }

    private void checkPlugin() {
        String before = first.notes().get(Saved.PLUGIN);
        Plugins.origin(snapshots.settings().name())
                .filter(origin -> before != null && !origin.sha256().equals(before))
                .ifPresent(origin -> warn.accept(origin.jar() + " has changed since the snapshot was made with it"));
    }

    private boolean hasWordNetMeaning(WordScore word) {
        return first.learner()
                .goldMeaning(word.word())
                .equals(Lexicons.wordNet().meaning(word.word()));
    }

    /** A table's word has its first spelling there, which need not be the one that the learner knows. */
    private void checkSpellings(Saved saved, Corpus corpus) {
        Set<String> known = new LinkedHashSet<>(saved.learner().words());
        Spellings spellings = new Spellings();
        known.forEach(spellings::of);
        IntStream.range(0, corpus.wordCount())
                .mapToObj(corpus::word)
                .filter(word -> !known.contains(word) && known.contains(spellings.of(word)))
                .findFirst()
                .filter(word -> recipe.source().files().stream().anyMatch(Lexicons::isTable))
                .ifPresent(word -> {
                    throw mismatch(saved, spellings.of(word), word, "spell it alike in both");
                });
    }

    /** Otherwise {@code ball} and {@code ball:N} would be learned as two words. */
    private static void checkTags(Saved saved, Corpus corpus) {
        Set<String> known = new LinkedHashSet<>(saved.learner().words());
        Set<String> coming = new LinkedHashSet<>(
                IntStream.range(0, corpus.wordCount()).mapToObj(corpus::word).toList());
        taggedOnlyIn(coming, known).ifPresent(word -> {
            throw mismatch(saved, TaggedWords.untagged(word), word, TAG_ALIKE);
        });
        taggedOnlyIn(known, coming).ifPresent(word -> {
            throw mismatch(saved, word, TaggedWords.untagged(word), TAG_ALIKE);
        });
    }

    /** Finds a word that one side has only with its tag, and the other only without. */
    private static Optional<String> taggedOnlyIn(Set<String> one, Set<String> other) {
        return one.stream()
                .filter(word -> !other.contains(word))
                .filter(word -> other.contains(TaggedWords.untagged(word)) && !one.contains(TaggedWords.untagged(word)))
                .findFirst();
    }

    private static InputException mismatch(Saved saved, String known, String coming, String wayOut) {
        return InputException.in(
                saved.file(),
                "knows '" + known + "' where the corpus has '" + coming + "', and would learn it afresh as a second"
                        + " word; " + wayOut);
    }
}
