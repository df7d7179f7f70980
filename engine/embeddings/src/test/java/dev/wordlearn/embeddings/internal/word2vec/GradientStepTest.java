package dev.wordlearn.embeddings.internal.word2vec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wordlearn.embeddings.internal.FloatKernels;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Six words make repeats common: a context twice, a negative twice, and a negative that is the centre. */
class GradientStepTest {
    private static final int WORDS = 6;
    private static final float RATE = 0.001f;

    @Property(tries = 80, seed = "1")
    void aStepFollowsTheFiniteDifferencesOfTheLoss(
            @ForAll long seed,
            @ForAll boolean skipGram,
            @ForAll boolean simd,
            @ForAll @IntRange(min = 1, max = 35) int dimensions,
            @ForAll @IntRange(min = 1, max = 13) int negativeCount,
            @ForAll @IntRange(min = 1, max = 5) int contextCount) {
        Random random = new Random(seed);
        Weights weights = new Weights(WORDS, dimensions, 1, seed);
        double[] before = new double[weights.rows.length];
        for (int row = 0; row < 2 * WORDS; row++) {
            for (int at = weights.input(row); at < weights.input(row) + dimensions; at++) {
                weights.rows[at] = random.nextFloat() - 0.5f;
                before[at] = weights.rows[at];
            }
        }
        int[] contexts = random.ints(contextCount, 0, WORDS).map(weights::input).toArray();
        int[] negatives = random.ints(negativeCount, 0, WORDS).toArray();
        int[] noise = Arrays.stream(negatives)
                .filter(word -> word != 0)
                .map(weights::output)
                .toArray();
        Window window = new Window(skipGram, contexts, weights.output(0), noise, dimensions);

        FloatKernels kernels = simd ? FloatKernels.fastest() : FloatKernels.scalar();
        GradientStep step = new GradientStep(kernels, weights, 0, negativeCount, contextCount);
        step.aim(0, negatives, RATE, true);
        if (skipGram) {
            step.skipGram(contexts, contextCount);
        } else {
            step.cbow(contexts, contextCount);
        }

        assertThat(step.takeLoss().total()).isCloseTo(window.loss(before), within(0.01 * window.loss(before)));
        for (int at = weights.input(0); at < weights.output(WORDS); at++) {
            // In CBOW each context takes the mean's whole step, which is its own times their number.
            int scale = skipGram || at >= weights.output(0) ? 1 : contextCount;
            double expected = -scale * window.slope(before, at);
            assertThat((weights.rows[at] - before[at]) / RATE)
                    .isCloseTo(expected, within(0.01 + 0.01 * Math.abs(expected)));
        }
    }

    private static final class Window {
        private final int[][] groups;
        private final int centre;
        private final int[] noise;
        private final int dimensions;

        Window(boolean skipGram, int[] contexts, int centre, int[] noise, int dimensions) {
            groups = skipGram
                    ? Arrays.stream(contexts).mapToObj(row -> new int[] {row}).toArray(int[][]::new)
                    : new int[][] {contexts};
            this.centre = centre;
            this.noise = noise;
            this.dimensions = dimensions;
        }

        double slope(double[] rows, int at) {
            double[] moved = rows.clone();
            moved[at] = rows[at] + 1e-5;
            double above = loss(moved);
            moved[at] = rows[at] - 1e-5;
            return (above - loss(moved)) / 2e-5;
        }

        double loss(double[] rows) {
            double loss = 0;
            for (int[] group : groups) {
                loss += Math.log1p(Math.exp(-meanDot(rows, group, centre)));
                for (int negative : noise) {
                    loss += Math.log1p(Math.exp(meanDot(rows, group, negative)));
                }
            }
            return loss;
        }

        private double meanDot(double[] rows, int[] inputs, int output) {
            double sum = 0;
            for (int input : inputs) {
                for (int d = 0; d < dimensions; d++) {
                    sum += rows[input + d] * rows[output + d];
                }
            }
            return sum / inputs.length;
        }
    }
}
