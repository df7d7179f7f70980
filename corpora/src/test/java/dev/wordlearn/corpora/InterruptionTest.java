package dev.wordlearn.corpora;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class InterruptionTest {
    @Test
    void readingStopsAtTheNextUtterance() {
        int[] pairs = {0};
        try {
            assertThatThrownBy(() -> Input.of(Source.simulated(1, 100)).forEachPair(pair -> {
                        Thread.currentThread().interrupt();
                        return ++pairs[0] > 0;
                    }))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
        assertThat(pairs[0]).isEqualTo(1);
    }
}
