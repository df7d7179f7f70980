package dev.wordlearn.corpora;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.lexicons.WordNetLexicon;
import dev.wordlearn.corpora.internal.readers.Notice;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.NumberedSpeech;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Selection;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Speech and a lexicon, which together make pairs. Where the files give no scenes, an utterance's scene is the gold
 * meaning of each of its words, and an utterance with a word that the lexicon lacks is skipped and counted. A corpus that
 * would so lose over half is refused, until the source has a {@link ReadingOption#FALLBACK}.
 *
 * <p>Where the files give scenes, a lexicon must be in their features, or it is refused. The built-in one is not
 * applied to them: such a corpus has no gold meanings, and so no scores. Nor is it applied to speech that declares no
 * language and of which it knows under half: that is refused. Immutable and thread-safe.
 *
 * @param source the speech
 * @param lexicon the gold meanings
 */
public record Input(Source source, Lexicon lexicon) {
    /** Takes the meanings from WordNet. */
    public static Input of(Source source) {
        return new Input(source, Lexicons.wordNet());
    }

    /** What one pass over the input gave, for one child or for all together. Immutable and thread-safe. */
    public static final class Reading {
        private final String child;
        private final Function<Selection, Heard> select;
        private final List<Selection> selections;
        private final List<Heard> heard;
        private final Tally tally;

        private Reading(String child, Function<Selection, Heard> select, List<Selection> selections, Tally tally) {
            this.child = child;
            this.select = select;
            this.selections = selections;
            this.heard = selections.stream().map(select).toList();
            this.tally = tally;
        }

        /** Returns the child's name, which is empty if the children were not kept apart. */
        public String child() {
            return child;
        }

        /** Returns the pairs of each selection, which may be none. */
        public List<Heard> heard() {
            return heard;
        }

        /** Returns what the whole pass came across. */
        public Tally tally() {
            return tally;
        }

        /** Returns a corpus for each selection. The list holds none: each is made when it is asked for. */
        public List<Corpus> corpora() {
            return new AbstractList<>() {
                @Override
                public Corpus get(int selection) {
                    return heard.get(selection).corpus();
                }

                @Override
                public int size() {
                    return heard.size();
                }
            };
        }

        /** Returns the words that have a gold meaning, of each selection in turn. Noise changes no word, so it is not made. */
        public Stream<String> scoredWords() {
            return withoutNoise(selections).stream()
                    .map(selection -> select.apply(selection).corpus())
                    .flatMap(corpus -> IntStream.range(0, corpus.wordCount())
                            .mapToObj(corpus::word)
                            .filter(word -> corpus.lexicon().meaning(word).isPresent()));
        }

        /** Refuses a reading that has nothing to be scored against, for work that exists to score. */
        public Reading requireScores() {
            tally.whyUnscored().ifPresent(reason -> {
                throw new InputException("nothing can be scored: " + reason);
            });
            return this;
        }

        private boolean takesNothing() {
            return withoutNoise(selections).stream()
                    .allMatch(selection ->
                            select.apply(selection.withPairs(1)).corpus().size() == 0);
        }

        private Reading under(List<Selection> others) {
            return others.equals(selections) ? this : new Reading(child, select, others, tally);
        }
    }

    /** Reads the pairs that a selection takes, and refuses to return none. */
    public Corpus corpus(Selection selection) {
        return read(List.of(selection)).corpora().get(0);
    }

    /** Reads once for several selections, and no further than they need. Refuses if all come out empty. */
    public Reading read(List<Selection> selections) {
        Reading reading = readOrNothing(selections);
        if (reading.takesNothing()) {
            throw noPairs(reading.tally);
        }
        return reading;
    }

    /** Reads as {@link #read} does, but accepts that the selections take nothing. */
    public Reading readOrNothing(List<Selection> selections) {
        return remembered(false, selections, plain -> List.of(readAsFarAs(plain)))
                .get(0);
    }

    private Reading readAsFarAs(List<Selection> selections) {
        Tally tally = new Tally(source, lexicon, Set.of(Notice.SEVERAL_CHILDREN));
        tally.judgeCoverageOf(selections);
        Origins origins = new Origins(tally);
        NumberedSpeech speech = new NumberedSpeech(selections);
        int shortest = selections.stream().mapToInt(Selection::minLength).min().orElse(1);
        int longest = selections.stream().mapToInt(Selection::maxLength).max().orElse(0);
        pass(tally, origins, (pair, origin) -> {
            if (pair.words().size() >= shortest && pair.words().size() <= longest) {
                speech.add(pair, origin);
            }
            // A lexicon that fits the input is not refused for what the first few pairs happen to lack.
            return speech.isWanted() || tally.isInDoubt();
        });
        tally.refuseUnfitLexicon();
        int[] all = IntStream.range(0, speech.size()).toArray();
        return new Reading("", selecting(speech, all, tally.scoring.gold(true), origins.named()), selections, tally);
    }

    /**
     * Reads once, and applies the selections to what each child heard, in order of age. Speech at an unknown age keeps
     * its place. A child from whom the selections take nothing is left out, with a warning in the tally.
     *
     * @return a reading for each child, in the order in which they were first met
     * @throws InputException if the input mentions no child, or one on only some rows of a file, has an age that cannot
     *     be read, or gives no pairs
     */
    public List<Reading> readByChild(List<Selection> selections) {
        return remembered(true, selections, plain -> {
            List<Reading> all = readEachChild(child -> plain, plain);
            Tally tally = all.get(0).tally;
            List<Reading> heard = new ArrayList<>();
            for (Reading reading : all) {
                if (reading.takesNothing()) {
                    tally.note(Notice.NO_PAIRS, reading.child, 0, "");
                } else {
                    heard.add(reading);
                }
            }
            if (heard.isEmpty()) {
                throw noPairs(tally);
            }
            return heard;
        });
    }

    /**
     * Reads as {@link #readByChild} does, but keeps the children from whom nothing is taken.
     *
     * @param selections gives those of a child by its name
     */
    public List<Reading> readEachChild(Function<String, List<Selection>> selections) {
        return readEachChild(selections, List.of(Selection.ALL));
    }

    private List<Reading> readEachChild(Function<String, List<Selection>> ofChild, List<Selection> selections) {
        if (source.isSimulated()) {
            throw new InputException("the simulated corpus has no children; name transcripts with --corpus");
        }
        Tally tally = new Tally(source, lexicon, Set.of(Notice.AGE_FALLS));
        tally.judgeCoverageOf(selections);
        Origins origins = new Origins(tally);
        NumberedSpeech speech = new NumberedSpeech(List.of());
        pass(tally, origins, (pair, origin) -> {
            speech.add(pair, origin);
            return true;
        });

        tally.refuse(Notice.BAD_AGE);
        tally.refuse(Notice.NO_CHILD);
        tally.refuseUnfitLexicon();
        List<Origin> named = origins.named();
        if (named.isEmpty()) {
            throw noPairs(tally);
        }
        if (named.get(0).child().isEmpty()) {
            throw InputException.in(
                    source,
                    "mentions no child; children come from CHAT headers, CoNLL-U comments, or a column named child");
        }
        List<Reading> readings = new ArrayList<>();
        Origins.byChild(speech, named).forEach((child, places) -> {
            List<Selection> own = ofChild.apply(child);
            int reach = own.stream()
                    .mapToInt(selection -> speech.reach(places, selection))
                    .max()
                    .orElse(0);
            boolean english =
                    Arrays.stream(places, 0, reach).anyMatch(place -> origins.isEnglish(speech.origin(place)));
            readings.add(new Reading(child, selecting(speech, places, tally.scoring.gold(english), named), own, tally));
        });
        return readings;
    }

    /** Streams the pairs while the action returns true. A lexicon that does not fit is only warned of. */
    public Tally forEachPair(Predicate<Pair> action) {
        Tally tally = new Tally(source, lexicon, Set.of(Notice.SEVERAL_CHILDREN));
        pass(tally, new Origins(tally), (pair, origin) -> action.test(pair));
        return tally;
    }

    /** Noise changes nothing that a pass counts, so selections that differ only in noise share one. */
    private List<Reading> remembered(
            boolean byChild, List<Selection> selections, Function<List<Selection>, List<Reading>> pass) {
        List<Selection> plain = withoutNoise(selections);
        return source.remembered(List.of(byChild, plain, lexicon), () -> pass.apply(plain)).stream()
                .map(reading -> reading.under(selections))
                .toList();
    }

    private static List<Selection> withoutNoise(List<Selection> selections) {
        return selections.stream().map(Selection::withoutNoise).distinct().toList();
    }

    private Function<Selection, Heard> selecting(
            NumberedSpeech speech, int[] places, Lexicon gold, List<Origin> origins) {
        return selection -> new Heard(
                () -> {
                    try {
                        return speech.select(places, selection, gold);
                    } catch (InputException e) {
                        throw InputException.in(source, String.valueOf(e.getMessage()));
                    }
                },
                origins);
    }

    private interface Sink {
        /** Takes a pair with the number of its origin, and tells whether to go on. */
        boolean accept(Pair pair, int origin);
    }

    private void pass(Tally tally, Origins origins, Sink sink) {
        if (lexicon instanceof WordNetLexicon builtIn && source.threads() > 1) {
            builtIn.unpackAhead();
        }
        tally.read((file, utterance) -> {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("reading was interrupted");
            }
            try {
                Pair pair = tally.pair(file, utterance);
                return pair == null || sink.accept(pair, origins.number(file, utterance));
            } catch (InputException e) {
                throw Tokens.placed(file.name(), utterance.line(), e);
            }
        });
    }

    private InputException noPairs(Tally tally) {
        long usable = tally.chosenUtterances() - tally.count(Notice.NOT_IN_LEXICON);
        String why = usable > 0
                ? "none of its " + usable + " is left after --skip and the length filters"
                : "every utterance has a word that the lexicon lacks, such as " + tally.someMissingWords();
        return InputException.in(source, "gives no pairs: " + why);
    }
}
