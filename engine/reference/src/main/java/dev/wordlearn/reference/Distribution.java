package dev.wordlearn.reference;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;

/** A vector over all β features: those listed have their own values, and every other has the same one. */
record Distribution(Map<String, Double> listed, double other, double beta) {
    double at(String feature) {
        return listed.getOrDefault(feature, other);
    }

    double cosine(Distribution that) {
        return dot(that) / Math.sqrt(dot(this)) / Math.sqrt(that.dot(that));
    }

    /** The Jensen-Shannon divergence, in bits. */
    double divergence(Distribution that) {
        return sum(that, (p, q) -> (surprise(p, (p + q) / 2) + surprise(q, (p + q) / 2)) / 2);
    }

    private double dot(Distribution that) {
        return sum(that, (p, q) -> p * q);
    }

    /** Adds up a term for each of the β features. */
    private double sum(Distribution that, DoubleBinaryOperator term) {
        Set<String> features = new HashSet<>(listed.keySet());
        features.addAll(that.listed.keySet());
        double rest = Math.max(Math.min(beta, that.beta) - features.size(), 0);
        double sum = rest * term.applyAsDouble(other, that.other);
        for (String feature : features) {
            sum += term.applyAsDouble(at(feature), that.at(feature));
        }
        return sum;
    }

    private static double surprise(double p, double mean) {
        return p == 0 ? 0 : p * Math.log(p / mean) / Math.log(2);
    }
}
