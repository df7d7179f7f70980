package dev.wordlearn.reports;

import static dev.wordlearn.reports.Numbers.count;
import static dev.wordlearn.reports.Numbers.plotted;

import dev.wordlearn.simulation.development.Cohort;
import dev.wordlearn.simulation.development.Growth;
import dev.wordlearn.simulation.development.Timeline;
import dev.wordlearn.simulation.development.Tracks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The lines of a study's page: each learner's vocabulary and tracked words, against pairs and against age. */
final class GrowthFigures {
    private static final int MOST_POINTS = 120;
    private static final int MOST_PANELS = 24;

    private final List<Growth> members;
    private final List<Map<String, Object>> vocabularies;
    private final List<Tracked> tracked;
    private final int undrawn;
    private final boolean drawn;

    private record Point(long pairs, double value) {}

    /** One word's points, by the learner's place in the cohort. */
    private record Tracked(String word, Map<Integer, List<Point>> lines) {
        long frequency() {
            return lines.values().stream().mapToLong(List::size).sum();
        }
    }

    GrowthFigures(Cohort cohort) {
        members = cohort.members();
        drawn = cohort.scoredWords() > 0
                && !cohort.likeness().defeatsTheta()
                && members.stream().anyMatch(member -> !member.milestones().isEmpty());
        vocabularies = IntStream.range(0, members.size())
                .mapToObj(member -> line(
                        member,
                        members.get(member).milestones().stream()
                                .map(point -> new Point(point.pairs(), (double) Cohort.wordsLearned(point)))
                                .toList()))
                .toList();
        List<Tracked> all = trackedWords();
        tracked = all.subList(0, Math.min(all.size(), MOST_PANELS));
        undrawn = all.size() - tracked.size();
    }

    Map<String, Object> model() {
        List<String> ageless = members.stream()
                .filter(member -> !member.timeline().isInOrder())
                .map(Growth::child)
                .toList();
        boolean aged = ageless.size() < members.size();
        String notice = "";
        if (aged && !ageless.isEmpty()) {
            notice = "Some or all ages are unknown for " + String.join(", ", ageless)
                    + ", so figures against age leave them out.";
        } else if (!aged
                && members.stream().anyMatch(member -> member.timeline().hasAges())) {
            notice = "Some ages are unknown or go back in time, so nothing is drawn against age."
                    + (members.get(0).child().isEmpty() ? " With several children, --by child keeps them apart." : "");
        }
        return Map.of(
                "drawn",
                drawn,
                "aged",
                aged,
                "ageNotice",
                notice,
                "tracking",
                !tracked.isEmpty(),
                "undrawn",
                undrawn == 0 ? "" : count(undrawn, "rarer word is", "rarer words are"),
                "tracked",
                tracked.stream()
                        .map(word -> Map.of("word", word.word(), "caption", caption(word)))
                        .toList());
    }

    Map<String, Object> data() {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("children", members.stream().map(Growth::child).toList());
        data.put("vocabularies", vocabularies);
        data.put(
                "tracked",
                tracked.stream()
                        .map(word -> word.lines().entrySet().stream()
                                .map(line -> track(word.word(), line.getKey(), line.getValue()))
                                .toList())
                        .toList());
        return data;
    }

    private List<Tracked> trackedWords() {
        Map<String, Tracked> words = new TreeMap<>();
        for (int member = 0; member < members.size(); member++) {
            for (Tracks.Point point : members.get(member).tracks().points().toList()) {
                if (!Double.isNaN(point.score())) {
                    words.computeIfAbsent(point.word(), word -> new Tracked(word, new TreeMap<>()))
                            .lines()
                            .computeIfAbsent(member, first -> new ArrayList<>())
                            .add(new Point(point.pairs(), point.score()));
                }
            }
        }
        return words.values().stream()
                .sorted(Comparator.comparingLong(word -> -word.frequency()))
                .toList();
    }

    private String caption(Tracked word) {
        return "was in " + count(word.frequency(), "pair")
                + (members.size() > 1 ? ", heard by " + count(word.lines().size(), "child", "children") : "") + ".";
    }

    private Map<String, Object> track(String word, int member, List<Point> points) {
        // A resumed learner may have heard the word before these points.
        long before = members.get(member).learner().orElseThrow().frequency(word) - points.size();
        Map<String, Object> track = line(member, points);
        track.put(
                "hearings",
                thinned(IntStream.range(0, points.size()).boxed().toList()).stream()
                        .map(i -> List.of(before + i + 1, plotted(points.get(i).value())))
                        .toList());
        return track;
    }

    /** Against age, only the last point at each age is kept, since all the pairs of a transcript share one. */
    private Map<String, Object> line(int member, List<Point> points) {
        Timeline timeline = members.get(member).timeline();
        Map<Double, Point> lastAtAge = timeline.isInOrder()
                ? points.stream()
                        .collect(Collectors.toMap(
                                point -> timeline.at(point.pairs()),
                                point -> point,
                                (earlier, later) -> later,
                                LinkedHashMap::new))
                : Map.of();
        Map<String, Object> line = new LinkedHashMap<>();
        line.put("child", member);
        line.put(
                "pairs",
                thinned(points).stream()
                        .map(point -> List.of(point.pairs(), plotted(point.value())))
                        .toList());
        line.put(
                "ages",
                thinned(List.copyOf(lastAtAge.entrySet())).stream()
                        .map(point -> List.of(
                                plotted(point.getKey()),
                                plotted(point.getValue().value())))
                        .toList());
        return line;
    }

    /** Keeps the ends, and more of the early points than of the late, since learning is fastest at first. */
    private static <T> List<T> thinned(List<T> points) {
        if (points.size() <= MOST_POINTS) {
            return points;
        }
        long spare = points.size() - 1L - MOST_POINTS;
        return IntStream.rangeClosed(0, MOST_POINTS)
                .mapToObj(i -> points.get((int) (i + spare * i * i / (MOST_POINTS * MOST_POINTS))))
                .toList();
    }
}
