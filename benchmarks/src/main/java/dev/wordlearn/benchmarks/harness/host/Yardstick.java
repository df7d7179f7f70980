package dev.wordlearn.benchmarks.harness.host;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.Scratch;
import dev.wordlearn.benchmarks.Suite;
import dev.wordlearn.internal.files.Json;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Referent;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;

/** The native baseline, yardstick.c, compiled for this machine and given the same pairs as the benchmarks. Not thread-safe. */
public final class Yardstick {

    // The C program does not check its own fixed sizes.
    private static final int MAX_NAMES = 1 << 16;
    private static final int MAX_WORDS = 128;
    private static final int MAX_MEMBERS = 2_048;
    private static final int MAX_LINE = 4_000;

    /** The mean score of its last run, and the speed of its median run. */
    public record Reading(double meanScore, double pairsPerSecond) {}

    private final Scratch scratch;
    private final int pairs;
    private double secondsPerRun = 0.01;

    /** Throws {@link InputException} where there is no C compiler, or the program cannot take these pairs. */
    public Yardstick(Scratch scratch, List<Pair> pairs, Lexicon lexicon) throws IOException {
        this.scratch = scratch;
        this.pairs = pairs.size();
        writeInput(pairs, lexicon);
        compile();
    }

    public Reading run(String rule, int runs, boolean shuffled) throws IOException {
        List<String> command = new ArrayList<>(Machine.onThatCore());
        command.addAll(List.of(file("yardstick"), file("yardstick.txt"), file("yardstick.all")));
        command.addAll(List.of(rule, String.valueOf(pairs), String.valueOf(runs)));
        if (shuffled) {
            command.add("shuffle");
        }
        JsonNode printed = Json.mapper()
                .readTree(Processes.attempt(command)
                        .orElseThrow(() -> new IOException("the yardstick failed on this input")));
        Reading reading = new Reading(
                printed.path("mean_score").asDouble(),
                printed.path("pairs_per_second").asDouble());
        secondsPerRun = pairs / reading.pairsPerSecond();
        return reading;
    }

    /** Runs for about this long. */
    public double pairsPerSecond(String rule, int millis, boolean shuffled) throws IOException {
        return run(rule, Math.max(5, (int) (millis / 1e3 / secondsPerRun)), shuffled)
                .pairsPerSecond();
    }

    private void compile() throws IOException {
        PathUtils.copyFile(
                Objects.requireNonNull(Suite.class.getResource("yardstick.c")), scratch.resolve("yardstick.c"));
        List<String> cc = List.of(
                "cc", "-O3", "-march=native", "-fno-math-errno", file("yardstick.c"), "-o", file("yardstick"), "-lm");
        if (Processes.attempt(cc).isEmpty()) {
            throw new InputException("the yardstick needs a C compiler, as 'cc', that takes -O3 -march=native");
        }
    }

    /** Numbers the words and features, because the C program reads no quoting. It times none of its reading. */
    private void writeInput(List<Pair> all, Lexicon lexicon) throws IOException {
        Map<String, Integer> words = new LinkedHashMap<>();
        Map<String, Integer> features = new HashMap<>();
        List<String> utterances = new ArrayList<>();
        for (Pair pair : all) {
            require(mirrors(pair, lexicon), "scenes that hold just the meanings of the words said");
            int members = pair.scene().stream()
                    .mapToInt(each -> each.features().size())
                    .sum();
            require(
                    pair.words().size() <= MAX_WORDS && members <= MAX_MEMBERS,
                    "at most 128 words and 2,048 features in a pair");
            utterances.add(
                    pair.words().stream().map(word -> number(word, words)).collect(joining(" ")));
        }
        List<String> entries = new ArrayList<>();
        for (String word : words.keySet()) {
            String meaning = lexicon.meaning(word).orElseThrow().referent().features().stream()
                    .map(feature -> number(feature, features) + ":1,")
                    .collect(joining());
            require(meaning.length() <= MAX_LINE, "meanings of at most 500 features");
            entries.add(words.get(word) + " " + meaning);
        }
        require(words.size() <= MAX_NAMES && features.size() <= MAX_NAMES, "at most 65,536 words and features");
        Files.write(scratch.resolve("yardstick.txt"), utterances);
        Files.write(scratch.resolve("yardstick.all"), entries);
    }

    /** Tells whether the scene holds the meaning of every word, and nothing else. */
    private static boolean mirrors(Pair pair, Lexicon lexicon) {
        if (pair.flat()
                || pair.words().stream().anyMatch(word -> lexicon.meaning(word).isEmpty())) {
            return false;
        }
        Set<Referent> meanings = pair.words().stream()
                .map(word -> lexicon.meaning(word).orElseThrow().referent())
                .collect(Collectors.toSet());
        return meanings.equals(new HashSet<>(pair.scene()));
    }

    private static String number(String name, Map<String, Integer> numbers) {
        return String.valueOf(numbers.computeIfAbsent(name, unseen -> numbers.size()));
    }

    private static void require(boolean holds, String what) {
        if (!holds) {
            throw new InputException("the yardstick needs " + what);
        }
    }

    private String file(String name) {
        return scratch.resolve(name).toString();
    }
}
