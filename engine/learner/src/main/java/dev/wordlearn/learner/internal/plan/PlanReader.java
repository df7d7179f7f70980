package dev.wordlearn.learner.internal.plan;

import dev.wordlearn.learner.internal.encoding.EncodedPair;
import org.jspecify.annotations.Nullable;

/** One run's way to a corpus's plans. Not thread-safe. */
public final class PlanReader {
    private final Plan cursor = new Plan();
    private final CorpusPlans plans;
    private final PlanPages held;
    private @Nullable Planner planner;
    private @Nullable EncodedPair buffer;

    @SuppressWarnings("UnusedVariable") // written so that the compiler keeps the loads
    private int fetched;

    /** Unless the run allows flat plans, each plan lists its cells word by word. */
    public PlanReader(CorpusPlans plans, boolean allowsFlat) {
        this.plans = plans;
        held = allowsFlat ? plans.forReferents() : plans.stored;
    }

    /** Returns the plan of a pair. It is valid until the next call. */
    public Plan plan(int pair) {
        if (pair < held.size) {
            held.open(pair, cursor);
            return cursor;
        }
        if (planner == null || buffer == null) {
            planner = new Planner();
            buffer = new EncodedPair();
        }
        return plans.planAfresh(pair, planner, buffer);
    }

    /**
     * Brings the plans of some pairs into the cache. Java has no prefetch instruction, but loads that nothing waits for
     * overlap their misses just as well.
     */
    public void fetch(int[] pairs, int from, int to) {
        int sum = 0;
        for (int time = from; time < to; time++) {
            int pair = pairs[time];
            if (pair + 1 < held.size) {
                int[] page = held.pages[pair];
                for (int at = held.starts[pair], end = held.starts[pair + 1];
                        at < end;
                        at += PlanPages.INTS_PER_CACHE_LINE) {
                    sum += page[at];
                }
            }
        }
        fetched = sum;
    }
}
