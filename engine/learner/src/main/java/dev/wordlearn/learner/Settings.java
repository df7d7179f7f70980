package dev.wordlearn.learner;

import dev.wordlearn.InputException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A learner's rule and parameters. Each {@code with} method returns a changed copy, and refuses a value out of range
 * with an {@link InputException}. Immutable and thread-safe.
 */
public final class Settings {
    private static final double DEFAULT_BETA = 10_000;

    // Inside these bounds no square or product of parameters leaves the range of a double.
    private static final double SMALLEST = 1e-30;
    private static final double LARGEST = 1e30;
    private static final double LARGEST_POWER = 5;

    private static final Settings DEFAULTS = new Settings(new Values());

    // Written only before it is assigned here, so the final field publishes it safely.
    private final Values values;

    private Settings(Values values) {
        this.values = values;
    }

    /** Returns word competition in the paper's arithmetic, with λ = 5e-6, α = 20, ε = 0.01, θ = 0.7 and β unset. */
    public static Settings defaults() {
        return DEFAULTS;
    }

    /** Returns the alignment rule. */
    public AlignmentRule rule() {
        return values.rule;
    }

    /** Returns whose version of the equations is followed. */
    public Arithmetic arithmetic() {
        return values.arithmetic;
    }

    /** Returns λ, the association that smoothing grants every feature. */
    public double lambda() {
        return values.lambda;
    }

    /** Returns β, the size of the feature space: 10,000 while it is unset. */
    public double beta() {
        return values.beta.orElse(DEFAULT_BETA);
    }

    /** Returns α, which with ε smooths the denominator of {@link Rule#FAS}. */
    public double alpha() {
        return values.alpha;
    }

    /** Returns ε, which smooths the numerator of {@link Rule#FAS}. */
    public double epsilon() {
        return values.epsilon;
    }

    /** Returns θ, the score above which a word counts as learned. */
    public double theta() {
        return values.theta;
    }

    /** Returns c, if λ falls with time as 1/(1 + t^c). */
    public OptionalDouble lambdaPower() {
        return values.lambdaPower;
    }

    /** Tells whether an unreported extra word joins every utterance. */
    public boolean dummy() {
        return values.dummy;
    }

    /** Returns d, if a word's gains are multiplied by 1 − (pairs since it was last heard + 1)^−d. */
    public OptionalDouble novelty() {
        return values.novelty;
    }

    /** Returns how words are scored. */
    public ScoreMeasure score() {
        return values.score;
    }

    /** Sets the rule: a {@link Rule}, or one of your own. */
    public Settings withRule(AlignmentRule rule) {
        return changed(copy -> copy.rule = Objects.requireNonNull(rule));
    }

    /** Sets the arithmetic. */
    public Settings withArithmetic(Arithmetic arithmetic) {
        return changed(copy -> copy.arithmetic = Objects.requireNonNull(arithmetic));
    }

    /** Sets λ, from 1e-30 to 1e30. */
    public Settings withLambda(double lambda) {
        return changed(copy -> copy.lambda = inRange("lambda", lambda, SMALLEST, LARGEST));
    }

    /** Sets β, from 1e-30 to 1e30. It should be at least the number of features. */
    public Settings withBeta(double beta) {
        return changed(copy -> copy.beta = OptionalDouble.of(inRange("beta", beta, SMALLEST, LARGEST)));
    }

    /** Sets α, from 0 to 1e30. */
    public Settings withAlpha(double alpha) {
        return changed(copy -> copy.alpha = inRange("alpha", alpha, 0, LARGEST));
    }

    /** Sets ε, from 0 to 1e30. */
    public Settings withEpsilon(double epsilon) {
        return changed(copy -> copy.epsilon = inRange("epsilon", epsilon, 0, LARGEST));
    }

    /** Sets θ, from 0 to 1. */
    public Settings withTheta(double theta) {
        return changed(copy -> copy.theta = inRange("theta", theta, 0, 1));
    }

    /** Makes λ fall with time, in place of a fixed λ. The power is from 0 to 5. */
    public Settings withLambdaPower(double power) {
        return changed(copy -> copy.lambdaPower = OptionalDouble.of(inRange("lambda-power", power, 0, LARGEST_POWER)));
    }

    /** Adds or removes the dummy word. */
    public Settings withDummy(boolean dummy) {
        return changed(copy -> copy.dummy = dummy);
    }

    /** Weights gains by novelty. The decay is from 0 to 1e30. */
    public Settings withNovelty(double decay) {
        return changed(copy -> copy.novelty = OptionalDouble.of(inRange("novelty", decay, 0, LARGEST)));
    }

    /** Sets how words are scored. */
    public Settings withScore(ScoreMeasure score) {
        return changed(copy -> copy.score = Objects.requireNonNull(score));
    }

    /** Sets one setting from text, by its name in {@link #asMap()}; {@code -} may stand for {@code _}. */
    public Settings with(String name, String value) {
        return switch (name.replace('-', '_')) {
            case "rule" -> withRule(Rule.named(value));
            case "arithmetic" -> withArithmetic(Arithmetic.named(value));
            case "lambda" ->
                withLambda((Double)
                        Parameter.optionalNumber(name.replace('_', '-'), "").parse(value));
            case "beta" ->
                withBeta((Double)
                        Parameter.optionalNumber(name.replace('_', '-'), "").parse(value));
            case "alpha" ->
                withAlpha((Double)
                        Parameter.optionalNumber(name.replace('_', '-'), "").parse(value));
            case "epsilon" ->
                withEpsilon((Double)
                        Parameter.optionalNumber(name.replace('_', '-'), "").parse(value));
            case "theta" ->
                withTheta((Double)
                        Parameter.optionalNumber(name.replace('_', '-'), "").parse(value));
            case "lambda_power" ->
                withLambdaPower((Double)
                        Parameter.optionalNumber(name.replace('_', '-'), "").parse(value));
            case "dummy" -> withDummy(Names.truth(name, value));
            case "novelty" ->
                withNovelty((Double)
                        Parameter.optionalNumber(name.replace('_', '-'), "").parse(value));
            case "score" -> withScore(ScoreMeasure.named(value));
            default -> throw new InputException("unknown setting '" + name + "'");
        };
    }

    /**
     * Returns these settings with β fixed: where it is unset, to the larger of 10,000 and the corpus's feature count.
     *
     * @throws InputException if the corpus cannot be learned under these settings
     */
    public Settings forCorpus(Corpus corpus) {
        Settings fixed = values.beta.isPresent() ? this : withBeta(Math.max(DEFAULT_BETA, corpus.featureCount()));
        fixed.checkInput(corpus.featureCount(), corpus.hasFlatScenes());
        return fixed;
    }

    /** Returns every setting under its CSV column's name, in a fixed order. An option that is off is left out. */
    public Map<String, Object> asMap() {
        Map<String, Object> map = new LinkedHashMap<>();
        map.put("rule", rule() instanceof Rule named ? named.toString() : "custom");
        map.put("arithmetic", arithmetic().toString());
        map.put("lambda", lambda());
        map.put("beta", beta());
        map.put("alpha", alpha());
        map.put("epsilon", epsilon());
        map.put("theta", theta());
        lambdaPower().ifPresent(power -> map.put("lambda_power", power));
        map.put("dummy", dummy());
        novelty().ifPresent(decay -> map.put("novelty", decay));
        map.put("score", score().toString());
        return map;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings that
                && rule().equals(that.rule())
                && values.beta.equals(that.values.beta)
                && asMap().equals(that.asMap());
    }

    @Override
    public int hashCode() {
        return asMap().hashCode();
    }

    @Override
    public String toString() {
        return asMap().toString();
    }

    boolean followsAuthors() {
        return values.arithmetic == Arithmetic.AUTHORS;
    }

    void checkInput(int features, boolean flatScenes) {
        if (flatScenes && !rule().alignsFeatures()) {
            throw new InputException("a scene is a flat set of features, with no referents for the rule "
                    + asMap().get("rule") + " to align; only fas can learn from it");
        }
        if (followsAuthors() && features > beta()) {
            throw new InputException("the input has " + features + " features, more than beta = " + plain(beta())
                    + ", which the authors' arithmetic cannot take; raise beta");
        }
    }

    private Settings changed(Consumer<Values> change) {
        Values copy = values.copy();
        change.accept(copy);
        return new Settings(copy);
    }

    private static double inRange(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new InputException(
                    name + " must be from " + plain(least) + " to " + plain(most) + ", not " + plain(value));
        }
        return value + 0.0; // no negative zero
    }

    private static String plain(double value) {
        return Double.toString(value).replaceFirst("\\.0($|E)", "$1").replace('E', 'e');
    }

    private static final class Values {
        AlignmentRule rule = Rule.WORD_COMP;
        Arithmetic arithmetic = Arithmetic.PAPER;
        double lambda = 5e-6;
        OptionalDouble beta = OptionalDouble.empty();
        double alpha = 20;
        double epsilon = 0.01;
        double theta = 0.7;
        OptionalDouble lambdaPower = OptionalDouble.empty();
        boolean dummy;
        OptionalDouble novelty = OptionalDouble.empty();
        ScoreMeasure score = ScoreMeasure.COSINE;

        Values copy() {
            Values copy = new Values();
            copy.rule = rule;
            copy.arithmetic = arithmetic;
            copy.lambda = lambda;
            copy.beta = beta;
            copy.alpha = alpha;
            copy.epsilon = epsilon;
            copy.theta = theta;
            copy.lambdaPower = lambdaPower;
            copy.dummy = dummy;
            copy.novelty = novelty;
            copy.score = score;
            return copy;
        }
    }
}
