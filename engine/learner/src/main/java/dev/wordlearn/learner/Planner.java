package dev.wordlearn.learner;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/** Works out the {@link Plan} of a pair, in a buffer that the next pair reuses. */
final class Planner {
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

    /** The group of each of a word's quads. */
    private int[] groupOfQuad = {};

    /** Numbers any new cells in the index. One that already holds them all is only read, and can be shared. */
    Plan plan(EncodedPair pair, boolean dummy, boolean byFeature, Encoder encoder, CellIndex index) {
        int members = 0;
        for (int r = 0; r < pair.referentCount; r++) {
            members += encoder.featuresOf[pair.referents[r]].length;
        }
        reserve(members + pair.referentCount, encoder.features.size());
        if (byFeature) {
            countOwners(pair, encoder.featuresOf);
            writeHeader(pair, dummy, 0, 0, 0);
            writeCells(index);
        } else {
            groupFeatures(pair, encoder.featuresOf);
            int quads = writeGroupedHeader(pair, dummy);
            writeGroups(pair, encoder.featuresOf);
            writeQuads(quads, index);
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

    /** Returns the number of quads that each word has. */
    private int writeGroupedHeader(EncodedPair pair, boolean dummy) {
        int groups = pair.referentCount;
        int memberships = 0;
        int quads = 0;
        for (int draft = 0; draft < draftCount; draft++) {
            quads += (size[draft] + 3) >> 2;
            if (draft >= pair.referentCount && size[draft] > 0) {
                groups++;
                for (int link = draft; link != NONE; link = parent[link]) {
                    memberships++;
                }
            }
        }
        writeHeader(pair, dummy, groups, memberships, quads);
        return quads;
    }

    private void writeHeader(EncodedPair pair, boolean dummy, int groups, int memberships, int quads) {
        code[0] = pair.wordCount + (dummy ? 1 : 0);
        code[1] = pair.referentCount;
        code[2] = scene.count;
        code[3] = groups;
        code[4] = memberships;
        code[5] = quads;
        plan.open(code, 0);
        if (plan.end > code.length) {
            code = IntArrays.grow(code, plan.end);
            plan.open(code, 0);
        }
        code[plan.sizes - 1] = Vocabulary.DUMMY;
        System.arraycopy(pair.words, 0, code, plan.words, pair.wordCount);
    }

    private void writeGroups(EncodedPair pair, int[][] featuresOf) {
        int[] code = this.code;
        int group = 0;
        int slot = plan.features;
        int quad = 0;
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
            nextPadded[draft] = 4 * quad;
            slot += size[draft];
            for (int left = size[draft]; left > 0; left -= 4) {
                code[plan.quadSizes + quad] = Math.min(left, 4);
                groupOfQuad[quad++] = group;
            }
            group++;
        }
        for (int x = 0; x < scene.count; x++) {
            code[nextSlot[draftOf[x]]++] = scene.features[x];
            int padded = nextPadded[draftOf[x]]++;
            scene.places[x] = padded + (padded >> 2) + 1; // each quad starts with its entry
        }
    }

    private void writeQuads(int quads, CellIndex index) {
        int[] code = this.code;
        Arrays.fill(code, plan.quads, plan.links, CellIndex.UNTOUCHED);
        for (int w = 0, from = plan.quads; w < plan.wordCount; w++, from += quads * Plan.QUAD) {
            for (int quad = 0; quad < quads; quad++) {
                code[from + quad * Plan.QUAD] = plan.entry(w, groupOfQuad[quad]);
            }
            index.number(plan.word(w), scene, code, from);
        }
    }

    private void writeLinks() {
        int link = plan.links;
        for (int m = plan.memberships; m < plan.end; m += 2) {
            boolean firstOwner = m == plan.memberships || code[m - 2] != code[m];
            for (int w = 0; w < plan.wordCount; w++) {
                int shared = code[m] * plan.wordCount + w;
                int own = w * plan.referentCount + code[m + 1];
                code[link++] = shared;
                code[link++] = own;
                code[link++] = firstOwner ? own : shared;
            }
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
