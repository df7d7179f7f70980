package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.AgeColumn;
import dev.wordlearn.internal.files.Cell;
import dev.wordlearn.internal.files.LineReader;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the format {@code chat}. Not thread-safe. */
public final class ChatReader implements UtteranceReader {
    private static final Pattern INDENTED_ENTRY = Pattern.compile(" +([*%]\\w+:|@\\w+)");
    private static final String MOR = "%mor:";

    /** How many utterances, or how many characters of them, may wait for their transcript to show its style. */
    private static final int MOST_WAITING = 10_000;

    private static final int MOST_WAITING_TEXT = 1 << 20;

    private final LineReader lines;
    private final ReaderOptions options;
    private final MorTier.Cache cache;
    private final Queue<Utterance> ready = new ArrayDeque<>();
    private final Queue<Tiers> waiting = new ArrayDeque<>();

    private ChatHeaders headers;
    private MorTier morTier;
    private @Nullable Tiers current;
    private long waitingText;
    private boolean onLine;
    private boolean sawChat;
    private boolean inTranscript;
    private boolean inSpeech;

    /** An utterance as it is written. Its tiers lack their names. */
    private static final class Tiers {
        final long line;
        final Situation situation;
        String main = "";

        @Nullable
        String mor;

        @Nullable
        Notice notice;

        Tiers(long line, Situation situation, @Nullable Notice notice) {
            this.line = line;
            this.situation = situation;
            this.notice = notice;
        }
    }

    public ChatReader(LineReader lines, ReaderOptions options, MorTier.Cache cache) {
        this.lines = lines;
        this.options = options;
        this.cache = cache;
        headers = new ChatHeaders(options);
        morTier = new MorTier(cache);
    }

    @Override
    public @Nullable Utterance next() {
        while (ready.isEmpty() && readEntry()) {
            // An entry is a header or a tier, and most give nothing.
        }
        if (ready.isEmpty()) {
            finishFile();
        }
        return ready.poll();
    }

    @Override
    public double peekAge() {
        while (!inSpeech && readEntry()) {
            ready.clear();
        }
        return AgeColumn.ofChat(headers.age());
    }

    private boolean readEntry() {
        if (!onLine && !lines.next()) {
            return false;
        }
        onLine = false;
        switch (firstChar()) {
            case '*' -> startUtterance();
            case '%' -> readTier();
            case '@' -> readHeader();
            default -> {
                if (!Cell.trimmed(lines.text()).isEmpty()) {
                    // If it was an utterance that lost its star, the %mor that follows is not the last one's.
                    finishUtterance();
                    ready.add(Utterance.remark(lines.number(), Notice.STRAY_LINE));
                }
            }
        }
        return true;
    }

    private void startUtterance() {
        finishUtterance();
        if (!inSpeech) {
            startSpeech();
        }
        String text = lines.text();
        int colon = text.indexOf(':');
        Tiers tiers;
        if (colon < 0) {
            tiers = new Tiers(lines.number(), Situation.UNKNOWN, Notice.BAD_MAIN_TIER);
        } else {
            ChatHeaders.Speaker speaker = headers.speaker(text.substring(1, colon));
            tiers = new Tiers(lines.number(), speaker.situation(), speaker.notice());
        }
        current = tiers;
        if (tiers.notice == null) {
            tiers.main = wholeEntry(colon + 1);
        } else {
            skipEntry();
        }
    }

    private void startSpeech() {
        sawChat = true;
        inSpeech = true;
        if (!headers.age().isEmpty() && Double.isNaN(AgeColumn.ofChat(headers.age()))) {
            ready.add(Utterance.remark(0, Notice.CHAT_AGE, headers.age()));
        }
        if (headers.hasSeveralTargets()) {
            ready.add(Utterance.remark(0, Notice.SEVERAL_CHILDREN));
        }
    }

    /** The tiers of speakers who are not chosen show the style too, so that it does not depend on the roles. */
    private void readTier() {
        Tiers tiers = current;
        if (tiers == null || (tiers.notice != null && morTier.styleIsClear()) || options.spoken() || !isMor()) {
            skipEntry();
            return;
        }
        String mor = wholeEntry(MOR.length());
        morTier.weighStyle(mor);
        if (tiers.notice == null) {
            tiers.notice = tiers.mor == null ? null : Notice.BAD_MOR;
            tiers.mor = mor;
        }
    }

    private void readHeader() {
        long line = lines.number();
        String text = wholeEntry(0);
        int colon = text.indexOf(':');
        String name = Tokens.lower((colon < 0 ? text : text.substring(0, colon)).strip());
        if (name.equals("@begin")) {
            finishTranscript();
            sawChat = true;
            inTranscript = true;
            inSpeech = false;
            headers = new ChatHeaders(options);
            morTier = new MorTier(cache);
        } else if (name.equals("@end")) {
            inTranscript = false;
        } else if (colon >= 0) {
            try {
                headers.read(name, text.substring(colon + 1));
            } catch (InputException e) {
                throw Tokens.placed(lines.name(), line, e);
            }
        }
    }

    private void finishUtterance() {
        Tiers tiers = current;
        current = null;
        if (tiers == null) {
            return;
        }
        if (!options.spoken() && !morTier.styleIsClear()) {
            waiting.add(tiers);
            waitingText += tiers.main.length() + (tiers.mor == null ? 0 : tiers.mor.length());
            if (waiting.size() > MOST_WAITING || waitingText > MOST_WAITING_TEXT) {
                morTier.settleStyle();
            }
        } else {
            passWaiting();
            pass(tiers);
        }
    }

    private void finishTranscript() {
        finishUtterance();
        morTier.settleStyle();
        passWaiting();
        waitingText = 0;
        morTier.tags.finish(ready);
    }

    private void finishFile() {
        if (!sawChat) {
            throw InputException.in(lines.name(), "is not a CHAT transcript: it has no @Begin and no utterance");
        }
        finishTranscript();
        if (inTranscript) {
            ready.add(Utterance.remark(lines.number(), Notice.NO_END));
            inTranscript = false;
        }
    }

    private void passWaiting() {
        while (!waiting.isEmpty()) {
            pass(waiting.remove());
        }
    }

    private void pass(Tiers tiers) {
        if (tiers.notice != null) {
            ready.add(Utterance.skipped(tiers.line, tiers.situation, tiers.notice));
            return;
        }
        try {
            ready.add(words(tiers));
        } catch (InputException e) {
            throw Tokens.placed(lines.name(), tiers.line, e);
        }
        morTier.tags.check(ready);
    }

    private Utterance words(Tiers tiers) {
        String language = MainTier.language(tiers.main);
        Situation situation = language == null ? tiers.situation : tiers.situation.in(language);
        if (tiers.mor != null) {
            List<String> tokens = morTier.tokens(tiers.mor, tiers.main, situation.english());
            return tokens == null
                    ? Utterance.skipped(tiers.line, situation, Notice.BAD_MOR)
                    : Utterance.of(tiers.line, situation, tokens);
        }
        List<String> spoken = MainTier.words(tiers.main);
        if (spoken == null) {
            return Utterance.skipped(tiers.line, situation, Notice.BAD_MAIN_TIER);
        }
        return options.spoken() || spoken.isEmpty()
                ? Utterance.of(tiers.line, situation, spoken)
                : Utterance.skipped(tiers.line, situation, Notice.NO_MOR);
    }

    /** Returns the current line, less its start, with those that continue it, and moves on to the next. */
    private String wholeEntry(int start) {
        String text = lines.text().substring(start);
        if (!advanceToContinuation()) {
            return text;
        }
        StringBuilder entry = new StringBuilder(2 * text.length()).append(text);
        do {
            if (entry.append(lines.text()).length() > LineReader.DEFAULT_LINE_LIMIT) {
                throw lines.error(
                        "the tier is longer than the limit of " + LineReader.DEFAULT_LINE_LIMIT + " characters");
            }
        } while (advanceToContinuation());
        return entry.toString();
    }

    private void skipEntry() {
        boolean continued = true;
        while (continued) {
            continued = advanceToContinuation();
        }
    }

    /** Editors turn the tab of a continued line into spaces, and put blank lines anywhere. */
    private boolean advanceToContinuation() {
        do {
            onLine = lines.next();
        } while (onLine && lines.text().isEmpty());
        char first = onLine ? firstChar() : 0;
        return first == '\t'
                || (first == ' ' && !INDENTED_ENTRY.matcher(lines.text()).lookingAt());
    }

    private char firstChar() {
        return lines.text().isEmpty() ? 0 : lines.text().charAt(0);
    }

    private boolean isMor() {
        return lines.text().regionMatches(true, 0, MOR, 0, MOR.length());
    }
}
