package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.corpora.internal.text.Tokens;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the %mor tiers of one transcript, in whichever style it turns out to use. */
public final class MorTier {
    // "part" is a participle in one style and a particle in the other, so the style has to be known.
    private static final Pattern UNIVERSAL = Pattern.compile("(^|[\\s~])(noun|verb|pron|propn|adp|intj|[cs]conj)\\|");
    private static final Pattern LEGACY = Pattern.compile(
            "(^|[\\s~])(n|v|pro|co|prep|mod|neg|inf|qn|coord|conj|on|[a-z]+:[a-z:]+)\\||[&#]|\\|\\+|-[A-Z]{2}");

    private final Cache cache;
    private final List<MorItem> items = new ArrayList<>();
    private boolean styleKnown;
    private boolean legacy;

    public MorTier(Cache cache) {
        this.cache = cache;
    }

    /** Returns the tier's tokens, or null if it is malformed. The main tier is parsed only when it is needed. */
    @Nullable
    List<String> tokens(String tier, String mainTier) {
        if (!styleKnown) {
            findStyle(tier);
        }
        items.clear();
        boolean needsSpoken =
                !legacy && (mainTier.contains("_") || mainTier.contains("these") || mainTier.contains("those"));
        int count = 0;
        for (int at = 0; at < tier.length(); at++) {
            int start = at;
            int hash = 0;
            for (; at < tier.length() && !Tokens.isSpace(tier.charAt(at)); at++) {
                hash = 31 * hash + tier.charAt(at);
            }
            MorItem item = at == start ? MorItem.SILENT : cache.item(tier, start, at, hash, legacy);
            if (item.kind() == MorItem.Kind.MALFORMED) {
                return null;
            }
            if (item.kind() == MorItem.Kind.SAID) {
                items.add(item);
                count += item.tokens().size();
                needsSpoken |= item.derived() >= 0;
            }
        }
        List<String> spoken = needsSpoken ? MainTier.words(mainTier) : null;
        List<String> tokens = new ArrayList<>(count);
        for (int i = 0; i < items.size(); i++) {
            add(items.get(i), spoken != null && spoken.size() == items.size() ? spoken.get(i) : null, tokens);
        }
        return tokens;
    }

    private void findStyle(String tier) {
        boolean universal = UNIVERSAL.matcher(tier).find();
        legacy = !universal && LEGACY.matcher(tier).find();
        styleKnown = universal || legacy;
    }

    private static void add(MorItem item, @Nullable String spoken, List<String> tokens) {
        for (int i = 0; i < item.tokens().size(); i++) {
            String token = i == item.derived()
                    ? item.derivedToken(spoken)
                    : item.tokens().get(i);
            if (spoken != null && token.startsWith(universalLemma(spoken) + ":")) {
                token = spoken + token.substring(token.lastIndexOf(':'));
            }
            tokens.add(token);
        }
    }

    /** UD-style lemmas lose the underscore of thank_you and the number of these, which the main tier restores. */
    private static String universalLemma(String spoken) {
        return spoken.equals("these") ? "this" : spoken.equals("those") ? "that" : spoken.replace("_", "");
    }

    /**
     * Items already parsed, found without cutting them out of their tier: a corpus has millions of items of only
     * thousands of kinds. Thread-safe with no lock, since entries are immutable and a lost one is only parsed again.
     */
    public static final class Cache {
        private static final int SLOTS = 1 << 17;
        private static final int LONGEST_ITEM = 200;

        private final @Nullable Entry[] entries = new Entry[SLOTS];

        private record Entry(String text, boolean legacy, MorItem item) {}

        MorItem item(String tier, int start, int end, int hash, boolean legacy) {
            int slot = HashCommon.mix(legacy ? ~hash : hash) & (SLOTS - 1);
            Entry known = entries[slot];
            if (known != null
                    && known.legacy == legacy
                    && known.text.length() == end - start
                    && tier.startsWith(known.text, start)) {
                return known.item;
            }
            String text = tier.substring(start, end);
            MorItem item = MorItem.parse(text, legacy);
            if (text.length() <= LONGEST_ITEM) {
                entries[slot] = new Entry(text, legacy, item);
            }
            return item;
        }
    }
}
