package dev.wordlearn.learner;

import static dev.wordlearn.learner.SimdRules.LAMBDA;
import static dev.wordlearn.learner.SimdRules.LANES;
import static dev.wordlearn.learner.SimdRules.SCALE;
import static dev.wordlearn.learner.SimdRules.SPECIES;
import static dev.wordlearn.learner.SimdRules.SQUARES;
import static dev.wordlearn.learner.SimdRules.TOTAL;
import static dev.wordlearn.learner.SimdRules.WORD;
import static jdk.incubator.vector.DoubleVector.fromArray;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import jdk.incubator.vector.DoubleVector;

/**
 * {@link Step} with a learner in each lane. It rounds exactly as Step does, which is why it fuses
 * no multiplication with an addition.
 */
@SuppressWarnings("NullAway.Init") // use() comes first
final class SimdStep implements LaneStep {
    private static final Set<Rule> RULES = EnumSet.of(Rule.FAS, Rule.NO_COMP, Rule.REF_COMP, Rule.WORD_COMP);

    /**
     * Phases are called from a list so that the JIT compiles each alone. Inlined into one method they pass its limit of
     * size, and the last of them then box their vectors.
     */
    private interface Phase {
        void run(Plan plan);
    }

    private List<Settings> batch;
    private LaneMemory memory;
    private History history;
    private Phase[] phases;
    private double[] counts = {};

    @Override
    public int lanes() {
        return LANES;
    }

    @Override
    public boolean supports(AlignmentRule candidate) {
        return candidate instanceof Rule named && RULES.contains(named);
    }

    @Override
    public void use(List<Settings> batch, LaneMemory memory, History history) {
        this.batch = batch;
        this.memory = memory;
        this.history = history;
        counts = DoubleArrays.grow(counts, (memory.words - memory.strengths) / LANES);
        phases = phases((Rule) batch.get(0).rule(), batch.get(0).followsAuthors())
                .toArray(new Phase[0]);
    }

    @Override
    public void learn(Plan plan) {
        for (Phase phase : phases) {
            phase.run(plan);
        }
        history.record(plan);
    }

    private List<Phase> phases(Rule rule, boolean authors) {
        boolean options = batch.stream()
                .anyMatch(
                        lane -> lane.novelty().isPresent() || lane.lambdaPower().isPresent());
        List<Phase> chosen = new ArrayList<>();
        if (options) {
            chosen.add(this::applyOptions);
        }
        if (rule == Rule.FAS) {
            chosen.add(plan -> SimdFasStep.sum(plan, memory));
            chosen.add(plan -> SimdFasStep.share(plan, memory, authors));
            chosen.add(plan -> SimdFasStep.add(plan, memory));
            chosen.add(this::refreshNormalisers);
            return chosen;
        }
        chosen.add(this::sumGroups);
        chosen.add(authors ? this::measurePaddedSimilarities : this::measureSimilarities);
        chosen.add(plan -> SimdRules.align(rule, memory, plan.wordCount, plan.referentCount));
        if (options) {
            chosen.add(this::applyNovelty);
        }
        chosen.addAll(List.of(this::chooseSharedGains, this::addGroupGains, this::refreshNorms));
        return chosen;
    }

    private void applyOptions(Plan plan) {
        for (int lane = 0; lane < batch.size(); lane++) {
            Settings settings = batch.get(lane);
            memory.pool[memory.nextLambda + lane] = Step.lambdaAt(history.time + 1, settings);
            for (int w = 0; w < plan.wordCount; w++) {
                memory.pool[memory.novelty + w * LANES + lane] = history.novelty(plan.word(w), settings);
            }
        }
    }

    private void applyNovelty(Plan plan) {
        double[] pool = memory.pool;
        for (int w = 0, at = memory.strengths; w < plan.wordCount; w++) {
            DoubleVector novelty = fromArray(SPECIES, pool, memory.novelty + w * LANES);
            for (int r = 0; r < plan.referentCount; r++, at += LANES) {
                fromArray(SPECIES, pool, at).mul(novelty).intoArray(pool, at);
            }
        }
    }

    private void sumGroups(Plan plan) {
        int[] code = plan.code;
        double[] pool = memory.pool;
        int cells = memory.cells;
        int sums = memory.sums;
        for (int at = plan.quads, end = plan.links; at < end; at += Plan.QUAD) {
            DoubleVector left = fromArray(SPECIES, pool, cells + code[at + 1] * LANES)
                    .add(fromArray(SPECIES, pool, cells + code[at + 2] * LANES));
            DoubleVector right = fromArray(SPECIES, pool, cells + code[at + 3] * LANES)
                    .add(fromArray(SPECIES, pool, cells + code[at + 4] * LANES));
            int sum = sums + code[at] * LANES;
            fromArray(SPECIES, pool, sum).add(left.add(right)).intoArray(pool, sum);
        }
        for (int at = plan.links; at < plan.cells; at += Plan.LINK) {
            int own = sums + code[at + 1] * LANES;
            fromArray(SPECIES, pool, own)
                    .add(fromArray(SPECIES, pool, sums + code[at] * LANES))
                    .intoArray(pool, own);
        }
    }

    private void measureSimilarities(Plan plan) {
        double[] pool = memory.pool;
        int words = memory.words;
        int sums = memory.sums;
        int strengths = memory.strengths;
        for (int w = 0, entry = 0; w < plan.wordCount; w++) {
            DoubleVector lambda = fromArray(SPECIES, pool, words + plan.word(w) * WORD + LAMBDA);
            DoubleVector scale = fromArray(SPECIES, pool, words + plan.word(w) * WORD + SCALE);
            for (int r = 0; r < plan.referentCount; r++, entry++) {
                int size = plan.referentSize(r);
                DoubleVector dot = lambda.mul(Step.size(size)).add(fromArray(SPECIES, pool, sums + entry * LANES));
                dot.mul(scale.mul(Step.inverseRoot(size))).intoArray(pool, strengths + entry * LANES);
                DoubleVector.zero(SPECIES).intoArray(pool, sums + entry * LANES);
            }
        }
    }

    private void measurePaddedSimilarities(Plan plan) {
        double[] pool = memory.pool;
        int end = plan.wordCount * plan.referentCount;
        history.measureUnions(plan, counts);
        for (int entry = 0; entry < end; entry++) {
            int word = memory.words + plan.word(entry / plan.referentCount) * WORD;
            int strength = memory.strengths + entry * LANES;
            double size = Step.size(plan.referentSize(entry % plan.referentCount));
            DoubleVector beta = fromArray(SPECIES, pool, memory.beta);
            DoubleVector padding = beta.sub(counts[entry]).div(beta);
            DoubleVector dot = padding.add(size)
                    .mul(fromArray(SPECIES, pool, word + LAMBDA))
                    .add(fromArray(SPECIES, pool, memory.sums + entry * LANES));
            dot.mul(fromArray(SPECIES, pool, word + SCALE))
                    .div(padding.div(beta).add(size).sqrt())
                    .intoArray(pool, strength);
            DoubleVector.zero(SPECIES).intoArray(pool, memory.sums + entry * LANES);
        }
    }

    private void chooseSharedGains(Plan plan) {
        int[] code = plan.code;
        double[] pool = memory.pool;
        int gains = memory.strengths;
        for (int at = plan.links; at < plan.cells; at += Plan.LINK) {
            DoubleVector largest = fromArray(SPECIES, pool, gains + code[at + 1] * LANES)
                    .max(fromArray(SPECIES, pool, gains + code[at + 2] * LANES));
            largest.intoArray(pool, gains + code[at] * LANES);
            DoubleVector.zero(SPECIES).intoArray(pool, memory.sums + code[at] * LANES);
        }
    }

    private void addGroupGains(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            addGroupGains(plan, w);
        }
    }

    private void addGroupGains(Plan plan, int w) {
        int[] code = plan.code;
        double[] pool = memory.pool;
        int cells = memory.cells;
        int gains = memory.strengths;
        int quads = plan.quadsPerWord;
        DoubleVector total = DoubleVector.zero(SPECIES);
        DoubleVector squares = DoubleVector.zero(SPECIES);
        for (int quad = 0, at = plan.quads + w * quads * Plan.QUAD; quad < quads; quad++, at += Plan.QUAD) {
            DoubleVector gain = fromArray(SPECIES, pool, gains + code[at] * LANES);
            int a = cells + code[at + 1] * LANES;
            int b = cells + code[at + 2] * LANES;
            int c = cells + code[at + 3] * LANES;
            int d = cells + code[at + 4] * LANES;
            DoubleVector first = fromArray(SPECIES, pool, a);
            DoubleVector second = fromArray(SPECIES, pool, b);
            DoubleVector third = fromArray(SPECIES, pool, c);
            DoubleVector fourth = fromArray(SPECIES, pool, d);
            first.add(gain).intoArray(pool, a);
            second.add(gain).intoArray(pool, b);
            third.add(gain).intoArray(pool, c);
            fourth.add(gain).intoArray(pool, d);
            DoubleVector.zero(SPECIES).intoArray(pool, cells);
            DoubleVector sum = first.add(second).add(third.add(fourth));
            DoubleVector added = gain.mul(Step.size(plan.quadSize(quad)));
            total = total.add(added);
            squares = squares.add(sum.add(sum).add(added).mul(gain));
        }
        int word = memory.words + plan.word(w) * WORD;
        total.add(fromArray(SPECIES, pool, word + TOTAL)).intoArray(pool, word + TOTAL);
        squares.add(fromArray(SPECIES, pool, word + SQUARES)).intoArray(pool, word + SQUARES);
    }

    private void refreshNorms(Plan plan) {
        double[] pool = memory.pool;
        for (int w = 0; w < plan.wordCount; w++) {
            int word = memory.words + plan.word(w) * WORD;
            DoubleVector lambda = fromArray(SPECIES, pool, memory.nextLambda);
            DoubleVector total = fromArray(SPECIES, pool, word + TOTAL);
            DoubleVector smoothed = total.add(total)
                    .add(lambda.mul(fromArray(SPECIES, pool, memory.beta)))
                    .mul(lambda);
            DoubleVector norm =
                    smoothed.add(fromArray(SPECIES, pool, word + SQUARES)).sqrt();
            lambda.intoArray(pool, word + LAMBDA);
            DoubleVector.broadcast(SPECIES, 1.0).div(norm).intoArray(pool, word + SCALE);
        }
    }

    private void refreshNormalisers(Plan plan) {
        double[] pool = memory.pool;
        for (int w = 0; w < plan.wordCount; w++) {
            int word = memory.words + plan.word(w) * WORD;
            DoubleVector lambda = fromArray(SPECIES, pool, memory.nextLambda);
            DoubleVector normaliser =
                    lambda.mul(fromArray(SPECIES, pool, memory.beta)).add(fromArray(SPECIES, pool, word + TOTAL));
            lambda.intoArray(pool, word + LAMBDA);
            DoubleVector.broadcast(SPECIES, 1.0).div(normaliser).intoArray(pool, word + SCALE);
        }
    }
}
