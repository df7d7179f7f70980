package dev.wordlearn.corpora;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.readers.Utterance;
import dev.wordlearn.corpora.internal.readers.Utterance.Notice;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Meaning;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Referent;
import dev.wordlearn.learner.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Speech and a lexicon, which together make pairs. Where the files give no scenes, an utterance's scene is the gold
 * meaning of each of its words, and an utterance with a word that the lexicon lacks is skipped and counted. Immutable
 * and thread-safe.
 *
 * @param source the speech
 * @param lexicon the gold meanings
 */
public record Input(Source source, Lexicon lexicon) {
    /** Takes the meanings from WordNet. */
    public static Input of(Source source) {
        return new Input(source, Lexicons.wordNet());
    }

    /**
     * The result of one pass over the input. Immutable and thread-safe.
     *
     * @param corpora a corpus for each selection, which may be empty
     * @param tally what the pass came across
     */
    public record Reading(List<Corpus> corpora, Tally tally) {}

    /** Reads the pairs that a selection takes, and refuses to return none. */
    public Corpus corpus(Selection selection) {
        return read(List.of(selection)).corpora().get(0);
    }

    /** Reads once for several selections, and no further than they need. Refuses if all come out empty. */
    public Reading read(List<Selection> selections) {
        List<Corpus.Builder> builders = new ArrayList<>();
        List<Selection.Filter> filters = new ArrayList<>();
        for (Selection selection : selections) {
            Corpus.Builder builder = Corpus.builder();
            builders.add(builder);
            filters.add(selection.filter(builder::add));
        }
        Tally tally = forEachPair(pair -> {
            boolean wanted = false;
            for (Selection.Filter filter : filters) {
                wanted |= filter.offer(pair);
            }
            return wanted;
        });
        filters.forEach(Selection.Filter::finish);
        List<Corpus> corpora =
                builders.stream().map(builder -> builder.build(lexicon)).toList();
        if (corpora.stream().allMatch(corpus -> corpus.size() == 0)) {
            throw InputException.in(source, "gives no pairs: " + whyNone(tally));
        }
        return new Reading(corpora, tally);
    }

    /** Streams the pairs while the action returns true. */
    public Tally forEachPair(Predicate<Pair> action) {
        Tally tally = new Tally();
        source.read(
                tally,
                (file, utterance) -> Tokens.at(file, utterance.line(), () -> {
                    Pair pair = pair(utterance, tally);
                    if (pair == null) {
                        tally.note(Notice.NOT_IN_LEXICON, file, utterance.line());
                    }
                    return pair == null || action.test(pair);
                }));
        return tally;
    }

    private @Nullable Pair pair(Utterance utterance, Tally tally) {
        List<Referent> scene = new ArrayList<>();
        for (String word : utterance.words()) {
            Optional<Meaning> meaning = tally.meanings.computeIfAbsent(word, lexicon::meaning);
            if (meaning.isPresent()) {
                scene.add(meaning.get().referent());
            } else {
                tally.miss(word);
            }
        }
        if (utterance.pair() != null) {
            return utterance.pair();
        }
        return scene.size() == utterance.words().size() ? Pair.of(utterance.words(), scene) : null;
    }

    private static String whyNone(Tally tally) {
        long usable = tally.chosenUtterances() - tally.count(Notice.NOT_IN_LEXICON);
        return usable > 0
                ? "none of its " + usable + " is left after --skip and the length filters"
                : "every utterance has a word that the lexicon lacks, such as "
                        + tally.missingWords().keySet().stream().limit(5).collect(Collectors.joining(", "));
    }
}
