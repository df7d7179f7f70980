package dev.wordlearn.corpora;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.readers.Language;
import dev.wordlearn.corpora.internal.readers.Notice;
import dev.wordlearn.corpora.internal.readers.Place;
import dev.wordlearn.corpora.internal.readers.Utterance;
import dev.wordlearn.internal.TaggedWords;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Selection;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one reading of a source came across, as far as it went. Thread-safe once it is returned. */
public final class Tally {
    private static final int EXAMPLES = 3;
    private static final int LONGEST_DETAIL = 300;

    /** A lexicon is not refused for what fewer utterances than this lack, if the input has more. */
    private static final int UTTERANCES_TO_JUDGE = 200;

    /** The share of the speech above which a role that the default leaves out is named. */
    private static final double NOTABLE_SHARE = 0.1;

    final Scoring scoring;

    private final EnglishCheck english;
    private final Source source;
    private final Set<Notice> irrelevant;
    private final Object2LongOpenHashMap<String> roles = new Object2LongOpenHashMap<>();
    private final long[] counts = new long[Notice.values().length];
    private final Map<Notice, List<String>> places = new EnumMap<>(Notice.class);
    private int files;
    private long utterances;
    private long chosen;
    private long tokens;
    private long withScenes;

    // Of the utterances that the filters leave, where a run must not lose most of them unasked.
    private List<Selection> filters = List.of();
    private long leftByFilters;
    private long lostToLexicon;

    /** Takes the remarks that have no bearing on what this reading is for. */
    Tally(Source source, Lexicon lexicon, Set<Notice> irrelevant) {
        this.source = source;
        this.irrelevant = irrelevant;
        scoring = new Scoring(lexicon, source);
        english = new EnglishCheck(source);
    }

    /**
     * One kind of thing that was skipped or doubted. Immutable and thread-safe.
     *
     * @param key a name for programs, such as {@code not_in_lexicon}
     * @param text a description for people
     * @param count how often it happened
     * @param places the first few, as file:line
     * @param routine whether it happens in any sound corpus, and so is no cause for a warning
     */
    public record Finding(String key, String text, long count, List<String> places, boolean routine) {
        @Override
        public String toString() {
            return count + " " + text
                    + (routine ? "" : " (" + (count > 1 ? "first at " : "") + String.join(", ", places) + ")");
        }
    }

    /** Returns the number of files read. */
    public int files() {
        return files;
    }

    /** Returns the number of utterances, whoever spoke them and whether or not they were skipped. */
    public long utterances() {
        return utterances;
    }

    /** Returns the number of utterances that have words and a chosen speaker. The lexicon plays no part. */
    public long chosenUtterances() {
        return chosen;
    }

    /** Returns the number of tokens in the chosen utterances. */
    public long tokens() {
        return tokens;
    }

    /** Returns the distinct words of the chosen utterances, where they were read with a lexicon. */
    public Set<String> types() {
        return scoring.words();
    }

    /** Tells whether any utterance came with its own scene. */
    public boolean hasOwnScenes() {
        return withScenes > 0;
    }

    /** Returns where the scenes came from. If any came from a file, that is the answer. */
    public SceneSource scenes() {
        return hasOwnScenes() ? SceneSource.FILE : SceneSource.LEXICON;
    }

    /** Returns why the corpora of this reading have no gold meanings, and so no scores, if they have none. */
    public Optional<String> whyUnscored() {
        return scoring.whyUnscored();
    }

    /**
     * Returns the input's lexicon as it applies to this speech: the built-in one knows only English.
     *
     * @throws InputException if that is the lexicon, and it knows under half of the speech that declares no language
     */
    public Lexicon lexicon() {
        refuseUnlessEnglish();
        return scoring.maker.lexicon();
    }

    /** Returns the utterances in each role, the commonest first. It is empty for formats with no roles. */
    public Map<String, Long> byRole() {
        return commonestFirst(roles);
    }

    /**
     * Returns how often each word that the lexicon lacks occurs, the commonest first. The built-in lexicon lacks a word
     * to which it can give only its own name.
     */
    public Map<String, Long> missingWords() {
        return commonestFirst(scoring.maker.unknownWords());
    }

    /** Returns everything that was skipped or doubted. */
    public List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        places.forEach((notice, where) -> findings.add(new Finding(
                notice.key(), notice.text, count(notice), List.copyOf(where), notice.kind == Notice.Kind.ROUTINE)));
        return findings;
    }

    /** Returns the count of each finding by its key, as a result records them. */
    public Map<String, Long> skipped() {
        Map<String, Long> skipped = new LinkedHashMap<>();
        findings().forEach(finding -> skipped.put(finding.key(), finding.count()));
        return skipped;
    }

    /** Returns what to tell the user: the findings that are not routine, and what bears on the scores. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        findings().stream().filter(finding -> !finding.routine()).forEach(finding -> warnings.add(finding.toString()));
        warnings.addAll(doubts());
        return warnings;
    }

    /** Returns the {@link #warnings} that are about the input as a whole, and so are no findings. */
    public List<String> doubts() {
        List<String> doubts = new ArrayList<>();
        byRole().forEach((role, count) -> {
            if (count >= NOTABLE_SHARE * utterances && source.roles().leaveOutByDefault(role)) {
                doubts.add(String.format(
                        Locale.ROOT,
                        "the role %s has %.0f%% of the utterances, and is left out because it tells no age;"
                                + " --roles adults,%1$s hears it",
                        role,
                        100.0 * count / utterances));
            }
        });
        if (hasOwnScenes() && scoring.hasMadeScenes()) {
            doubts.add("only " + withScenes + " of " + chosen
                    + " utterances have their own scenes; those of the rest come from the lexicon");
        }
        Set<String> types = types();
        List<String> twice = types.stream()
                .filter(word -> !TaggedWords.tag(word).isEmpty() && types.contains(TaggedWords.untagged(word)))
                .sorted()
                .toList();
        if (!twice.isEmpty()) {
            doubts.add(twice.size() + " words occur both with a tag and without, such as " + twice.get(0)
                    + ", and count as two words each");
        }
        english.doubt().ifPresent(doubts::add);
        whyUnscored().ifPresent(reason -> doubts.add("no word is scored: " + reason));
        scoring.mismatch().ifPresent(problem -> doubts.add(source + ": " + problem));
        boolean heardAllTheSame = hasOwnScenes() || (!scoring.isBuiltIn() && count(Notice.NOT_IN_LEXICON) == 0);
        if (heardAllTheSame && whyUnscored().isEmpty() && !missingWords().isEmpty()) {
            doubts.add(missingWords().size() + " words are not in the lexicon, so they are learned but not scored");
        }
        return doubts;
    }

    @SuppressWarnings("EnumOrdinal") // only as an index in memory
    long count(Notice notice) {
        return counts[notice.ordinal()];
    }

    /** Counts all that the source gives, and passes on the chosen utterances while the sink wants more. */
    void read(BiPredicate<Place, Utterance> sink) {
        files = source.read(name -> note(Notice.OTHER_FILE, name, 0, ""), (file, utterance) -> {
            count(file.name(), utterance);
            return utterance.notice() != null || sink.test(file, utterance);
        });
        if (chosen == 0) {
            throw InputException.in(source, "has no utterances to read" + whyNone());
        }
    }

    private String whyNone() {
        if (utterances > 0 && count(Notice.OTHER_ROLE) == utterances) {
            return ": --roles is " + source.roles() + ", and its roles are "
                    + (roles.isEmpty() ? "not given" : String.join(", ", byRole().keySet()));
        }
        return findings().stream().map(finding -> "; " + finding).collect(Collectors.joining());
    }

    private void count(String file, Utterance utterance) {
        Notice notice = utterance.notice();
        if (notice == null) {
            chosen++;
            tokens += utterance.words().size();
            withScenes += utterance.pair() == null ? 0 : 1;
        } else {
            note(notice, file, utterance.line(), utterance.detail());
        }
        if (notice == null || notice.kind != Notice.Kind.REMARK) {
            utterances++;
            if (!utterance.situation().role().isEmpty()) {
                roles.addTo(utterance.situation().role(), 1);
            }
        }
    }

    /** Gives a chosen utterance its scene, or returns null and counts it. */
    @Nullable
    Pair pair(Place file, Utterance utterance) {
        long known = scoring.maker.tokensBeyondName();
        Pair pair = scoring.pair(utterance);
        if (utterance.situation().language() == Language.UNDECLARED
                && utterance.pair() == null
                && scoring.isBuiltIn()) {
            english.add(
                    file.name(),
                    scoring.maker.tokensBeyondName() - known,
                    utterance.words().size());
        }
        for (int i = 0; i < filters.size(); i++) {
            if (filters.get(i).admits(utterance.words())) {
                leftByFilters++;
                lostToLexicon += pair == null ? 1 : 0;
                break;
            }
        }
        if (pair == null) {
            note(Notice.NOT_IN_LEXICON, file.name(), utterance.line(), "");
        } else if (!utterance.situation().english() && utterance.pair() == null && scoring.isBuiltIn()) {
            note(Notice.NOT_ENGLISH, file.name(), utterance.line(), "");
        }
        return pair;
    }

    @SuppressWarnings("EnumOrdinal")
    void note(Notice notice, String file, long line, String detail) {
        if (notice.kind == Notice.Kind.REMARK && irrelevant.contains(notice)) {
            return;
        }
        if (counts[notice.ordinal()]++ < EXAMPLES) {
            String shown = detail.length() > LONGEST_DETAIL ? detail.substring(0, LONGEST_DETAIL) + "..." : detail;
            places.computeIfAbsent(notice, key -> new ArrayList<>())
                    .add(file + (line == 0 ? "" : ":" + line) + (shown.isEmpty() ? "" : ": '" + shown + "'"));
        }
    }

    /** Has {@link #refuseUnfitLexicon} count what these selections leave, unless the user has chosen a fallback. */
    void judgeCoverageOf(List<Selection> selections) {
        filters = scoring.isBuiltIn() || source.text(ReadingOption.FALLBACK) != null ? List.of() : selections;
    }

    /** Tells whether more input could clear a doubt about the lexicon. */
    boolean isInDoubt() {
        return scoring.isInDoubt()
                || english.needsMore()
                || (2 * lostToLexicon > leftByFilters && leftByFilters < UTTERANCES_TO_JUDGE);
    }

    void refuseUnfitLexicon() {
        refuseUnlessEnglish();
        scoring.mismatch().ifPresent(problem -> {
            throw InputException.in(source, problem);
        });
        if (2 * lostToLexicon > leftByFilters) {
            throw InputException.in(
                    source,
                    String.format(
                            Locale.ROOT,
                            "%,d of %,d utterances would be skipped for a word that the lexicon lacks, such as %s."
                                    + " Give --fallback wordnet or --fallback name to hear such words without scoring"
                                    + " them, or --fallback skip to skip those utterances",
                            lostToLexicon,
                            leftByFilters,
                            someMissingWords()));
        }
    }

    String someMissingWords() {
        return missingWords().keySet().stream().limit(5).collect(Collectors.joining(", "));
    }

    private void refuseUnlessEnglish() {
        english.doubt().ifPresent(problem -> {
            throw new InputException(problem);
        });
    }

    /** Turns a remark into a refusal, for work that depends on what it doubts. */
    void refuse(Notice notice) {
        List<String> where = places.get(notice);
        if (where != null) {
            throw InputException.in(where.get(0), notice.text.substring(notice.text.indexOf(": ") + 2));
        }
    }

    static Map<String, Long> commonestFirst(Map<String, Long> counts) {
        Map<String, Long> sorted = new LinkedHashMap<>();
        counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .forEach(entry -> sorted.put(entry.getKey(), entry.getValue()));
        return sorted;
    }
}
