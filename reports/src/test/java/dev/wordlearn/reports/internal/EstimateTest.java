package dev.wordlearn.reports.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class EstimateTest {
    @Test
    void theIntervalIsStudentsForTheMean() {
        // The variance is 2.5, so the standard error is 0.70711; t with four degrees of freedom is 2.77645.
        assertThat(Estimate.of(7, 1, 2, Double.NaN, 3, 4, 5).rounded())
                .isEqualTo(new Estimate(7, 3, 1.03676, 4.96324, 5));
    }

    @Test
    void tooFewValuesLeaveItUnknown() {
        assertThat(Estimate.of(0, 0.5)).isEqualTo(new Estimate(0, 0.5, Double.NaN, Double.NaN, 1));
        assertThat(Estimate.of(0).y()).isNaN();
    }
}
