package dev.wordlearn.learner;

import java.util.function.IntUnaryOperator;

/**
 * A cursor on the plan of one pair: everything about its step that no parameter and no order can change. A plan is a
 * run of ints: a header of counts, then the sections whose offsets this class names.
 *
 * <p>The scene's distinct features fall into <em>groups</em> that belong to exactly the same referents. Group r holds
 * the features that only referent r has, and may be empty; later groups are shared. A word gains the same on every
 * feature of a group, so each word and group make one <em>entry</em>. Entry {@code w * referentCount + r} is word w with
 * group r, just where a rule expects word w with referent r; the shared groups' entries follow.
 *
 * <p>Links and quads are flat lists, because nested loops this short spend their time starting and ending. A plan for a
 * rule that aligns features has no groups, quads or links, and has cells instead.
 */
final class Plan {
    static final int HEADER = 7;
    static final int CELL_END = 6;
    static final int LINK = 3;
    static final int QUAD = 5;

    /** Above any size that the limits allow. A table this long needs no bounds check. */
    static final int SIZE_MASK = 0x7FFF;

    int[] code = {};

    int wordCount;
    int referentCount;
    int featureCount;
    int groupCount;
    int quadsPerWord;

    /** One more than the highest cell that this pair or an earlier one of its corpus touches. */
    int cellEnd;

    /** Each word's number. */
    int words;

    /** For each group: its referent's size × 65,536 + its own. */
    int sizes;

    /** For each of a word's quads, how many of its cells are not padding. */
    int quadSizes;

    /** An entry and four of its cells, padded with {@link CellIndex#UNTOUCHED}. */
    int quads;

    /** A shared entry, an entry of one of its referents, and the entry that holds its largest alignment so far. */
    int links;

    /** The cell of word w and feature x, at {@code w * featureCount + x}. */
    int cells;

    /** Each feature's number, group by group. Only the authors' arithmetic reads from here on. */
    int features;

    /** How many referents have each feature, in a plan that has cells. */
    int owners;

    /** A shared group and a referent that has it, two ints a time, sorted by group. */
    int memberships;

    int end;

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
        quadsPerWord = plans[start + 5];
        cellEnd = plans[start + CELL_END];
        int cellsPerWord = groupCount == 0 ? featureCount : 0;
        words = start + HEADER;
        sizes = words + wordCount;
        quadSizes = sizes + groupCount;
        quads = quadSizes + quadsPerWord;
        links = quads + QUAD * wordCount * quadsPerWord;
        cells = links + LINK * wordCount * membershipCount;
        features = cells + wordCount * cellsPerWord;
        owners = features + featureCount;
        memberships = owners + cellsPerWord;
        end = memberships + 2 * membershipCount;
    }

    int word(int index) {
        return code[words + index];
    }

    /** Returns the size of the array that the rule works in, with its scratch row. */
    int strengthCount() {
        return (wordCount + 1) * (groupCount == 0 ? featureCount : groupCount);
    }

    /** Returns the entry of a word, by its place in the pair, and a group. */
    int entry(int w, int group) {
        int own = (group - referentCount) >> 31;
        return (own & (w * referentCount + group)) | (~own & (group * wordCount + w));
    }

    int referentSize(int referent) {
        return (code[sizes + referent] >>> 16) & SIZE_MASK;
    }

    int groupSize(int group) {
        return code[sizes + group] & SIZE_MASK;
    }

    int quadSize(int quad) {
        return code[quadSizes + quad] & SIZE_MASK;
    }

    void replaceCells(IntUnaryOperator replacement) {
        for (int quad = quads; quad < links; quad += QUAD) {
            for (int at = quad + 1; at < quad + QUAD; at++) {
                code[at] = replacement.applyAsInt(code[at]);
            }
        }
        for (int at = cells; at < features; at++) {
            code[at] = replacement.applyAsInt(code[at]);
        }
    }
}
