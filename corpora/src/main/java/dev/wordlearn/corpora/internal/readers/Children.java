package dev.wordlearn.corpora.internal.readers;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.wordlearn.corpora.internal.text.Tokens;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.io.FilenameUtils;

/**
 * Works out which files are about one child, and gives each child a name of its own. A named child is one within its
 * corpus, or within its folder if no corpus is named. A nameless child is called after its folder, as TalkBank files
 * them, or after its file. Thread-safe.
 */
public final class Children {
    /** What tells children of one name apart, from the shortest to the surest. */
    private static final List<Function<Child, String>> QUALIFIERS = List.of(
            Child::corpus,
            child -> child.home.isEmpty() ? child.corpus : lastName(child.home),
            child -> child.home.isEmpty() || child.corpus.isEmpty()
                    ? child.home + child.corpus
                    : child.home + "/" + child.corpus);

    private Children() {}

    /** What one file says of a child. Immutable and thread-safe. */
    public record Mention(Place place, TargetChild child) {}

    /**
     * One child.
     *
     * @param home the folder within which the name is its own, or empty if it is so within the corpus
     */
    private record Child(String name, String corpus, String home) {
        List<String> identity() {
            return List.of(Tokens.lower(name), Tokens.lower(corpus), home);
        }
    }

    /** Returns the name of the child in each mention. */
    public static Map<Mention, String> name(List<Mention> mentions) {
        Map<List<String>, Child> children = new LinkedHashMap<>();
        Map<Mention, Child> childOf = new HashMap<>();
        for (List<Mention> together : grouped(
                mentions.stream().distinct().toList(),
                mention -> List.of(mention.place.folder(), Tokens.lower(mention.child.corpus())))) {
            Function<Mention, Child> identify = inFolder(together);
            for (Mention mention : together) {
                Child child = identify.apply(mention);
                childOf.put(mention, children.computeIfAbsent(child.identity(), identity -> child));
            }
        }
        Map<Child, String> names = new HashMap<>();
        for (List<Child> namesakes : grouped(List.copyOf(children.values()), child -> Tokens.lower(child.name))) {
            Function<Child, String> qualifier = qualifier(namesakes);
            namesakes.forEach(child -> names.put(child, qualified(qualifier.apply(child), child.name)));
        }
        Map<Mention, String> named = new HashMap<>();
        childOf.forEach((mention, child) -> named.put(mention, names.getOrDefault(child, child.name)));
        return named;
    }

    /** Identifies the children of one corpus in one folder. */
    private static Function<Mention, Child> inFolder(List<Mention> together) {
        String folder = together.get(0).place.folder();
        List<Mention> nameless = together.stream()
                .filter(mention -> mention.child.name().isEmpty())
                .toList();
        boolean areOne = agree(nameless, TargetChild::sex) && agree(nameless, TargetChild::birth);
        // A transcript may lack the name that the others in the child's own folder give.
        List<Child> owners = together.stream()
                .filter(mention -> !mention.child.name().isEmpty())
                .map(Children::named)
                .distinct()
                .toList();
        Child ofFolder =
                owners.size() == 1 && Tokens.lower(owners.get(0).name).startsWith(Tokens.lower(lastName(folder)))
                        ? owners.get(0)
                        : new Child(
                                lastName(folder),
                                together.get(0).child.corpus(),
                                FilenameUtils.getFullPathNoEndSeparator(folder));
        return mention -> {
            if (!mention.child.name().isEmpty()) {
                return named(mention);
            }
            String file = FilenameUtils.getName(mention.place.name()).replaceFirst("(?i)(\\.\\w+)?(\\.gz)?$", "");
            return areOne && mention.child.sharesFolder() && !ofFolder.name.isEmpty()
                    ? ofFolder
                    : new Child(file, mention.child.corpus(), folder);
        };
    }

    private static Child named(Mention mention) {
        TargetChild child = mention.child;
        return new Child(child.name(), child.corpus(), child.corpus().isEmpty() ? mention.place.folder() : "");
    }

    private static boolean agree(List<Mention> mentions, Function<TargetChild, String> trait) {
        return mentions.stream()
                        .map(mention -> Tokens.lower(trait.apply(mention.child)))
                        .filter(value -> !value.isEmpty())
                        .distinct()
                        .count()
                <= 1;
    }

    private static Function<Child, String> qualifier(List<Child> namesakes) {
        if (namesakes.size() == 1) {
            return child -> "";
        }
        return QUALIFIERS.stream()
                .filter(qualifier -> namesakes.stream()
                                .map(qualifier)
                                .map(Tokens::lower)
                                .distinct()
                                .count()
                        == namesakes.size())
                .findFirst()
                .orElse(QUALIFIERS.get(QUALIFIERS.size() - 1));
    }

    private static String qualified(String qualifier, String name) {
        return qualifier.isEmpty() ? name : qualifier + "/" + name;
    }

    private static String lastName(String folder) {
        return FilenameUtils.getName(folder).replaceFirst("(?i)\\.zip$", "");
    }

    private static <T> Iterable<List<T>> grouped(List<T> items, Function<T, Object> key) {
        return items.stream()
                .collect(groupingBy(key, LinkedHashMap::new, toList()))
                .values();
    }
}
