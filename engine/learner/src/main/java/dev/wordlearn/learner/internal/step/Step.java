package dev.wordlearn.learner.internal.step;

import dev.wordlearn.InputException;
import dev.wordlearn.learner.AlignmentRule;
import dev.wordlearn.learner.Arithmetic;
import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.RowRule;
import dev.wordlearn.learner.Rule;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.internal.plan.Breadth;
import dev.wordlearn.learner.internal.plan.CorpusPlans;
import dev.wordlearn.learner.internal.plan.Gold;
import dev.wordlearn.learner.internal.plan.Plan;
import dev.wordlearn.learner.internal.rows.RowFormat;
import dev.wordlearn.learner.internal.rows.Rows;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Learns one planned pair, for one learner or for a row of them: it gathers the evidence, lets the rule align it, and
 * adds the gains. Everything that learns does so through this class. Not thread-safe.
 */
@SuppressWarnings("NullAway.Init") // start() comes first
public final class Step {
    public final Store store;
    public History history = new History();

    final Kernels kernels;
    Options options;
    RuleProgram program;
    List<@Nullable Gold> golds;
    Breadth breadth;
    boolean authors;

    /** Whether every lane's rule aligns features. */
    boolean byFeature;

    /** Whether some do and some do not. */
    boolean bothKinds;

    private final RowFormat format;
    private List<Settings> lanes;
    private Phase.Work[] phases;
    private Phase.Work[] phasesOfEmptyPair;
    private double[] strengths = {};

    public Step(RowFormat format) {
        this.format = format;
        store = new Store(format);
        kernels = Kernels.of(format, store);
    }

    /** Applies a rule to evidence that lies in an array, as {@link AlignmentRule#align} does. */
    public static void align(RowRule rule, double[] strengths, int words, int targets, Settings settings) {
        Step step = new Step(RowFormat.SCALAR);
        step.store.layout.entryRoom = words * targets;
        step.start(List.of(settings.withRule(rule)), List.of(), 0, 0);
        Plan shape = new Plan();
        shape.wordCount = words;
        shape.referentCount = shape.groupCount = shape.featureCount = targets;
        step.write(strengths, shape);
        Phase.ALIGN.parts(step.program).forEach(part -> part.run(step, shape));
        step.read(strengths, shape);
    }

    /** Runs with equal keys can advance in one row. */
    public static Object rowKey(Settings settings) {
        AlignmentRule rule = settings.rule();
        List<Object> key = new ArrayList<>();
        key.add(RuleProgram.canMix(rule) ? Rule.class : rule);
        for (Parameter parameter : settings.parameters()) {
            if (!parameter.variesByLane()) {
                key.add(settings.values().get(parameter));
            }
        }
        return key;
    }

    /** Returns the {@link #rowKey} of another kind of row whose spare lanes this run can take, or else its own. */
    public static Object hostKey(Settings settings) {
        return settings.rule() == Rule.FAS && settings.arithmetic() == Arithmetic.PAPER
                ? rowKey(settings.withRule(Rule.NO_COMP))
                : rowKey(settings);
    }

    /** Returns about how many rows a run on these plans needs. */
    public static long rowsFor(CorpusPlans plans, AlignmentRule rule) {
        long scratch = (1L + RuleProgram.of(List.of(rule)).registers) * plans.mostEntries(rule.alignsFeatures());
        return plans.cellEnd + (long) Layout.FIELDS * plans.golds.size() + scratch;
    }

    /** Starts a new learner in each lane, with room for a whole corpus. */
    public void start(List<Settings> batch, CorpusPlans plans) {
        store.layout.pairWordRoom = plans.mostWords();
        store.layout.entryRoom = batch.stream()
                .mapToInt(lane -> plans.mostEntries(lane.rule().alignsFeatures()))
                .max()
                .orElseThrow();
        start(batch, plans.golds, plans.cellEnd, plans.golds.size());
        history.reserve(plans.golds.size(), authors ? plans.corpus.encoder.features.size() : 0);
    }

    /**
     * Starts a new learner in each lane. The settings have one {@link #rowKey} or {@link #hostKey}, and spare lanes
     * repeat the last.
     */
    public void start(List<Settings> batch, List<@Nullable Gold> meanings, int cells, int words) {
        lanes = new ArrayList<>(batch);
        List<AlignmentRule> rules = new ArrayList<>();
        boolean forgets = false;
        for (Settings lane : batch) {
            forgets |= lane.decay() > 0;
            if (!rules.contains(lane.rule())) {
                rules.add(lane.rule());
            }
        }
        lanes.addAll(Collections.nCopies(store.rows.lanes() - batch.size(), batch.get(batch.size() - 1)));
        golds = meanings;
        authors = batch.get(0).arithmetic() == Arithmetic.AUTHORS;
        byFeature = rules.stream().allMatch(AlignmentRule::alignsFeatures);
        bothKinds = !byFeature && rules.stream().anyMatch(AlignmentRule::alignsFeatures);
        program = RuleProgram.of(rules);
        options = new Options(this, lanes);
        breadth = Breadth.IGNORED;
        history.clear();
        Layout layout = store.layout;
        layout.constantRoom = program.constants.size();
        layout.registerRoom = program.registers;
        layout.lambdaStride = options.lambdaFalls ? 1 : 0;
        layout.boostStride = options.novel ? 1 : 0;
        layout.betaStride = 0;
        store.forgetting = forgets ? new Forgetting(store, format, lanes) : null;
        store.start(cells, words);
        writeConstants();
        choosePhases();
    }

    /** From now on, a word that has met more features than β counts those instead. */
    public void widen(Breadth met) {
        if (store.layout.betaStride == 0) {
            breadth = met;
            store.layout.betaStride = 1;
            store.arrange();
            choosePhases();
        }
    }

    /** Changes who says how many features a word has met. */
    public void measureBreadthBy(Breadth met) {
        breadth = met;
    }

    /** Takes all that a step with the same settings has learned. */
    public void copyFrom(Step other) {
        store.copyFrom(other.store);
        history = other.history.copy();
    }

    public void learn(Plan plan) {
        int entries = plan.wordCount * width(plan);
        store.admit(plan, entries);
        for (Phase.Work phase : entries > 0 ? phases : phasesOfEmptyPair) {
            phase.run(this, plan);
        }
        history.record(plan);
    }

    /** Returns the λ that a word has now. */
    public double lambda(int word, int lane) {
        return store.rows.get(options.lambdaOf(word), lane);
    }

    public int lanes() {
        return store.rows.lanes();
    }

    /** Returns the first lane's rule. Only published rules share a row with others. */
    AlignmentRule rule() {
        return lanes.get(0).rule();
    }

    int gains() {
        return store.layout.row(program.result);
    }

    int targets(Plan plan) {
        return plan.targetCount(byFeature);
    }

    int width(Plan plan) {
        return plan.width(byFeature);
    }

    void callRule(Plan plan) {
        strengths = DoubleArrays.grow(strengths, (plan.wordCount + 1) * targets(plan));
        read(strengths, plan);
        rule().align(strengths, plan.wordCount, targets(plan), lanes.get(0));
        write(strengths, plan);
    }

    void checkAlignments(Plan plan) {
        for (int w = 0; w < plan.wordCount; w++) {
            double wrong = store.rows.firstNegativeOrNotFinite(gains() + w * width(plan), targets(plan));
            if (wrong != 0) {
                throw new InputException("an alignment must be finite and at least 0, but the rule " + rule().label()
                        + " gave " + wrong);
            }
        }
    }

    private void read(double[] values, Plan plan) {
        int targets = targets(plan);
        for (int w = 0, line = gains(); w < plan.wordCount; w++, line += width(plan)) {
            for (int t = 0; t < targets; t++) {
                values[w * targets + t] = store.rows.get(line + t, 0);
            }
        }
    }

    private void write(double[] values, Plan plan) {
        int targets = targets(plan);
        for (int w = 0, line = store.layout.registers; w < plan.wordCount; w++, line += width(plan)) {
            for (int t = 0; t < targets; t++) {
                store.rows.set(line + t, 0, values[w * targets + t]);
            }
        }
    }

    private void writeConstants() {
        Rows rows = store.rows;
        Layout layout = store.layout;
        for (int lane = 0; lane < lanes.size(); lane++) {
            Settings settings = lanes.get(lane);
            rows.set(layout.fixed + Layout.LAMBDA, lane, settings.lambda());
            rows.set(layout.fixed + Layout.BETA, lane, settings.beta());
            rows.set(layout.fixed + Layout.INFLATION, lane, 1);
            rows.set(layout.fixed + Layout.FLAT, lane, 0);
            rows.set(layout.fixed + Layout.FLAT + 1, lane, 1);
            rows.set(layout.fixed + Layout.BY_FEATURE, lane, settings.rule().alignsFeatures() ? 1 : 0);
            rows.set(layout.fixed + Layout.BY_REFERENT, lane, settings.rule().alignsFeatures() ? 0 : 1);
            for (int i = 0; i < program.constants.size(); i++) {
                rows.set(
                        layout.constants + i,
                        lane,
                        program.constants.get(i).value.applyAsDouble(settings));
            }
        }
    }

    private void choosePhases() {
        List<Phase.Work> all = new ArrayList<>();
        List<Phase.Work> timeOnly = new ArrayList<>();
        for (Phase phase : Phase.of(this, lanes() > 1)) {
            all.addAll(phase.parts(program));
            if (phase.passesTime()) {
                timeOnly.addAll(phase.parts(program));
            }
        }
        phases = all.toArray(new Phase.Work[0]);
        phasesOfEmptyPair = timeOnly.toArray(new Phase.Work[0]);
    }
}
