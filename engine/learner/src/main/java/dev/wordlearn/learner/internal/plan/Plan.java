package dev.wordlearn.learner.internal.plan;

/**
 * A cursor on the plan of one pair: everything about its step that no parameter and no order can change. A plan is a
 * run of ints: a header of counts, then the sections whose offsets this class names. Not thread-safe.
 *
 * <p>The scene's distinct features fall into <em>groups</em> that belong to exactly the same referents. Group r holds
 * the features that only referent r has, and may be empty; later groups are shared. A word gains the same on every
 * feature of a group, so each word and group make one <em>entry</em>. Entry {@code w * groupCount + g} is word w with
 * group g, so a rule finds word w with referent r at the start of each line.
 *
 * <p>Each group's cells are padded to whole <em>quads</em>, so that a single learner can go through all of a pair's in
 * one loop: nested loops this short spend their time starting and ending. A plan for a rule that aligns features has no
 * groups, quads or links.
 */
public final class Plan {
    public static final int QUAD = 4;
    public static final int LINK = 3;

    /** Above any size that the limits allow. A table this long needs no bounds check. */
    public static final int SIZE_MASK = 0x7FFF;

    static final int HEADER = 7;
    static final int CELL_END = 6;

    public int[] code = {};
    public int wordCount;
    public int referentCount;
    public int featureCount;
    public int groupCount;
    public int cellsPerWord;

    /** One more than the highest cell that this pair or an earlier one of its corpus touches. */
    public int cellEnd;

    /** Each word's number. */
    int words;

    /** For each group: its referent's size × 65,536 + its own. */
    public int sizes;

    /** Each word's cells, feature by feature or group by group. Padding is {@link CellIndex#UNTOUCHED}. */
    public int cells;

    /** For each quad of cells: twice its entry, plus 1 unless it is the entry's first. */
    public int quads;

    /** A shared entry, the entry of one of its referents, and the entry with the largest alignment of those before. */
    public int links;

    /** The links past those of each shared entry's first referent. */
    public int laterLinks;

    /** Each feature's number, group by group. Only the authors' arithmetic reads from here on. */
    public int features;

    /** How many referents have each feature, in a plan that has no groups. */
    public int owners;

    /** A shared group and a referent that has it, two ints a time, sorted by group. */
    public int memberships;

    public int end;

    /** Returns how many cells a group of this size takes, with its padding. */
    public static int padded(int size) {
        return (Math.max(size, 1) + QUAD - 1) & -QUAD;
    }

    /** Points the cursor at the plan whose header starts here. */
    void open(int[] plans, int start) {
        if (code != plans) { // storing a reference costs a GC barrier
            code = plans;
        }
        wordCount = plans[start];
        referentCount = plans[start + 1];
        featureCount = plans[start + 2];
        groupCount = plans[start + 3];
        int membershipCount = plans[start + 4];
        cellsPerWord = plans[start + 5];
        cellEnd = plans[start + CELL_END];
        int grouped = -groupCount >> 31;
        words = start + HEADER;
        sizes = words + wordCount;
        cells = sizes + groupCount;
        quads = cells + wordCount * cellsPerWord;
        links = quads + (grouped & ((quads - cells) >> 2));
        laterLinks = links + (grouped & (LINK * wordCount * (groupCount - referentCount)));
        features = links + LINK * wordCount * membershipCount;
        owners = features + featureCount;
        memberships = owners + (~grouped & featureCount);
        end = memberships + 2 * membershipCount;
    }

    public int word(int index) {
        return code[words + index];
    }

    /** Returns how many referents or features the rule aligns. */
    public int targetCount() {
        return groupCount == 0 ? featureCount : referentCount;
    }

    /** Returns how far apart the words' entries lie. */
    public int entriesPerWord() {
        return groupCount == 0 ? featureCount : groupCount;
    }

    public int entryCount() {
        return wordCount * entriesPerWord();
    }

    public int referentSize(int referent) {
        return (code[sizes + referent] >>> 16) & SIZE_MASK;
    }

    public int groupSize(int group) {
        return code[sizes + group] & SIZE_MASK;
    }
}
