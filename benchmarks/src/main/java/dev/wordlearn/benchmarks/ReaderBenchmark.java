package dev.wordlearn.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.wordlearn.corpora.CorpusWriter;
import dev.wordlearn.corpora.Format;
import dev.wordlearn.corpora.Source;
import dev.wordlearn.learner.Pair;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Reads the adults' words from the workload written in each format, or from the real transcripts if --corpus is a
 * folder of them. Readers use every core that they are given. Each thread has its own instance.
 */
@Warmup(iterations = 5, time = 2) // on one core, the compiler needs seconds
public class ReaderBenchmark extends Suite {
    /** The system property that names a folder of CHAT files. */
    public static final String TRANSCRIPTS = "wordlearn.bench.transcripts";

    @Param({"chat", "tagged", "pairs"})
    public String format;

    private Source source;
    private long size;

    /** Makes JMH report the time for a byte as well. Each thread has its own instance. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    public static class Read {
        public long inputBytes;

        @Setup(Level.Iteration)
        public void clear() {
            inputBytes = 0;
        }
    }

    @Setup
    public void write() throws IOException {
        Format chosen = Format.named(format);
        String transcripts = System.getProperty(TRANSCRIPTS);
        Path path = chosen == Format.CHAT && transcripts != null ? Path.of(transcripts) : sample(chosen);
        source = Source.of(path).withFormat(chosen);
        size = Files.isDirectory(path) ? transcriptBytes(path) : Files.size(path);
    }

    /** Returns the size of all the CHAT files under a folder. */
    public static long transcriptBytes(Path folder) {
        return FileUtils.listFiles(folder.toFile(), new String[] {"cha"}, true).stream()
                .mapToLong(File::length)
                .sum();
    }

    @Benchmark
    public Object read(Read read, Blackhole sink) {
        read.inputBytes += size;
        return source.forEachUtterance(sink::consume);
    }

    private static Path sample(Format format) throws IOException {
        StringBuilder text = new StringBuilder();
        List<Pair> pairs = Workload.current(Workload.available()).pairs();
        if (format == Format.CHAT) {
            text.append(chat(pairs));
        } else {
            pairs.forEach(new CorpusWriter(text, format)::write);
        }
        return Files.writeString(new Scratch().resolve("sample"), text);
    }

    /** Returns a transcript in which a mother says these utterances. */
    public static String chat(List<Pair> pairs) {
        return pairs.stream()
                .map(pair -> tiers(pair.words()))
                .collect(joining("", "@UTF8\n@Begin\n@Participants:\tMOT Mother\n", "@End\n"));
    }

    private static String tiers(List<String> tokens) {
        List<String> words = tokens.stream()
                .map(token -> token.replaceAll(":.*|\\W", "") + "x")
                .toList();
        return "*MOT:\t" + String.join(" ", words) + " .\n%mor:\tn|" + String.join(" n|", words) + " .\n%gra:\t"
                + IntStream.rangeClosed(1, words.size())
                        .mapToObj(i -> i + "|0|ROOT")
                        .collect(joining(" ")) + "\n";
    }
}
