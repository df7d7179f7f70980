package dev.wordlearn.corpora;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulatedSpeechTest {
    /** Stored sweeps depend on these, which are of what release 1.0.0 writes with {@code corpus --to tagged}. */
    @ParameterizedTest
    @CsvSource({
        "1, now:OTH her:N not:NEG walk:V then:ADV, be2fd4af63745173a4a62a0a3d9004707ae7bf0ccaf15a5b83bcfa98170a9fd5",
        "7, to:INF to:INF the:DET two:DET blood:N, b634f5ee865d853b88cae2e7ffc2380a6dac62edacb17c90ab30bb3ac4f76552"
    })
    void aSeedAlwaysGivesTheSameSpeech(long seed, String first, String sha256) throws NoSuchAlgorithmException {
        List<String> lines = Samples.lines(Source.simulated(seed, 20_000));
        byte[] text = (String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8);

        assertThat(lines.get(0)).isEqualTo(first);
        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text)))
                .isEqualTo(sha256);
    }
}
