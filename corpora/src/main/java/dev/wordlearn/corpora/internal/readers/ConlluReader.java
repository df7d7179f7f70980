package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.Limits;
import dev.wordlearn.corpora.internal.readers.Situations.Fact;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.Cell;
import dev.wordlearn.internal.files.LineReader;
import dev.wordlearn.internal.files.TableReader;
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the format {@code conllu}, and CoNLL-U Plus by its first line. Not thread-safe. */
public final class ConlluReader implements UtteranceReader {
    private static final Pattern ID = Pattern.compile("(\\d{1,6})(?:([-.])(\\d{1,6}))?");
    private static final Pattern COMMENT = Pattern.compile("#([^=:]{1,40})(?:[=:](.*))?");

    /** Universal Dependencies names a treebank's files by their language: de_gsd-ud-train.conllu. */
    private static final Pattern TREEBANK = Pattern.compile("(?:^|[/\\\\])([a-z]{2,3})_[a-z0-9]+-ud-[^/\\\\]+$");

    private static final List<String> COLUMNS =
            List.of("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC");

    /** With room for punctuation and written tokens beside the words. */
    private static final int MOST_ROWS = 4 * Limits.WORDS_PER_UTTERANCE;

    private static final int SENTENCES_PEEKED = 20;

    private static final Map<String, Fact> FACTS = factsByKey();
    private static final Set<Fact> OF_SENTENCE_ALONE = Set.of(Fact.SPEAKER, Fact.ROLE);

    private final LineReader lines;
    private final ReaderOptions options;
    private final Queue<Utterance> ready = new ArrayDeque<>();
    private final TagCount tags = new TagCount();
    private final Map<Fact, String> ofSentence = new EnumMap<>(Fact.class);
    private final Map<Fact, String> ofDocument = new EnumMap<>(Fact.class);
    private final Situations situations;
    private List<String> columns = COLUMNS;
    private String language;
    private boolean newDocument;

    public ConlluReader(LineReader lines, ReaderOptions options) {
        this.lines = lines;
        this.options = options;
        Matcher treebank = TREEBANK.matcher(lines.name());
        language = treebank.find() ? treebank.group(1) : "";
        situations = new Situations(lines.name(), options, ready);
    }

    /** In the treebanks made from CHILDES, speaker_age is the child's whoever speaks. */
    private static Map<String, Fact> factsByKey() {
        Map<String, Fact> facts = new HashMap<>(Map.of("role", Fact.ROLE, TableReader.key("speaker_age"), Fact.AGE));
        for (Fact fact : Fact.values()) {
            for (String name : fact.names.split("\\|", -1)) {
                facts.put(TableReader.key(name), fact);
            }
        }
        return facts;
    }

    @Override
    public @Nullable Utterance next() {
        if (ready.isEmpty()) {
            readSentence();
        }
        return ready.poll();
    }

    /** A file that mixes ages is no one transcript, and has no age. */
    @Override
    public double peekAge() {
        Double age = null;
        for (int count = 0; count < SENTENCES_PEEKED; count++) {
            Utterance sentence = next();
            if (sentence != null && !saysNothing(sentence.situation())) {
                if (age != null && !age.equals(sentence.situation().ageMonths())) {
                    return Double.NaN;
                }
                age = sentence.situation().ageMonths();
            }
        }
        return age == null ? Double.NaN : age;
    }

    @Override
    public boolean hasPresumedAges() {
        return situations.hasPresumedAges();
    }

    private static boolean saysNothing(Situation situation) {
        return situation.equals(Situation.of(situation.language()));
    }

    private void readSentence() {
        ConlluSentence sentence = new ConlluSentence();
        long first = 0;
        long badRow = 0;
        while (lines.next()) {
            String text = lines.text().stripLeading();
            if (text.isEmpty() && first != 0) {
                break;
            } else if (text.startsWith("#")) {
                readComment(text);
            } else if (!text.isEmpty()) {
                if (first == 0 && text.indexOf('\t') < 0 && !Character.isDigit(text.charAt(0))) {
                    ready.add(Utterance.remark(lines.number(), Notice.STRAY_LINE));
                    return;
                }
                first = first == 0 ? lines.number() : first;
                badRow = badRow != 0 || readRow(text.stripTrailing().split("\t", -1), sentence)
                        ? badRow
                        : lines.number();
            }
        }
        if (first == 0) {
            tags.finish(ready);
            situations.finish();
            return;
        }
        Situation situation = situation(first);
        if (!options.roles().test(situation.role())) {
            ready.add(Utterance.skipped(first, situation, Notice.OTHER_ROLE));
        } else if (badRow != 0) {
            ready.add(Utterance.skipped(badRow, situation, Notice.BAD_ROW));
        } else {
            List<String> words = options.spoken() ? sentence.spoken() : sentence.lemmas(situation.english(), tags);
            ready.add(
                    words == null
                            ? Utterance.skipped(first, situation, Notice.NO_LEMMA)
                            : Utterance.of(first, situation, words));
            tags.check(ready);
        }
    }

    private void readComment(String text) {
        Matcher parts = COMMENT.matcher(text);
        if (!parts.matches()) {
            return;
        }
        String key = TableReader.key(parts.group(1));
        String value = parts.group(2) == null ? "" : Cell.trimmed(parts.group(2));
        Fact fact = FACTS.get(key);
        if (fact == Fact.LANGUAGE) {
            language = value.isEmpty() ? language : value;
        } else if (fact != null) {
            ofSentence.put(fact, value);
        } else if (key.equals("global.columns")) {
            readColumns(value);
        }
        newDocument |= key.equals("newdoc") || key.equals("newdocid");
    }

    private void readColumns(String names) {
        columns = Tokens.split(names.toUpperCase(Locale.ROOT));
        for (String needed : options.spoken() ? List.of("FORM") : List.of("FORM", "LEMMA", "UPOS")) {
            if (!columns.contains(needed)) {
                throw lines.error("global.columns names no " + needed + " column"
                        + (needed.equals("FORM") ? "" : "; --words spoken needs none"));
            }
        }
    }

    /** The child, age and corpus that are given with a new document hold for its sentences that give none. */
    private Situation situation(long line) {
        if (newDocument) {
            newDocument = false;
            ofDocument.clear();
            ofDocument.putAll(ofSentence);
            ofDocument.keySet().removeAll(OF_SENTENCE_ALONE);
        }
        ofSentence.put(Fact.LANGUAGE, language);
        Situation situation =
                situations.read(fact -> ofSentence.getOrDefault(fact, ofDocument.getOrDefault(fact, "")), line);
        if (situation.role().isEmpty() && !situation.speaker().isEmpty()) {
            ready.add(Utterance.remark(line, Notice.NO_ROLE, situation.speaker()));
        }
        ofSentence.clear();
        return situation;
    }

    /** Tells whether the row is sound. An id such as 5.1 is an empty node, which is not said. */
    private boolean readRow(String[] cells, ConlluSentence sentence) {
        if (cells.length != columns.size()) {
            return false;
        }
        Matcher id = ID.matcher(columns.contains("ID") ? cell(cells, "ID") : String.valueOf(sentence.size() + 1));
        if (!id.matches()) {
            return false;
        }
        if (sentence.size() == MOST_ROWS) {
            throw lines.error("the sentence has more than the limit of " + Limits.WORDS_PER_UTTERANCE + " words");
        }
        if (!".".equals(id.group(2))) {
            Matcher head = ID.matcher(cell(cells, "HEAD"));
            sentence.add(new ConlluSentence.Row(
                    Integer.parseInt(id.group(1)),
                    id.group(2) == null ? 0 : Integer.parseInt(id.group(3)),
                    word(cell(cells, "FORM")),
                    word(cell(cells, "LEMMA")),
                    Tokens.lower(cell(cells, "UPOS")),
                    cell(cells, "XPOS"),
                    cell(cells, "FEATS"),
                    head.matches() ? Integer.parseInt(head.group(1)) : 0,
                    Tokens.lower(cell(cells, "DEPREL"))));
        }
        return true;
    }

    private String cell(String[] cells, String column) {
        int index = columns.indexOf(column);
        return index < 0 ? "_" : cells[index].strip();
    }

    private static String word(String cell) {
        return String.join("_", Tokens.split(Tokens.lower(cell)));
    }
}
