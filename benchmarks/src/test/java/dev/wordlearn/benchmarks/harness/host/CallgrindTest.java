package dev.wordlearn.benchmarks.harness.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CallgrindTest {
    @Test
    void instructionsAreChargedOnceToTheMethodThatHoldsThem(@TempDir Path folder) throws IOException {
        NavigableMap<Long, Callgrind.Code> code = Callgrind.methodMap(List.of(
                "0x0000000000001000 0x0000000000000100 void dev.wordlearn.learner.Step/0x00007fa4280b5800.sum(dev.wordlearn.learner.Plan, int)",
                "0x0000000000002000 0x0000000000000100 StubRoutines (2)"));
        Path dump = Files.writeString(folder.resolve("dump"), """
                positions: instr
                fn=(1) 0x1000
                0x1000 7
                0x10ff 3
                cfn=(2) 0x2000
                calls=1 0x2000
                0x10ff 50
                fn=(2)
                0x2000 50
                totals: 60
                """);
        assertThat(Callgrind.read(dump, code))
                .isEqualTo(new Callgrind.Dump(60, Map.of("Step.sum", 10L, Callgrind.ELSEWHERE, 50L)));
    }
}
