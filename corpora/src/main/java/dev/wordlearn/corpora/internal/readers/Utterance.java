package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.learner.Pair;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a reader made of one place in a file: words, or the reason why there are none.
 *
 * @param role the speaker's role, or empty where the format gives none
 * @param pair the words with their scene, where the file gives scenes
 */
public record Utterance(
        long line,
        String role,
        List<String> words,
        @Nullable Pair pair,
        @Nullable Notice notice) {
    public static Utterance of(long line, String role, List<String> words) {
        return new Utterance(line, role, words, null, words.isEmpty() ? Notice.NO_WORDS : null);
    }

    public static Utterance of(long line, Pair pair) {
        Notice notice = pair.words().isEmpty() ? Notice.NO_WORDS : pair.scene().isEmpty() ? Notice.NO_REFERENTS : null;
        return new Utterance(line, "", pair.words(), pair, notice);
    }

    public static Utterance noting(long line, String role, Notice notice) {
        return new Utterance(line, role, List.of(), null, notice);
    }

    /** Something that reading skipped or doubted. */
    public enum Notice {
        OTHER_ROLE(Kind.ROUTINE, "skipped: the speaker's role was not chosen"),
        NO_WORDS(Kind.ROUTINE, "skipped: no words"),
        NO_REFERENTS(Kind.FAULT, "skipped: no referents"),
        NO_MOR(Kind.FAULT, "skipped: words but no %mor tier to take lemmas from; --words spoken reads them"),
        NOT_IN_LEXICON(Kind.FAULT, "skipped: a word is not in the lexicon"),
        UNKNOWN_SPEAKER(Kind.FAULT, "skipped: no header gives the speaker's role; --roles all reads it"),
        BAD_MAIN_TIER(Kind.FAULT, "skipped: the speaker's code or the brackets are malformed"),
        BAD_MOR(Kind.FAULT, "skipped: the %mor tier is malformed or repeated"),
        BAD_ROW(Kind.FAULT, "skipped: a row does not have ten columns between tabs"),
        NO_LEMMA(Kind.FAULT, "skipped: a word has no lemma; --words spoken reads it"),
        STRAY_LINE(Kind.REMARK, "ignored: the line is not part of an utterance or a header"),
        NO_END(Kind.REMARK, "doubtful: the transcript has no @End, so it may have been cut short"),
        PROSE(Kind.REMARK, "doubtful: an untagged word ends in punctuation; --format text reads prose"),
        ONE_FEATURE(Kind.REMARK, "doubtful: a scene with spaces but no ; or , is read as one feature"),
        OTHER_FILE(Kind.REMARK, "ignored: the file is not in the format of the rest");

        public final Kind kind;
        public final String text;

        Notice(Kind kind, String text) {
            this.kind = kind;
            this.text = text;
        }

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** A remark is about a line or a file, and stands for no utterance. */
        public enum Kind {
            ROUTINE,
            FAULT,
            REMARK
        }
    }
}
