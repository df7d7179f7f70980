package dev.wordlearn.simulation.development;

import dev.wordlearn.learner.Curve;
import dev.wordlearn.learner.CurvePoint;
import dev.wordlearn.learner.Observer;
import dev.wordlearn.learner.RunView;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A learning curve with enough points to draw, whatever its length: at even steps, and where an age ends. */
final class Milestones implements Observer {
    private static final int STEPS = 100;
    private static final int MOST_AGES = 400;

    private final Curve curve = new Curve(Integer.MAX_VALUE);
    private final long[] marks;
    private int next;

    /** Covers the pairs after the first so many, to the timeline's end. */
    Milestones(long learned, Timeline timeline) {
        long[] ends =
                Arrays.stream(timeline.ends()).filter(end -> end > learned).toArray();
        long length = ends.length == 0 ? 0 : ends[ends.length - 1] - learned;
        int stride = ends.length / MOST_AGES + 1;
        marks = LongStream.concat(
                        IntStream.iterate(0, i -> i < ends.length, i -> i + stride)
                                .mapToLong(i -> ends[i]),
                        LongStream.rangeClosed(1, STEPS).map(step -> learned + Math.max(1, length * step / STEPS)))
                .sorted()
                .distinct()
                .toArray();
    }

    List<CurvePoint> points() {
        return curve.points();
    }

    @Override
    public void beforeRun(RunView run) {
        curve.beforeRun(run);
    }

    @Override
    public void afterPair(RunView run) {
        curve.afterPair(run);
        if (next < marks.length && run.pairs() == marks[next]) {
            next++;
            curve.mark(run);
        }
    }
}
