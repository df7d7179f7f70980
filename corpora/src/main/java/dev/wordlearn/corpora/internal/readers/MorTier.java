package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.corpora.internal.text.Tokens;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the %mor tiers of one transcript, in whichever style most of its first items have. Not thread-safe. */
public final class MorTier {
    /** The style is clear once it leads by this many items. */
    private static final int CLEAR_LEAD = 12;

    final TagCount tags = new TagCount();

    private final Cache cache;
    private final List<MorItem> items = new ArrayList<>();
    private int legacyLead;
    private boolean clear;

    MorTier(Cache cache) {
        this.cache = cache;
    }

    /** Counts a tier's items towards the style, until that is clear. */
    void weighStyle(String tier) {
        if (!clear) {
            for (String item : Tokens.split(tier)) {
                legacyLead += MorItem.legacyVote(item);
            }
            clear = Math.abs(legacyLead) >= CLEAR_LEAD;
        }
    }

    boolean styleIsClear() {
        return clear;
    }

    /** Takes the style that leads now. */
    void settleStyle() {
        clear = true;
    }

    /** Returns the tier's tokens, or null if it is malformed. The main tier is parsed only when it is needed. */
    @Nullable
    List<String> tokens(String tier, String mainTier, boolean english) {
        boolean legacy = legacyLead > 0;
        items.clear();
        boolean needsSpoken = !legacy && mainTier.indexOf('_') >= 0;
        int count = 0;
        int length = tier.length();
        for (int at = 0; at < length; at++) {
            int start = at;
            int hash = 0;
            for (; at < length; at++) {
                char c = tier.charAt(at);
                if (Tokens.isSpace(c)) {
                    break;
                }
                hash = 31 * hash + c;
            }
            MorItem item = at == start ? MorItem.SILENT : cache.item(tier, start, at, hash, legacy, english);
            if (item.kind() == MorItem.Kind.MALFORMED) {
                return null;
            }
            if (item.kind() == MorItem.Kind.SAID) {
                items.add(item);
                tags.add(item.unknownTag());
                count += item.tokens().size();
                needsSpoken |= item.needsSpoken();
            }
        }
        List<String> spoken = needsSpoken ? MainTier.words(mainTier) : null;
        boolean linesUp = spoken != null && spoken.size() == items.size();
        List<String> tokens = new ArrayList<>(count);
        for (int i = 0; i < items.size(); i++) {
            MorItem item = items.get(i);
            String said = spoken != null && linesUp ? spoken.get(i) : null;
            for (int token = 0; token < item.tokens().size(); token++) {
                tokens.add(
                        needsSpoken
                                ? Spelling.of(item, token, said, english)
                                : item.tokens().get(token));
            }
        }
        return tokens;
    }

    /**
     * Items already parsed, found without cutting them out of their tier: a corpus has millions of items of only
     * thousands of kinds. Thread-safe with no lock, since entries are immutable and a lost one is only parsed again.
     */
    public static final class Cache {
        private static final int SLOTS = 1 << 17;
        private static final int LONGEST_ITEM = 200;

        private final @Nullable Entry[] entries = new Entry[SLOTS];

        private record Entry(String text, boolean legacy, boolean english, MorItem item) {}

        /** An item may stand in either slot of a pair, so that two common ones seldom drive each other out. */
        MorItem item(String tier, int start, int end, int hash, boolean legacy, boolean english) {
            int slot = HashCommon.mix(hash) & (SLOTS - 1);
            for (int tried = 0; tried < 2; tried++) {
                Entry known = entries[slot ^ tried];
                if (known != null
                        && known.legacy == legacy
                        && known.english == english
                        && known.text.length() == end - start
                        && tier.startsWith(known.text, start)) {
                    return known.item;
                }
            }
            String text = tier.substring(start, end);
            MorItem item = MorItem.parse(text, legacy, english);
            if (text.length() <= LONGEST_ITEM) {
                entries[entries[slot] == null ? slot : slot ^ 1] = new Entry(text, legacy, english, item);
            }
            return item;
        }
    }
}
