package dev.wordlearn.embeddings.internal;

import static dev.wordlearn.embeddings.internal.FloatKernels.WIDTH;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * Answers many analogies at once. A candidate's score is cos(b) - cos(a) + cos(c), and a test's thousands of questions
 * share a few hundred words, so each cosine is computed once and a question costs two additions a candidate. For one
 * caller.
 */
public final class AnalogySolver {
    private static final int CANDIDATES_PER_PASS = 512;

    private final Matrix matrix;
    private final IntToDoubleFunction inverseNorm;
    private final int[][] questions;
    /** The rows that questions name, in rising order. */
    private final int[] asked;
    /** Rows that differ only in case or tag are one word, named by the first of them. */
    private final int[] wordOfRow;

    /** A question is the rows of a, b, c and the right answer. */
    public AnalogySolver(Matrix matrix, IntToDoubleFunction inverseNorm, int[] wordOfRow, int[][] questions) {
        this.matrix = matrix;
        this.inverseNorm = inverseNorm;
        this.wordOfRow = wordOfRow;
        this.questions = questions;
        asked = Arrays.stream(questions)
                .flatMapToInt(rows -> Arrays.stream(rows, 0, 3))
                .distinct()
                .sorted()
                .toArray();
    }

    /** Tells for each question whether the best candidate is right. */
    public boolean[] mark() {
        float[][] panels = askedAsPanels();
        float[][] cosines = new float[asked.length][CANDIDATES_PER_PASS];
        float[] bestScores = new float[questions.length];
        Arrays.fill(bestScores, Float.NEGATIVE_INFINITY);
        boolean[] right = new boolean[questions.length];
        FloatKernels kernels = FloatKernels.fastest();
        for (int first = 0; first < wordOfRow.length; first += CANDIDATES_PER_PASS) {
            int count = Math.min(CANDIDATES_PER_PASS, wordOfRow.length - first);
            fillCosines(kernels, panels, first, count, cosines);
            for (int q = 0; q < questions.length; q++) {
                int[] rows = questions[q];
                float[] a = cosines[Arrays.binarySearch(asked, rows[0])];
                float[] b = cosines[Arrays.binarySearch(asked, rows[1])];
                float[] c = cosines[Arrays.binarySearch(asked, rows[2])];
                float best = bestScores[q];
                for (int i = 0; i < count; i++) {
                    float score = b[i] - a[i] + c[i];
                    if (score > best && !isAsked(wordOfRow[first + i], rows)) {
                        best = score;
                        right[q] = wordOfRow[first + i] == wordOfRow[rows[3]];
                    }
                }
                bestScores[q] = best;
            }
        }
        return right;
    }

    private boolean isAsked(int word, int[] rows) {
        return word == wordOfRow[rows[0]] || word == wordOfRow[rows[1]] || word == wordOfRow[rows[2]];
    }

    private float[][] askedAsPanels() {
        float[][] panels = new float[(asked.length + WIDTH - 1) / WIDTH][];
        Arrays.setAll(panels, panel -> Panels.create(matrix.width()));
        for (int i = 0; i < asked.length; i++) {
            float[] unit = new float[matrix.width()];
            matrix.addRow(asked[i], inverseNorm.applyAsDouble(asked[i]), unit);
            for (int d = 0; d < unit.length; d++) {
                panels[i / WIDTH][Panels.index(d, i % WIDTH)] = unit[d];
            }
        }
        return panels;
    }

    private void fillCosines(FloatKernels kernels, float[][] panels, int first, int count, float[][] cosines) {
        float[] dots = Panels.create(1);
        for (int panel = 0; panel < panels.length; panel++) {
            for (int i = 0; i < count; i++) {
                kernels.sparseTimesPanel(
                        matrix.columns()[first + i], matrix.values()[first + i], panels[panel], dots, 0);
                double scale = inverseNorm.applyAsDouble(first + i);
                for (int j = 0; j < Math.min(WIDTH, asked.length - panel * WIDTH); j++) {
                    cosines[panel * WIDTH + j][i] = (float) (dots[Panels.index(0, j)] * scale);
                }
            }
        }
    }
}
