package dev.wordlearn.lab;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.files.Spellings;
import dev.wordlearn.internal.files.TableReader;
import dev.wordlearn.internal.rivals.Chance;
import dev.wordlearn.lab.internal.read.ColumnRoles;
import dev.wordlearn.lab.internal.read.Labels;
import dev.wordlearn.lab.internal.read.TableRows;
import dev.wordlearn.lab.internal.search.ResponseGroups;
import dev.wordlearn.lab.internal.search.Split;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The conditions of a design dealt into groups, each of which is held out of one fit. Immutable and thread-safe. */
public final class Folds {
    /** What results call the fit to every condition. */
    public static final String ALL = "all";

    private final Map<String, String> byCondition;

    private Folds(Map<String, String> byCondition) {
        this.byCondition = Collections.unmodifiableMap(byCondition);
    }

    /** Puts each condition of the design in the fold that the map names for it. There must be at least two folds. */
    public static Folds of(Design design, Map<String, String> foldByCondition) {
        Map<String, String> kept = new LinkedHashMap<>();
        for (Condition condition : design.conditions()) {
            String fold = foldByCondition.get(condition.name());
            if (fold == null) {
                throw new InputException(design.unit() + " '" + condition.name() + "' is in no fold");
            }
            kept.put(condition.name(), checked(fold));
        }
        if (kept.values().stream().distinct().count() < 2) {
            throw new InputException("cross-validation needs conditions in at least two folds");
        }
        return new Folds(kept);
    }

    /**
     * Deals the conditions at random into folds named from 1. Conditions with the same responses are one group, and stay
     * together. With fewer groups than folds, each group is a fold.
     *
     * @throws InputException if the folds or the groups are fewer than two
     */
    public static Folds drawn(Design design, int count, long seed) {
        return drawn(design, design.usualObjective().groups(design), design.groupsBy(""), count, seed)
                .orElseThrow(() ->
                        new InputException("cross-validation needs at least two conditions whose responses differ"));
    }

    /** Spreads each of the groups that are fitted apart over the folds, unless one of them has nothing to hold out. */
    static Optional<Folds> drawn(Design design, ResponseGroups groups, Map<String, int[]> apart, int count, long seed) {
        String[] owners = new String[design.conditions().size()];
        apart.forEach((owner, places) -> IntStream.of(places).forEach(place -> owners[place] = owner));
        List<int[]> dealt = new ArrayList<>(groups.members());
        Collections.shuffle(dealt, new Random(Chance.seed(seed, 0)));
        dealt.sort(Comparator.comparing(members -> owners[members[0]]));
        Map<String, Long> sizes =
                dealt.stream().collect(Collectors.groupingBy(members -> owners[members[0]], Collectors.counting()));
        if (apart.keySet().stream().anyMatch(owner -> sizes.getOrDefault(owner, 0L) < 2)) {
            return Optional.empty();
        }
        int folds = Math.min(checked(count), dealt.size());
        Map<String, String> byCondition = new LinkedHashMap<>();
        // A condition with nothing to score informs no fit, so any fold will do for it.
        design.conditions().forEach(condition -> byCondition.put(condition.name(), "1"));
        for (int group = 0; group < dealt.size(); group++) {
            for (int place : dealt.get(group)) {
                byCondition.put(design.conditions().get(place).name(), String.valueOf(group % folds + 1));
            }
        }
        return Optional.of(new Folds(byCondition));
    }

    /** Reads a table with the columns {@code condition}, or {@code participant} for people, and {@code fold}. */
    public static Folds read(Design design, Path file, Charset encoding, Consumer<String> warnings) {
        Map<String, String> listed = new LinkedHashMap<>();
        String unit = design.isOfPeople() ? ColumnRoles.PARTICIPANT : ColumnRoles.CONDITION;
        try (TableReader table = TableReader.open(file, encoding, unit, "fold")) {
            int condition = table.column(unit);
            int fold = table.column("fold");
            Spellings conditions = new Spellings();
            Spellings names = new Spellings();
            design.conditions().forEach(known -> conditions.of(known.name()));
            TableRows.each(table, () -> {
                String name = TrialsFile.condition(table, condition, conditions);
                String own = names.of(checked(table.name(fold)));
                String earlier = listed.put(name, own);
                if (earlier != null && !earlier.equals(own)) {
                    throw new InputException(design.unit() + " '" + name + "' is already in fold " + earlier);
                }
            });
        }
        Folds folds = TableRows.in(file, () -> of(design, listed));
        List<String> unused = listed.keySet().stream()
                .filter(name -> !folds.byCondition.containsKey(name))
                .toList();
        Labels.warn(warnings, file, "conditions that are not tested, left out", unused);
        return folds;
    }

    /** Returns each condition's fold. */
    public Map<String, String> byCondition() {
        return byCondition;
    }

    /** Returns the folds' names, with numbers in their order. */
    public List<String> names() {
        return byCondition.values().stream()
                .distinct()
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    /** Returns a warning if these folds, which a user chose, part conditions that have the same responses. */
    Optional<String> copiesApart(Design design, Objective objective) {
        return objective.groups(design).members().stream()
                .map(group -> IntStream.of(group)
                        .mapToObj(place -> design.conditions().get(place).name())
                        .toList())
                .filter(names -> names.stream().map(byCondition::get).distinct().count() > 1)
                .findFirst()
                .map(names ->
                        "conditions with the same responses are in different folds, which flatters every learner: "
                                + String.join(", ", names.subList(0, Math.min(names.size(), 6))));
    }

    static int checked(int count) {
        if (count < 2) {
            throw new InputException(
                    "there must be at least two folds, not " + count + "; --folds none ranks in sample");
        }
        return count;
    }

    private static String checked(String fold) {
        if (fold.isEmpty() || fold.equalsIgnoreCase(ALL)) {
            throw new InputException("a fold needs a name, other than '" + ALL + "', which is the fit to everything");
        }
        return fold;
    }

    /** Returns, for each group, the split that holds nothing out and then one for each fold that it has a part in. */
    static List<List<Split>> splits(Design design, Map<String, int[]> groups, @Nullable Folds folds) {
        List<List<Split>> splits = new ArrayList<>();
        groups.forEach((group, places) -> {
            List<Split> own = new ArrayList<>(List.of(new Split(group, ALL, places, new int[0])));
            for (String fold : folds == null ? List.<String>of() : folds.names()) {
                IntPredicate isIn = place -> fold.equals(Objects.requireNonNull(folds)
                        .byCondition
                        .get(design.conditions().get(place).name()));
                if (IntStream.of(places).anyMatch(isIn)) {
                    own.add(new Split(
                            group,
                            fold,
                            IntStream.of(places).filter(isIn.negate()).toArray(),
                            IntStream.of(places).filter(isIn).toArray()));
                }
            }
            splits.add(own);
        });
        return splits;
    }
}
