package dev.wordlearn.lab.internal.search;

import dev.wordlearn.internal.Workers;
import dev.wordlearn.lab.internal.run.Setting;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds one learner's best setting for each split of a group of conditions. A pass gives every split's loss, so they
 * share a survey of the whole range, and whatever steps their descents have in common. Each descends from the points that
 * suit the conditions it sees. The survey is a screening, on a sample of many conditions and with few simulated
 * participants. A free {@link Lapse} is never searched, but solved for at each point. Thread-safe.
 */
public final class LearnerSearch {
    private static final int LARGEST_SURVEY = 2048;
    private static final int SCREENED_PARTICIPANTS = 20;
    private static final int SCREENED_SESSIONS = 50;

    /** One point of the survey in so many is scored again without the noise of the screening. */
    private static final int SHORTLISTED = 8;

    private final Setting learner;
    private final List<Dimension> dimensions;
    private final List<Dimension> searched;
    private final @Nullable Lapse lapse;
    private final int effort;
    private final int surveySize;
    private final int starts;

    /**
     * A split's best point, the learner there, and its choices in each condition of the group.
     *
     * @param steady whether simulation adds little to the error of sampling people
     */
    public record Best(double[] point, Setting learner, List<double[]> choices, boolean steady) {}

    public LearnerSearch(Setting learner, List<Dimension> dimensions, int effort) {
        this.dimensions = dimensions;
        this.effort = effort;
        lapse = Lapse.among(dimensions, learner).orElse(null);
        this.learner = lapse == null ? learner : lapse.removedFrom(learner);
        searched = dimensions.stream()
                .filter(one -> lapse == null || !one.equals(lapse.dimension()))
                .toList();
        int count = searched.size();
        // A mean over participants is smooth, with few basins.
        boolean stochastic = learner.kind().isStochastic();
        surveySize =
                count == 0 ? 0 : effort * (int) Math.min(LARGEST_SURVEY, (stochastic ? 32 : 64) * Math.pow(2, count));
        starts = count == 0 ? 0 : effort * (stochastic ? 2 : 2 * count);
    }

    public String describe() {
        return dimensions.isEmpty()
                ? "nothing is free"
                : dimensions.stream().map(one -> one.parameter().name()).collect(Collectors.joining(", "));
    }

    /** Returns the units of progress that a run takes. */
    public long work(int splits) {
        return surveySize + splits * (1 + (long) starts * rough(false).evaluations() + fine().evaluations());
    }

    /**
     * Searches, within a task of the workers.
     *
     * @param splits the first sees the whole group, and the others hold parts of it out
     */
    public List<Best> run(Sample design, List<Split> splits, boolean byLikelihood, Workers workers) {
        Sample group = design.only(splits.get(0).seen(), design.participants());
        double[] centre = new double[searched.size()];
        Arrays.fill(centre, 0.5);
        boolean noisy = group.leavesChance(at(searched, centre));
        int[] screened = sample(design, splits, group.sessionCount());
        // The noise of a screening would hide which basin is the deepest.
        Passes roughly =
                new Passes(design, noisy ? splits.get(0).seen() : screened, design.participants(), splits, workers);
        // Few participants rule out many responses, which only lapses can make up for.
        int screeners = lapse != null || !byLikelihood
                ? Math.min(design.participants(), effort * SCREENED_PARTICIPANTS)
                : design.participants();
        // With retrieval solved for, what is left changes a loss by less than a screening's noise.
        Passes screen = noisy && (lapse == null || !lapse.isComplement())
                ? new Passes(design, screened, screeners, splits, workers)
                : roughly;
        List<List<double[]>> origins = origins(design, screen, roughly, splits.size(), workers);
        List<List<double[]>> reached = design.each(
                starts,
                start -> IntStream.range(0, splits.size())
                        .mapToObj(at -> roughly.descend(
                                at, origins.get(at).get(start % origins.get(at).size()), rough(noisy)))
                        .toList());
        return design.each(splits.size(), at -> {
            Passes own = new Passes(
                    design, splits.get(at).seen(), design.participants(), splits.subList(at, at + 1), workers);
            double[] point = reached.stream()
                    .map(bySplit -> bySplit.get(at))
                    .min(Comparator.comparingDouble(end -> noisy ? roughly.losses(end)[at] : own.losses(end)[0]))
                    .orElse(centre);
            workers.advance(1 + (noisy ? fine().evaluations() : 0));
            double[] complete = own.withLapse(noisy || searched.isEmpty() ? point : own.descend(0, point, fine()));
            Setting best = at(dimensions, complete);
            return new Best(
                    complete,
                    best,
                    group.choices(best),
                    !noisy || 2 * group.peoplePerSession() <= design.participants());
        });
    }

    /** A mean over participants is too noisy to repay many digits, so its first descent is also its last. */
    private Descent.Budget rough(boolean noisy) {
        return new Descent.Budget(40 * searched.size(), 0.2, noisy ? 0.01 : 0.03);
    }

    private Descent.Budget fine() {
        return new Descent.Budget((learner.kind().isStochastic() ? 50 : 150) * searched.size(), 0.05, 5e-4);
    }

    /** Returns the conditions to screen on, in order: so many from each fold that every split sees some. */
    private int[] sample(Sample design, List<Split> splits, int sessions) {
        int stride = (sessions - 1) / (effort * SCREENED_SESSIONS) + 1;
        return (splits.size() == 1
                        ? splits.stream().map(Split::seen)
                        : splits.stream().map(Split::heldOut))
                .map(places -> IntStream.of(places).filter(design::scores).toArray())
                .flatMapToInt(places -> IntStream.iterate(0, at -> at < places.length, at -> at + stride)
                        .map(at -> places[at]))
                .sorted()
                .toArray();
    }

    /** Returns each split's starts. */
    private List<List<double[]>> origins(Sample design, Passes screen, Passes roughly, int splits, Workers workers) {
        if (searched.isEmpty()) {
            return List.of();
        }
        Survey survey = new Survey(searched.size(), surveySize);
        List<double[]> screened = design.each(surveySize, point -> {
            workers.advance(1);
            return screen.losses(survey.point(point));
        });
        return IntStream.range(0, splits)
                .mapToObj(split -> {
                    double[] losses = screened.stream()
                            .mapToDouble(bySplit -> bySplit[split])
                            .toArray();
                    if (!roughly.equals(screen)) {
                        double worst = Arrays.stream(losses).sorted().toArray()[surveySize / SHORTLISTED];
                        Arrays.setAll(
                                losses,
                                point -> losses[point] <= worst
                                        ? roughly.losses(survey.point(point))[split]
                                        : Double.NaN);
                    }
                    return survey.starts(losses, starts);
                })
                .toList();
    }

    private Setting at(List<Dimension> axes, double[] point) {
        Setting setting = learner;
        for (int i = 0; i < point.length; i++) {
            setting = setting.with(axes.get(i).parameter(), axes.get(i).valueAt(point[i]));
        }
        return setting;
    }

    /** The losses of some splits over some of their conditions, at points of the searched dimensions. */
    private final class Passes {
        private final Sample sample;
        private final List<int[]> seen;
        private final Workers workers;
        private final Map<DoubleList, double[]> known = new ConcurrentHashMap<>();

        Passes(Sample design, int[] conditions, int participants, List<Split> splits, Workers workers) {
            int[] scored = IntStream.of(conditions).filter(design::scores).toArray();
            this.workers = workers;
            sample = design.only(scored, participants);
            seen = splits.stream()
                    .map(split -> IntStream.of(split.seen())
                            .map(place -> Arrays.binarySearch(scored, place))
                            .filter(at -> at >= 0)
                            .toArray())
                    .toList();
        }

        double[] losses(double[] point) {
            // Not computeIfAbsent, within which a thread could take up another task that needs the map.
            double[] losses = known.get(DoubleList.of(point));
            if (losses == null) {
                List<double[]> choices = sample.choices(at(searched, point));
                losses = seen.stream()
                        .mapToDouble(places -> sample.loss(
                                choices, places, lapse == null ? 0 : sample.bestLapse(choices, places, lapse.shares())))
                        .toArray();
                known.put(DoubleList.of(point), losses);
            }
            return losses;
        }

        double[] descend(int split, double[] start, Descent.Budget budget) {
            int[] left = {budget.evaluations()};
            double[] best = Descent.from(
                    start,
                    point -> {
                        workers.advance(left[0]-- > 0 ? 1 : 0);
                        return losses(point)[split];
                    },
                    budget);
            workers.advance(Math.max(left[0], 0));
            return best;
        }

        /** Returns the point in all the dimensions, for the first split. */
        double[] withLapse(double[] point) {
            DoubleList complete = new DoubleArrayList(point);
            if (lapse != null) {
                double share = sample.bestLapse(sample.choices(at(searched, point)), seen.get(0), lapse.shares());
                complete.add(dimensions.indexOf(lapse.dimension()), lapse.placeOf(share));
            }
            return complete.toDoubleArray();
        }
    }
}
