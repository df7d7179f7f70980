package dev.wordlearn.learner.internal.plan;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The plans of a corpus's first pairs, one after another on a few long arrays. Thread-safe once nothing is added. */
final class PlanPages {
    static final int INTS_PER_CACHE_LINE = 16;

    private static final int FIRST_PAGE = 1 << 10;
    private static final int LARGEST_PAGE = (1 << 20) - 16;

    /** The page that holds each plan, and where the plan starts on it. */
    final int[][] pages;

    final int[] starts;
    int size;
    private int[] page = {};
    private int used;

    PlanPages(int pairs) {
        pages = new int[pairs][];
        starts = new int[pairs];
    }

    void add(int[] code, int length) {
        if (length > page.length - used) {
            page = new int[Math.max(length, Math.min(FIRST_PAGE + 4 * page.length, LARGEST_PAGE))];
            used = 0;
        }
        System.arraycopy(code, 0, page, used, length);
        pages[size] = page;
        starts[size++] = used;
        used += length;
    }

    void open(int pair, Plan into) {
        into.open(pages[pair], starts[pair]);
    }

    /** Returns flat plans whose one list serves for summing and for adding. */
    PlanPages flatten() {
        PlanPages flat = new PlanPages(size);
        Plan plan = new Plan();
        IntArrayList code = new IntArrayList();
        for (int pair = 0; pair < size; pair++) {
            plan.locate(pages[pair], starts[pair]);
            plan.copy(plan.groups, Plan.FLAT, code);
            int bounds = code.size();
            code.size(bounds + Plan.BOUNDS);
            for (int x = 0; x < plan.featureCount; x++) {
                for (int w = 0; w < plan.wordCount; w++) {
                    int cell = plan.code[plan.cellsOf(w) + x];
                    if (cell != CellIndex.UNTOUCHED) {
                        plan.list(cell, plan.code[plan.groups + x] + w, x, code);
                    }
                }
            }
            int length = code.size() - bounds - Plan.BOUNDS;
            code.setElements(bounds, new int[] {length, length, 0, length});
            flat.add(code.elements(), code.size());
        }
        return flat;
    }
}
