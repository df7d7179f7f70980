package dev.wordlearn.corpora;

import dev.wordlearn.corpora.internal.readers.Place;
import dev.wordlearn.corpora.internal.readers.Utterance;
import dev.wordlearn.learner.Corpus;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * All that the readers made of a source's files. A pass over it is counted as one over the files would be, and the
 * latest passes are remembered. Thread-safe.
 */
final class Hold {
    private static final int PASSES_KEPT = 4;

    private final List<String> ignored = new ArrayList<>();
    private final int files;

    private final List<Place> places = new ArrayList<>();
    private final List<Utterance> utterances = new ArrayList<>();
    private final Map<Object, List<Input.Reading>> passes = new LinkedHashMap<>(16, 0.75f, true);

    /** A reading holds its corpora weakly, and the next call is likely to want those of the last. */
    @SuppressWarnings("UnusedVariable")
    private List<Corpus> latest = List.of();

    Hold(Source source) {
        files = source.isSimulated() ? 0 : source.read(ignored::add, this::add);
    }

    private boolean add(Place place, Utterance utterance) {
        places.add(place);
        return utterances.add(utterance);
    }

    /** Reads as {@link Source#read} does. */
    int replay(Consumer<String> others, BiPredicate<Place, Utterance> sink) {
        ignored.forEach(others);
        for (int i = 0; i < utterances.size(); i++) {
            if (!sink.test(places.get(i), utterances.get(i))) {
                return (int) places.subList(0, i + 1).stream().distinct().count();
            }
        }
        return files;
    }

    synchronized List<Input.Reading> remembered(Object key, Supplier<List<Input.Reading>> pass) {
        List<Input.Reading> readings = passes.computeIfAbsent(key, absent -> pass.get());
        if (passes.size() > PASSES_KEPT) {
            passes.remove(passes.keySet().iterator().next());
        }
        latest = readings.stream()
                .filter(reading -> reading.heard().size() == 1)
                .map(reading -> reading.corpora().get(0))
                .toList();
        return readings;
    }
}
