package dev.wordlearn.benchmarks;

import dev.wordlearn.corpora.Input;
import dev.wordlearn.corpora.Source;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Learner;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Meaning;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.PreparedCorpus;
import dev.wordlearn.learner.Referent;
import dev.wordlearn.learner.Replay;
import dev.wordlearn.learner.Selection;
import dev.wordlearn.learner.Settings;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The pairs that the suites learn from. The harness reads a corpus once and hands it to every fork as a file, so that
 * forks start quickly and two revisions get the same pairs even if their readers differ. Immutable and thread-safe.
 */
public record Workload(List<Pair> pairs, Lexicon lexicon) {
    /** The system property that names the file. */
    public static final String PROPERTY = "wordlearn.bench.input";

    /** The system property that names the same utterances as a CHAT file. */
    public static final String CHAT_PROPERTY = "wordlearn.bench.chat";

    /** The size of the paper's runs, as a JMH parameter. */
    public static final String STANDARD_PAIRS = "20000";

    /** Older revisions read what newer ones write, so a change of layout needs a new number. */
    private static final int LAYOUT = 0x574c4201;

    /** The same with weights on the referents, which a revision that has none must refuse. */
    private static final int WEIGHTED_LAYOUT = LAYOUT + 1;

    /** Returns the first pairs of what the harness handed over or, under plain JMH, of the default corpus. */
    static Workload current(int count) throws IOException {
        String file = System.getProperty(PROPERTY);
        return file == null
                ? of(Input.of(Source.simulated(1, count)).corpus(Selection.ALL))
                : read(Path.of(file)).first(count);
    }

    /** Returns how many pairs a standard run has. */
    static int available() throws IOException {
        String file = System.getProperty(PROPERTY);
        return file == null
                ? Integer.parseInt(STANDARD_PAIRS)
                : read(Path.of(file)).pairs.size();
    }

    public static Workload of(Corpus corpus) {
        return new Workload(
                IntStream.range(0, corpus.size()).mapToObj(corpus::pair).toList(), corpus.lexicon());
    }

    public Workload first(int count) {
        return new Workload(pairs.subList(0, count), lexicon);
    }

    public Corpus corpus() {
        return Corpus.of(pairs, lexicon);
    }

    /** Learns from strings, with nothing prepared. */
    Learner learnPairByPair(Settings settings) {
        Learner learner = new Learner(settings, lexicon);
        for (Pair pair : pairs) {
            learner.learn(pair);
        }
        return learner;
    }

    /** Goes from strings to the end of the first replay, which builds the plans. */
    Replay prepareAndReplay(Settings settings) {
        return new Replay(PreparedCorpus.of(corpus())).run(settings);
    }

    /** Returns a batch whose learners differ in λ. */
    public static List<Settings> lambdas(Settings settings, int learners) {
        return IntStream.rangeClosed(1, learners)
                .mapToObj(i -> settings.withLambda(i * 1e-6))
                .toList();
    }

    /** Writes the pairs, and the meanings of their words. */
    public void write(Path file) throws IOException {
        Map<String, Integer> words = new LinkedHashMap<>();
        Map<Referent, Integer> referents = new LinkedHashMap<>();
        for (Pair pair : pairs) {
            pair.words().forEach(word -> words.putIfAbsent(word, words.size()));
            pair.scene().forEach(referent -> referents.putIfAbsent(referent, referents.size()));
        }
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            boolean weighted = referents.keySet().stream().anyMatch(Referent::isWeighted);
            out.writeInt(weighted ? WEIGHTED_LAYOUT : LAYOUT);
            out.writeInt(words.size());
            for (String word : words.keySet()) {
                out.writeUTF(word);
                writeMeaning(lexicon.meaning(word), out);
            }
            out.writeInt(referents.size());
            for (Referent referent : referents.keySet()) {
                writeNames(referent.features(), out);
                for (int i = 0; weighted && i < referent.features().size(); i++) {
                    out.writeDouble(referent.weight(i));
                }
            }
            out.writeInt(pairs.size());
            for (Pair pair : pairs) {
                writeIds(pair.words(), words, out);
                writeIds(pair.scene(), referents, out);
                out.writeBoolean(pair.flat());
            }
        }
    }

    static Workload read(Path file) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            int layout = in.readInt();
            if (layout != LAYOUT && layout != WEIGHTED_LAYOUT) {
                throw new IOException(file + " was written by a revision that lays out its input differently");
            }
            List<String> words = new ArrayList<>();
            Map<String, Meaning> meanings = new HashMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                String word = in.readUTF();
                words.add(word);
                Map<String, Double> weights = readWeights(in);
                if (!weights.isEmpty()) {
                    meanings.put(word, Meaning.of(weights));
                }
            }
            List<Referent> referents = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                referents.add(layout == LAYOUT ? Referent.of(readNames(in)) : Referent.of(readWeights(in)));
            }
            List<Pair> pairs = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                pairs.add(new Pair(readIds(words, in), readIds(referents, in), in.readBoolean()));
            }
            return new Workload(pairs, Lexicon.of(meanings));
        }
    }

    private static void writeMeaning(Optional<Meaning> meaning, DataOutputStream out) throws IOException {
        List<String> features =
                meaning.map(known -> known.referent().features()).orElse(List.of());
        writeNames(features, out);
        for (int i = 0; i < features.size(); i++) {
            out.writeDouble(meaning.orElseThrow().weight(i));
        }
    }

    private static Map<String, Double> readWeights(DataInputStream in) throws IOException {
        Map<String, Double> weights = new HashMap<>();
        for (String feature : readNames(in)) {
            weights.put(feature, in.readDouble());
        }
        return weights;
    }

    private static void writeNames(List<String> names, DataOutputStream out) throws IOException {
        out.writeInt(names.size());
        for (String name : names) {
            out.writeUTF(name);
        }
    }

    private static List<String> readNames(DataInputStream in) throws IOException {
        List<String> names = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            names.add(in.readUTF());
        }
        return names;
    }

    private static <T> void writeIds(List<T> items, Map<T, Integer> ids, DataOutputStream out) throws IOException {
        out.writeInt(items.size());
        for (T item : items) {
            out.writeInt(ids.getOrDefault(item, -1));
        }
    }

    private static <T> List<T> readIds(List<T> byId, DataInputStream in) throws IOException {
        List<T> items = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            items.add(byId.get(in.readInt()));
        }
        return items;
    }
}
