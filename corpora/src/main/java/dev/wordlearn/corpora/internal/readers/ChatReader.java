package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.Roles;
import dev.wordlearn.corpora.Words;
import dev.wordlearn.corpora.internal.readers.Utterance.Notice;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.LineReader;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the format {@code chat}. */
public final class ChatReader implements UtteranceReader {
    private static final int MOST_SPEAKERS = 10_000;
    private static final Pattern INDENTED_ENTRY = Pattern.compile(" +([*%]\\w+:|@\\w+)");

    private final LineReader lines;
    private final Roles roles;
    private final Words kind;
    private final MorTier morTier;
    private final Map<String, Speaker> speakers = new HashMap<>();
    private final Queue<Utterance> ready = new ArrayDeque<>();

    private boolean onLine;
    private boolean sawChat;
    private boolean inTranscript;

    // The utterance whose tiers are being read, if line is not 0.
    private long line;
    private String role = "";
    private String main = "";
    private @Nullable String mor;
    private @Nullable Notice notice;

    private record Speaker(String role, boolean chosen) {}

    public ChatReader(LineReader lines, Roles roles, Words kind, MorTier.Cache cache) {
        this.lines = lines;
        this.roles = roles;
        this.kind = kind;
        morTier = new MorTier(cache);
    }

    @Override
    public @Nullable Utterance next() {
        while (ready.isEmpty() && (onLine || lines.next())) {
            onLine = false;
            readEntry();
        }
        if (ready.isEmpty()) {
            finishFile();
        }
        return ready.poll();
    }

    private void readEntry() {
        switch (firstChar()) {
            case '*' -> startUtterance();
            case '%' -> readTier();
            case '@' -> readHeader();
            default -> {
                String text = Tokens.trimmed(lines.text());
                if (!text.isEmpty()) {
                    ready.add(Utterance.noting(lines.number(), "", Notice.STRAY_LINE));
                    // If it was an utterance that lost its star, the %mor that follows is not the last one's.
                    finishUtterance();
                }
            }
        }
    }

    private void startUtterance() {
        finishUtterance();
        sawChat = true;
        line = lines.number();
        mor = null;
        int colon = lines.text().indexOf(':');
        Speaker speaker = colon < 0 ? null : speakers.get(code(lines.text().substring(1, colon)));
        role = speaker == null ? "" : speaker.role();
        if (colon < 0) {
            notice = Notice.BAD_MAIN_TIER;
        } else if (speaker == null) {
            notice = roles.include("unknown") ? null : Notice.UNKNOWN_SPEAKER;
        } else {
            notice = speaker.chosen() ? null : Notice.OTHER_ROLE;
        }
        if (notice == null) {
            main = wholeEntry(colon + 1);
        } else {
            skipContinuations();
        }
    }

    private void readTier() {
        if (line == 0 || notice != null || kind == Words.SPOKEN || !isMor()) {
            skipContinuations();
        } else {
            notice = mor == null ? null : Notice.BAD_MOR;
            mor = wholeEntry("%mor:".length());
        }
    }

    private void readHeader() {
        String[] header = wholeEntry(0).split(":", 2);
        String value = header.length == 2 ? header[1] : "";
        switch (Tokens.lower(header[0].strip())) {
            case "@begin" -> {
                sawChat = true;
                inTranscript = true;
                speakers.clear();
            }
            case "@end" -> inTranscript = false;
            case "@participants" -> {
                for (String entry : value.split(",", -1)) {
                    List<String> parts = Tokens.split(entry);
                    if (parts.size() > 1) {
                        declare(parts.get(0), parts.get(parts.size() - 1));
                    }
                }
            }
            case "@id" -> {
                String[] fields = value.split("\\|", -1);
                if (fields.length > 7 && !fields[7].isBlank() && !speakers.containsKey(code(fields[2]))) {
                    declare(fields[2], fields[7].strip());
                }
            }
            default -> {}
        }
    }

    private void declare(String code, String speakerRole) {
        if (speakers.size() == MOST_SPEAKERS) {
            throw lines.error("the transcript has more than the limit of " + MOST_SPEAKERS + " speakers");
        }
        speakers.put(code(code), new Speaker(speakerRole, roles.include(speakerRole)));
    }

    private void finishUtterance() {
        if (line != 0) {
            ready.add(
                    notice == null ? Tokens.at(lines.name(), line, this::words) : Utterance.noting(line, role, notice));
            line = 0;
        }
    }

    private Utterance words() {
        if (mor != null) {
            List<String> tokens = morTier.tokens(mor, main);
            return tokens == null ? Utterance.noting(line, role, Notice.BAD_MOR) : Utterance.of(line, role, tokens);
        }
        List<String> spoken = MainTier.words(main);
        if (spoken == null) {
            return Utterance.noting(line, role, Notice.BAD_MAIN_TIER);
        }
        return kind == Words.SPOKEN || spoken.isEmpty()
                ? Utterance.of(line, role, spoken)
                : Utterance.noting(line, role, Notice.NO_MOR);
    }

    private void finishFile() {
        if (!sawChat) {
            throw InputException.in(lines.name(), "is not a CHAT transcript: it has no @Begin and no utterance");
        }
        finishUtterance();
        if (inTranscript) {
            ready.add(Utterance.noting(lines.number(), "", Notice.NO_END));
            inTranscript = false;
        }
    }

    /** Returns the current line, less so many bytes, with those that continue it, and moves on to the next. */
    private String wholeEntry(int skipped) {
        String text = lines.text().substring(skipped);
        if (!advanceToContinuation()) {
            return text;
        }
        StringBuilder entry = new StringBuilder(text);
        do {
            if (entry.append(lines.text()).length() > LineReader.DEFAULT_LINE_LIMIT) {
                throw lines.error(
                        "the tier is longer than the limit of " + LineReader.DEFAULT_LINE_LIMIT + " characters");
            }
        } while (advanceToContinuation());
        return entry.toString();
    }

    private void skipContinuations() {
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
        return onLine
                && (firstChar() == '\t'
                        || (firstChar() == ' '
                                && !INDENTED_ENTRY.matcher(lines.text()).lookingAt()));
    }

    private char firstChar() {
        return lines.text().isEmpty() ? 0 : lines.text().charAt(0);
    }

    private boolean isMor() {
        return lines.text().regionMatches(true, 0, "%mor:", 0, "%mor:".length());
    }

    private static String code(String text) {
        return text.strip().toUpperCase(Locale.ROOT);
    }

    @Override
    public void close() {
        lines.close();
    }
}
