package dev.wordlearn.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class CsvOutputTest {
    private final StringBuilder text = new StringBuilder();
    private final CsvOutput csv = new CsvOutput(text);

    @Test
    void cellsThatLookAlikeKeepTheirOwnTexts() throws IOException {
        csv.row(Arrays.asList(null, -1, "-1", -1.0, 0.0, -0.0, Double.NaN, "NaN", "a,\"b", ""));
        csv.row(List.of(""));

        assertThat(text).hasToString("\"\",-1,'-1,-1.0,0.0,-0.0,,NaN,\"a,\"\"b\",\n\"\"\n");
    }

    @Test
    void everyNumberOfALongTableReadsBackExactly() throws IOException {
        double[] numbers = new SplittableRandom(1)
                .doubles(50_000, -300, 300)
                .map(power -> Math.pow(10, power))
                .toArray();
        for (double number : numbers) {
            csv.row(List.of(number));
        }

        assertThat(text.toString().lines().mapToDouble(Double::parseDouble).toArray())
                .isEqualTo(numbers);
    }
}
