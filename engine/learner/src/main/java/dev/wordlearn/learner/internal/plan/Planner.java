package dev.wordlearn.learner.internal.plan;

import dev.wordlearn.learner.internal.encoding.EncodedPair;
import dev.wordlearn.learner.internal.encoding.Encoder;
import dev.wordlearn.learner.internal.encoding.Vocabulary;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/** Works out the {@link Plan} of a pair, in a buffer that the next pair reuses. Not thread-safe. */
public final class Planner {
    private static final int NONE = -1;

    private final Plan plan = new Plan();
    private int[] code = new int[256];

    /** The scene's distinct features, in order of appearance. */
    private final CellIndex.Wanted scene = new CellIndex.Wanted();

    /** For each feature of the vocabulary, its place in the scene if it is there. */
    private int[] placeOf = {};

    /** For each feature of the scene, its draft group. */
    private int[] draftOf = {};

    // Draft r is referent r alone. A later draft is its parent's referents and one more, its owner.
    private int[] parent = {};
    private int[] owner = {};
    private int[] size = {};
    private int[] child = {};
    private int draftCount;

    // Where each draft's next feature goes among the plan's features, and among a word's cells with their padding.
    private int[] nextSlot = {};
    private int[] nextPadded = {};

    /** For each of a word's quads: twice its group, plus 1 unless it is the group's first. */
    private int[] groupOfQuad = {};

    /** Numbers any new cells in the index. One that already holds them all is only read, and can be shared. */
    public Plan plan(EncodedPair pair, PlanKind kind, Encoder encoder, CellIndex index) {
        int members = 0;
        for (int r = 0; r < pair.referentCount; r++) {
            members += encoder.featuresOf[pair.referents[r]].length;
        }
        reserve(members + pair.referentCount, encoder.features.size());
        if (kind.byFeature()) {
            countOwners(pair, encoder.featuresOf);
            writeHeader(pair, kind.dummy(), 0, 0, scene.count);
            writeCells(index);
        } else {
            groupFeatures(pair, encoder.featuresOf);
            writeGroupedHeader(pair, kind.dummy());
            writeGroups(pair, encoder.featuresOf);
            writeQuads(index);
            writeLinks();
        }
        plan.cellEnd = index.end();
        code[Plan.CELL_END] = plan.cellEnd;
        return plan;
    }

    /** Lists the scene's features, and leaves in {@link #size} how many referents have each. */
    private void countOwners(EncodedPair pair, int[][] featuresOf) {
        int[] features = scene.features;
        int count = 0;
        for (int r = 0; r < pair.referentCount; r++) {
            for (int feature : featuresOf[pair.referents[r]]) {
                int place = placeOf[feature];
                if (place < count && features[place] == feature) {
                    size[place]++;
                } else {
                    placeOf[feature] = count;
                    features[count] = feature;
                    scene.places[count] = count;
                    size[count++] = 1;
                }
            }
        }
        scene.count = count;
    }

    private void writeCells(CellIndex index) {
        System.arraycopy(scene.features, 0, code, plan.features, scene.count);
        System.arraycopy(size, 0, code, plan.owners, scene.count);
        for (int w = 0; w < plan.wordCount; w++) {
            index.number(plan.word(w), scene, code, plan.cells + w * scene.count);
        }
    }

    /** Each referent in turn splits every group that it overlaps. */
    private void groupFeatures(EncodedPair pair, int[][] featuresOf) {
        int[] features = scene.features;
        int featureCount = 0;
        draftCount = 0;
        for (int r = 0; r < pair.referentCount; r++) {
            addDraft(NONE, r);
        }
        for (int r = 0; r < pair.referentCount; r++) {
            for (int feature : featuresOf[pair.referents[r]]) {
                int place = placeOf[feature];
                if (place < featureCount && features[place] == feature) {
                    share(place, r);
                } else {
                    placeOf[feature] = featureCount;
                    features[featureCount] = feature;
                    draftOf[featureCount++] = r;
                    size[r]++;
                }
            }
        }
        scene.count = featureCount;
    }

    private void share(int place, int referent) {
        int from = draftOf[place];
        if (child[from] == NONE || owner[child[from]] != referent) {
            child[from] = addDraft(from, referent);
        }
        draftOf[place] = child[from];
        size[from]--;
        size[child[from]]++;
    }

    private int addDraft(int from, int referent) {
        parent[draftCount] = from;
        owner[draftCount] = referent;
        size[draftCount] = 0;
        child[draftCount] = NONE;
        return draftCount++;
    }

    private void writeGroupedHeader(EncodedPair pair, boolean dummy) {
        int groups = pair.referentCount;
        int memberships = 0;
        int cells = 0;
        for (int draft = 0; draft < pair.referentCount; draft++) {
            cells += Plan.padded(size[draft]);
        }
        for (int draft = pair.referentCount; draft < draftCount; draft++) {
            if (size[draft] > 0) {
                groups++;
                cells += Plan.padded(size[draft]);
                for (int link = draft; link != NONE; link = parent[link]) {
                    memberships++;
                }
            }
        }
        writeHeader(pair, dummy, groups, memberships, cells);
    }

    private void writeHeader(EncodedPair pair, boolean dummy, int groups, int memberships, int cellsPerWord) {
        code[0] = pair.wordCount + (dummy ? 1 : 0);
        code[1] = pair.referentCount;
        code[2] = scene.count;
        code[3] = groups;
        code[4] = memberships;
        code[5] = cellsPerWord;
        plan.open(code, 0);
        if (plan.end > code.length) {
            code = IntArrays.grow(code, plan.end);
            plan.open(code, 0);
        }
        System.arraycopy(pair.words, 0, code, plan.words, pair.wordCount);
        if (dummy) {
            code[plan.sizes - 1] = Vocabulary.DUMMY;
        }
    }

    private void writeGroups(EncodedPair pair, int[][] featuresOf) {
        int[] code = this.code;
        int group = 0;
        int slot = plan.features;
        int place = 0;
        int membership = plan.memberships;
        for (int draft = 0; draft < draftCount; draft++) {
            if (draft < plan.referentCount) {
                code[plan.sizes + group] = featuresOf[pair.referents[draft]].length << 16 | size[draft];
            } else if (size[draft] > 0) {
                code[plan.sizes + group] = size[draft];
                for (int link = draft; link != NONE; link = parent[link]) {
                    code[membership++] = group;
                    code[membership++] = owner[link];
                }
            } else {
                continue;
            }
            nextSlot[draft] = slot;
            nextPadded[draft] = place;
            slot += size[draft];
            for (int end = place + Plan.padded(size[draft]), later = 0; place < end; place += Plan.QUAD, later = 1) {
                groupOfQuad[place / Plan.QUAD] = group << 1 | later;
            }
            group++;
        }
        for (int x = 0; x < scene.count; x++) {
            code[nextSlot[draftOf[x]]++] = scene.features[x];
            scene.places[x] = nextPadded[draftOf[x]]++;
        }
    }

    private void writeQuads(CellIndex index) {
        int[] code = this.code;
        int quads = plan.cellsPerWord / Plan.QUAD;
        Arrays.fill(code, plan.cells, plan.quads, CellIndex.UNTOUCHED);
        for (int w = 0, at = plan.quads; w < plan.wordCount; w++, at += quads) {
            for (int quad = 0; quad < quads; quad++) {
                code[at + quad] = 2 * w * plan.groupCount + groupOfQuad[quad];
            }
            index.number(plan.word(w), scene, code, plan.cells + w * plan.cellsPerWord);
        }
    }

    private void writeLinks() {
        int[] code = this.code;
        int words = plan.wordCount;
        int groups = plan.groupCount;
        int firstLink = plan.links;
        int laterLink = plan.laterLinks;
        for (int m = plan.memberships, rank = 0; m < plan.end; m += 2) {
            rank = m > plan.memberships && code[m - 2] == code[m] ? rank + 1 : 0;
            int link = rank == 0 ? firstLink : laterLink;
            int before = rank == 1 ? code[m - 1] : code[m];
            for (int line = 0; line < words * groups; line += groups) {
                code[link++] = line + code[m];
                code[link++] = line + code[m + 1];
                code[link++] = line + before;
            }
            firstLink = rank == 0 ? link : firstLink;
            laterLink = rank == 0 ? laterLink : link;
        }
    }

    private void reserve(int drafts, int vocabulary) {
        if (vocabulary > placeOf.length) {
            placeOf = Arrays.copyOf(placeOf, 2 * vocabulary);
        }
        if (drafts > size.length) {
            scene.reserve(2 * drafts);
            nextSlot = new int[2 * drafts];
            nextPadded = new int[2 * drafts];
            groupOfQuad = new int[2 * drafts];
            draftOf = new int[2 * drafts];
            parent = new int[2 * drafts];
            owner = new int[2 * drafts];
            size = new int[2 * drafts];
            child = new int[2 * drafts];
        }
    }
}
