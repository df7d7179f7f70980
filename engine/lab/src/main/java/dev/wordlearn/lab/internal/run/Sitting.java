package dev.wordlearn.lab.internal.run;

import dev.wordlearn.learner.PreparedCorpus;
import java.util.Arrays;
import java.util.List;

/**
 * A condition in numbers: what one participant sits through. Immutable and thread-safe.
 *
 * @param key tells its random numbers from other conditions'. It comes from the name, so the others do not affect them
 * @param subjects its weight in the weighted SSE, which is 0 if it has no human accuracy
 */
public record Sitting(long key, PreparedCorpus training, List<Question> questions, double subjects) {
    /** Returns the length of an array of its choice probabilities. */
    public int choiceCount() {
        return questions.get(questions.size() - 1).to();
    }

    /** Returns the sum over the items with a human accuracy. */
    public double squaredError(double[] choices) {
        double sum = 0;
        for (Question question : questions) {
            double error = question.predicted(choices) - question.humanAccuracy();
            sum += Double.isNaN(question.humanAccuracy()) ? 0 : error * error;
        }
        return sum;
    }

    public double logLikelihood(double[] choices) {
        double sum = 0;
        for (Question question : questions) {
            int[] counts = question.responseCounts();
            for (int j = 0; j < counts.length; j++) {
                sum += counts[j] == 0 ? 0 : counts[j] * Math.log(choices[question.from() + j]);
            }
        }
        return sum;
    }

    public long responses() {
        return questions.stream()
                .flatMapToInt(question -> Arrays.stream(question.responseCounts()))
                .asLongStream()
                .sum();
    }
}
