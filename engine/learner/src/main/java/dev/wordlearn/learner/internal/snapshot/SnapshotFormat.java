package dev.wordlearn.learner.internal.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.learner.internal.encoding.Company;
import dev.wordlearn.learner.internal.encoding.EncodedCorpus;
import dev.wordlearn.learner.internal.encoding.EncodedPair;
import dev.wordlearn.learner.internal.encoding.Encoder;
import dev.wordlearn.learner.internal.encoding.FeatureVector;
import dev.wordlearn.learner.internal.encoding.GoldVector;
import dev.wordlearn.learner.internal.encoding.Vocabulary;
import dev.wordlearn.learner.internal.plan.Gold;
import dev.wordlearn.learner.internal.scoring.Queries;
import dev.wordlearn.learner.internal.step.Exposure;
import dev.wordlearn.learner.internal.step.Lane;
import dev.wordlearn.learner.internal.step.Memory;
import dev.wordlearn.learner.internal.step.Step;
import it.unimi.dsi.fastutil.io.BinIO;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The content of a snapshot, format 2. docs/formats.md gives the layout; a change to it needs a new format number. Thread-safe. */
public final class SnapshotFormat {
    /** A note among the settings that is no parameter. */
    public static final String INFLATION = "inflation";

    private SnapshotFormat() {}

    public static void writeNotes(DataOutputStream out, Map<String, ?> notes) throws IOException {
        out.writeInt(notes.size());
        for (Map.Entry<String, ?> note : notes.entrySet()) {
            writeText(out, note.getKey());
            writeText(out, String.valueOf(note.getValue()));
        }
    }

    public static Map<String, String> readNotes(DataInputStream in) throws IOException {
        Map<String, String> notes = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            notes.put(readText(in), readText(in));
        }
        return notes;
    }

    public static void writeMemory(DataOutputStream out, Map<String, ?> values, Memory memory) throws IOException {
        Step step = memory.step;
        Map<String, Object> settings = new LinkedHashMap<>(values);

        settings.put(INFLATION, step.store.inflation(0));
        writeNotes(out, settings);
        out.writeLong(step.exposure.time);
        writeFeatures(out, memory.encoder);
        Queries queries = new Queries(memory);
        out.writeInt(memory.golds.size());
        for (int word = 0; word < memory.golds.size(); word++) {
            writeText(out, memory.encoder.words.get(word));
            for (int field = 0; field < Exposure.FIELDS; field++) {
                out.writeLong(step.exposure.get(word, field));
            }
            out.writeLong(memory.firstLearned.getLong(word));
            out.writeDouble(step.store.keptTotal(word, 0));
            out.writeDouble(step.store.keptSquares(word, 0));
            out.writeDouble(step.lambda(word, 0));
            out.writeDouble(0); // reserved
            long[] row = queries.row(word);
            out.writeInt(row.length);
            for (long entry : row) {
                out.writeInt((int) (entry >>> Integer.SIZE));
                out.writeDouble(step.store.keptAssociation((int) entry, 0));
            }
            Gold gold = memory.golds.get(word);
            writeGold(out, gold == null ? null : gold.meaning);
        }
        out.writeBoolean(memory.company != null);
        if (memory.company != null) {
            writeReferents(out, memory.encoder);
            for (int word = 0; word < memory.golds.size(); word++) {
                writeNumbers(out, memory.company.of(word));
            }
        }
    }

    public static void writePairs(DataOutputStream out, EncodedCorpus pairs, List<@Nullable GoldVector> golds)
            throws IOException {
        writeFeatures(out, pairs.encoder);
        writeReferents(out, pairs.encoder);
        out.writeInt(golds.size() - 1);
        for (int word = Vocabulary.DUMMY + 1; word < golds.size(); word++) {
            writeText(out, pairs.encoder.words.get(word));
            writeGold(out, golds.get(word));
        }
        out.writeInt(pairs.size());
        for (int pair = 0; pair < pairs.size(); pair++) {
            writeNumbers(out, pairs.words(pair));
            writeNumbers(out, pairs.referents(pair));
        }
    }

    /** Fills an empty corpus, and returns each word's gold meaning: the saved one, or else the lexicon's. */
    public static List<@Nullable GoldVector> readPairs(
            DataInputStream in, EncodedCorpus pairs, Function<String, @Nullable GoldVector> lexicon)
            throws IOException {
        readFeatures(in, pairs.encoder);
        readReferents(in, pairs.encoder);
        List<@Nullable GoldVector> golds = new ArrayList<>(Collections.nCopies(1, null));
        for (int left = in.readInt(); left > 0; left--) {
            String word = readText(in);
            pairs.encoder.words.add(word);
            GoldVector saved = readGold(in);
            golds.add(saved == null ? lexicon.apply(word) : saved);
        }
        EncodedPair pair = new EncodedPair();
        for (int left = in.readInt(); left > 0; left--) {
            pair.clear();
            Arrays.stream(readNumbers(in)).forEach(pair::addWord);
            Arrays.stream(readNumbers(in)).forEach(pair::addReferent);
            pairs.add(pair);
        }
        return golds;
    }

    public static Memory readMemory(
            DataInputStream in, Map<String, String> notes, Lane lane, Function<String, @Nullable GoldVector> lexicon)
            throws IOException {
        Memory memory = new Memory(lane, lexicon);
        String inflation = notes.get(INFLATION);
        memory.step.store.restoreInflation(inflation == null ? 1 : Double.parseDouble(inflation));
        Exposure exposure = memory.step.exposure;
        exposure.time = in.readLong();
        int features = readFeatures(in, memory.encoder);
        exposure.reserve(0, features);
        if (lane.authors()) {
            IntStream.range(0, features).forEach(exposure::see);
        }
        int words = in.readInt();
        for (int word = 0; word < words; word++) {
            readWord(in, memory, word);
        }
        // Format 1 ends here.
        Company company = in.read() > 0 ? new Company() : null;
        if (company != null) {
            readReferents(in, memory.encoder);
            for (int word = 0; word < words; word++) {
                int[] met = readNumbers(in);
                company.add(word, met, met.length);
            }
        }
        memory.company = company;
        return memory;
    }

    private static void readWord(DataInputStream in, Memory memory, int word) throws IOException {
        String spelling = readText(in);
        if (word != Vocabulary.DUMMY) {
            memory.encoder.words.add(spelling);
            memory.admitNewWords();
        }
        for (int field = 0; field < Exposure.FIELDS; field++) {
            memory.step.exposure.words[word * Exposure.FIELDS + field] = in.readLong();
        }
        memory.firstLearned.set(word, in.readLong());
        memory.step.store.restoreWord(word, in.readDouble(), in.readDouble(), in.readDouble());
        in.skipNBytes(Double.BYTES);
        for (int left = in.readInt(); left > 0; left--) {
            memory.step.store.restoreAssociation(memory.cells.number(word, in.readInt()), in.readDouble());
        }
        GoldVector saved = readGold(in);
        Gold gold = saved == null ? memory.golds.get(word) : Gold.of(saved);
        if (gold != null) {
            gold.locate(word, memory.encoder.features, memory.cells);
            memory.golds.set(word, gold);
        }
    }

    private static void writeFeatures(DataOutputStream out, Encoder encoder) throws IOException {
        out.writeInt(encoder.features.size());
        for (int feature = 0; feature < encoder.features.size(); feature++) {
            writeText(out, encoder.features.get(feature));
        }
    }

    private static int readFeatures(DataInputStream in, Encoder encoder) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            encoder.features.add(readText(in));
        }
        return encoder.features.size();
    }

    private static void writeReferents(DataOutputStream out, Encoder encoder) throws IOException {
        out.writeInt(encoder.referents.size());
        for (int referent = 0; referent < encoder.referents.size(); referent++) {
            writeNumbers(out, encoder.featuresOf[referent]);
            FeatureVector vector = encoder.referents.get(referent);
            out.writeBoolean(vector.isWeighted());
            for (int i = 0; vector.isWeighted() && i < vector.size; i++) {
                out.writeDouble(vector.weight(i));
            }
        }
    }

    private static void readReferents(DataInputStream in, Encoder encoder) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            List<String> features = Arrays.stream(readNumbers(in))
                    .mapToObj(encoder.features::get)
                    .toList();
            double[] weights = new double[in.readBoolean() ? features.size() : 0];
            BinIO.loadDoubles(in, weights);
            encoder.encode(weights.length == 0 ? FeatureVector.of(features) : FeatureVector.of(features, weights));
        }
    }

    private static void writeNumbers(DataOutputStream out, int[] numbers) throws IOException {
        out.writeInt(numbers.length);
        BinIO.storeInts(numbers, out);
    }

    private static int[] readNumbers(DataInputStream in) throws IOException {
        int[] numbers = new int[in.readInt()];
        BinIO.loadInts(in, numbers);
        return numbers;
    }

    private static @Nullable GoldVector readGold(DataInputStream in) throws IOException {
        double[] weights = new double[in.readInt()];
        List<String> features = new ArrayList<>();
        for (int i = 0; i < weights.length; i++) {
            features.add(readText(in));
            weights[i] = in.readDouble();
        }
        return features.isEmpty() ? null : new GoldVector(FeatureVector.of(List.copyOf(features)), weights);
    }

    private static void writeGold(DataOutputStream out, @Nullable GoldVector gold) throws IOException {
        if (gold == null) {
            out.writeInt(0);
            return;
        }
        List<String> features = gold.listed.features;
        out.writeInt(features.size());
        for (int i = 0; i < features.size(); i++) {
            writeText(out, features.get(i));
            out.writeDouble(gold.weights[i]);
        }
    }

    private static void writeText(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static String readText(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), UTF_8);
    }
}
