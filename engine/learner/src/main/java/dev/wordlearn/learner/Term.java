package dev.wordlearn.learner;

import dev.wordlearn.learner.internal.rows.Expression;
import dev.wordlearn.learner.internal.rows.Operation;

/**
 * A quantity in a {@link RowRule}'s equation. It has a value for each word and target of a pair, or for each word, or
 * for each target, or just one; where two terms meet, the narrower repeats itself. Terms come from a rule's evidence and
 * from {@code of}: the interface is not for implementing. Immutable and thread-safe.
 */
public interface Term {
    /** Returns a fixed number. */
    static Term of(double number) {
        return new Expression.Constant(settings -> number);
    }

    /** Returns each run's own value of a numeric parameter. */
    static Term of(Parameter parameter) {
        return new Expression.Constant(settings -> settings.values().number(parameter));
    }

    /** Returns the sum. */
    default Term plus(Term other) {
        return Expression.combine(Operation.ADD, this, other);
    }

    /** Returns the sum. */
    default Term plus(double other) {
        return plus(of(other));
    }

    /** Returns the difference. */
    default Term minus(Term other) {
        return Expression.combine(Operation.SUBTRACT, this, other);
    }

    /** Returns the difference. */
    default Term minus(double other) {
        return minus(of(other));
    }

    /** Returns the product. */
    default Term times(Term other) {
        return Expression.combine(Operation.MULTIPLY, this, other);
    }

    /** Returns the product. */
    default Term times(double other) {
        return times(of(other));
    }

    /** Returns the quotient. */
    default Term over(Term other) {
        return Expression.combine(Operation.DIVIDE, this, other);
    }

    /** Returns the quotient. */
    default Term over(double other) {
        return over(of(other));
    }

    /** Returns the larger of the two. */
    default Term max(Term other) {
        return Expression.combine(Operation.MAX, this, other);
    }

    /** Returns the larger of the two. */
    default Term max(double other) {
        return max(of(other));
    }

    /** Returns the smaller of the two. */
    default Term min(Term other) {
        return Expression.combine(Operation.MIN, this, other);
    }

    /** Returns the smaller of the two. */
    default Term min(double other) {
        return min(of(other));
    }

    /** Returns this to the power of the other. */
    default Term pow(Term other) {
        return Expression.combine(Operation.POWER, this, other);
    }

    /** Returns this to the power of the other. */
    default Term pow(double other) {
        return pow(of(other));
    }

    /** Returns e to the power of this. */
    default Term exp() {
        return Expression.combine(Operation.EXP, this, this);
    }

    /** Returns the natural logarithm. */
    default Term log() {
        return Expression.combine(Operation.LOG, this, this);
    }

    /** Returns the square root. */
    default Term sqrt() {
        return Expression.combine(Operation.SQRT, this, this);
    }

    /** Returns, for each target, the sum over the pair's words. */
    default Term sumOverWords() {
        return new Expression.Reduction(Operation.ADD, true, Expression.of(this));
    }

    /** Returns, for each word, the sum over the pair's targets. */
    default Term sumOverTargets() {
        return new Expression.Reduction(Operation.ADD, false, Expression.of(this));
    }

    /** Returns, for each target, the largest value over the pair's words. */
    default Term maxOverWords() {
        return new Expression.Reduction(Operation.MAX, true, Expression.of(this));
    }

    /** Returns, for each word, the largest value over the pair's targets. */
    default Term maxOverTargets() {
        return new Expression.Reduction(Operation.MAX, false, Expression.of(this));
    }
}
