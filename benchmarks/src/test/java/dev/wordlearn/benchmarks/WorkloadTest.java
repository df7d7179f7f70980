package dev.wordlearn.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Meaning;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Referent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkloadTest {
    private static final Meaning KITTY = Meaning.of(Map.of("cat", 2.0, "small thing", 0.5));
    private static final List<Pair> PAIRS = List.of(
            Pair.of("kitty kitty 猫", KITTY.referent(), Referent.of("floor")),
            Pair.ofFeatures(List.of("猫"), List.of("cat", "floor")));

    @TempDir
    Path folder;

    @Test
    void forksGetWhatTheHarnessRead() throws IOException {
        Path file = folder.resolve("workload");
        new Workload(PAIRS, Lexicon.of(Map.of("kitty", KITTY))).write(file);
        Workload read = Workload.read(file);
        assertThat(read.pairs()).isEqualTo(PAIRS);
        assertThat(read.lexicon().meaning("kitty")).contains(KITTY);
        assertThat(read.lexicon().meaning("猫")).isEmpty();
    }

    @Test
    void referentsKeepTheirWeights() throws IOException {
        Path file = folder.resolve("workload");
        List<Pair> pairs = List.of(Pair.of("kitty", KITTY.weightedReferent(), Referent.of("floor")));
        new Workload(pairs, Lexicon.EMPTY).write(file);
        assertThat(Workload.read(file).pairs()).isEqualTo(pairs);
    }

    @Test
    void anotherLayoutIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("workload"), "something else");
        assertThatThrownBy(() -> Workload.read(file)).hasMessageContaining("lays out its input differently");
    }

    @Test
    void generatedPairsAreSeededAndUseTheWholeVocabulary() {
        List<Pair> pairs = ZipfCorpus.workload(20_000, 200).pairs();
        assertThat(pairs).isEqualTo(ZipfCorpus.workload(20_000, 200).pairs());
        assertThat(pairs.stream().flatMap(pair -> pair.words().stream()).distinct())
                .hasSize(200);
        assertThat(pairs.stream()
                        .mapToInt(pair -> pair.words().size())
                        .average()
                        .orElseThrow())
                .isBetween(3.7, 4.1);
    }
}
