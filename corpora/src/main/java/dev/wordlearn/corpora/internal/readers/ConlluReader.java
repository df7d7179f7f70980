package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.corpora.Roles;
import dev.wordlearn.corpora.Words;
import dev.wordlearn.corpora.internal.readers.Utterance.Notice;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.LineReader;
import dev.wordlearn.learner.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the format {@code conllu}. Punctuation, empty nodes and retraced words are left out. */
public final class ConlluReader implements UtteranceReader {
    private static final Pattern ID = Pattern.compile("(\\d{1,6})(?:([-.])(\\d{1,6}))?");
    private static final int COLUMNS = 10;
    private static final int FORM = 1;
    private static final int LEMMA = 2;
    private static final int TAG = 3;
    private static final int PENN_TAG = 4;
    private static final int FEATURES = 5;
    private static final int RELATION = 7;

    private final LineReader lines;
    private final Roles roles;
    private final Words kind;

    // The sentence being read.
    private List<String> words = new ArrayList<>();
    private @Nullable Notice fault;
    private int lastInWrittenWord;

    public ConlluReader(LineReader lines, Roles roles, Words kind) {
        this.lines = lines;
        this.roles = roles;
        this.kind = kind;
    }

    @Override
    public @Nullable Utterance next() {
        words = new ArrayList<>();
        fault = null;
        lastInWrittenWord = 0;
        String role = "";
        long first = 0;
        while (lines.next()) {
            String text = lines.text().strip();
            if (text.isEmpty() && first != 0) {
                break;
            } else if (text.startsWith("#")) {
                String[] comment = text.substring(1).split("=", 2);
                boolean isRole = comment.length == 2 && comment[0].strip().equalsIgnoreCase("speaker_role");
                role = isRole ? comment[1].strip() : role;
            } else if (first == 0 && !text.isEmpty() && !Character.isDigit(text.charAt(0)) && role.isEmpty()) {
                return Utterance.noting(lines.number(), "", Notice.STRAY_LINE);
            } else if (!text.isEmpty() && fault == null) {
                readRow(text.split("\t", -1));
                first = first == 0 || fault != null ? lines.number() : first;
            }
        }
        if (first == 0) {
            return null;
        }
        Notice notice = roles.include(role) ? fault : Notice.OTHER_ROLE;
        return notice == null ? Utterance.of(first, role, words) : Utterance.noting(first, role, notice);
    }

    private void readRow(String[] row) {
        Matcher id = ID.matcher(row[0]);
        if (row.length != COLUMNS || !id.matches()) {
            fault = Notice.BAD_ROW;
            return;
        }
        if (words.size() > Limits.WORDS_PER_UTTERANCE) {
            throw lines.error("the sentence has more than the limit of " + Limits.WORDS_PER_UTTERANCE + " words");
        }
        String tag = Tokens.lower(row[TAG]);
        String form = word(row[FORM]);
        if (".".equals(id.group(2)) || tag.equals("punct") || row[RELATION].equals("reparandum")) {
            return;
        }
        if (id.group(2) != null) {
            lastInWrittenWord = Integer.parseInt(id.group(3));
            add(kind == Words.SPOKEN ? form : "");
        } else if (kind == Words.SPOKEN) {
            add(Integer.parseInt(id.group(1)) > lastInWrittenWord ? form : "");
        } else if (row[LEMMA].equals("_") || row[LEMMA].isBlank()) {
            fault = Notice.NO_LEMMA;
        } else {
            add(Tags.universal(word(row[LEMMA]), tag, row[FEATURES] + impliedFeatures(form, row[PENN_TAG])));
        }
    }

    /** Treebanks of speech often leave the features empty, and an English pronoun's form tells them. */
    private static String impliedFeatures(String form, String pennTag) {
        if (pennTag.equals("PRP$")) {
            return "Poss";
        }
        return switch (form) {
            case "me", "us", "'s", "him", "her", "them" -> "Acc";
            case "these", "those" -> "Plur";
            default -> "";
        };
    }

    private static String word(String cell) {
        return String.join("_", Tokens.split(Tokens.lower(cell)));
    }

    private void add(String word) {
        if (!word.isEmpty()) {
            words.add(word);
        }
    }

    @Override
    public void close() {
        lines.close();
    }
}
