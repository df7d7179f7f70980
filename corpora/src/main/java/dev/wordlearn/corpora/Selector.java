package dev.wordlearn.corpora;

import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Selection;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Applies several selections to one stream of pairs. Not thread-safe. */
final class Selector {
    private final List<Lane> lanes = new ArrayList<>();

    private static final class Lane {
        final Corpus.Builder builder = Corpus.builder();
        final IntArrayList origins = new IntArrayList();
        final IdentityHashMap<List<String>, Integer> offered = new IdentityHashMap<>();
        final Selection.Filter filter;
        boolean wanted = true;

        Lane(Selection selection) {
            filter = selection.filter(pair -> {
                if (builder.add(pair).size() > origins.size()) {
                    origins.add((int) offered.getOrDefault(pair.words(), 0));
                }
                offered.clear();
            });
        }
    }

    Selector(List<Selection> selections) {
        selections.forEach(selection -> lanes.add(new Lane(selection)));
    }

    /** Tells whether any selection wants more. */
    boolean offer(Pair pair, int origin) {
        boolean wanted = false;
        for (Lane lane : lanes) {
            if (lane.wanted) {
                lane.offered.put(pair.words(), origin);
                lane.wanted = lane.filter.offer(pair);
                wanted |= lane.wanted;
            }
        }
        return wanted;
    }

    List<Heard> finish(Lexicon gold, List<Origin> origins) {
        lanes.forEach(lane -> lane.filter.finish());
        return lanes.stream()
                .map(lane -> new Heard(lane.builder.build(gold), lane.origins.toIntArray(), origins))
                .toList();
    }
}
