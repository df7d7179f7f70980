package dev.wordlearn.benchmarks.harness.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.PhaseBenchmark;
import dev.wordlearn.benchmarks.Rules;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** The cases on a class path, read from JMH's list without loading a suite from there. Immutable. */
public record Catalog(String classPath, List<Case> cases) {
    private static final String LIST = "META-INF/BenchmarkList";
    private static final String RULE = "rule";
    private static final String PHASE = "phase";

    /** Returns the cases of the build that is running. */
    public static Catalog own(List<String> pluginRules) throws IOException {
        return of(System.getProperty("java.class.path"), pluginRules);
    }

    /** Takes the names of rules that plugins have added to this process. */
    public static Catalog of(String classPath, List<String> pluginRules) throws IOException {
        List<URL> entries = new ArrayList<>();
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            entries.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader loader = new URLClassLoader(entries.toArray(URL[]::new), null);
                InputStream list = loader.getResourceAsStream(LIST)) {
            if (list == null) {
                throw InputException.in(classPath, "holds no JMH benchmarks");
            }
            return new Catalog(
                    classPath,
                    new String(list.readAllBytes(), UTF_8)
                            .lines()
                            .filter(line -> !line.isBlank())
                            .map(BenchmarkListEntry::new)
                            // An incremental build leaves the entries of deleted suites in JMH's list.
                            .filter(entry -> loader.findResource(
                                            entry.getUserClassQName().replace('.', '/') + ".class")
                                    != null)
                            .sorted()
                            .flatMap(entry -> expand(entry).stream())
                            .distinct()
                            .flatMap(each -> withTwins(each, pluginRules))
                            .flatMap(Catalog::byPhase)
                            .toList());
        }
    }

    private static List<Case> expand(BenchmarkListEntry entry) {
        List<Case> cases =
                List.of(new Case(entry.getUsername(), Map.of(), entry.getMode().shortLabel()));
        for (Map.Entry<String, String[]> param : new TreeMap<>(entry.getParams().orElse(Map.of())).entrySet()) {
            List<Case> crossed = new ArrayList<>();
            for (Case partial : cases) {
                Arrays.stream(param.getValue()).forEach(value -> crossed.add(partial.with(param.getKey(), value)));
            }
            cases = crossed;
        }
        return cases;
    }

    /** A plugin's rule has the cases of the default rule, but for the reference's and any lanes that it cannot use. */
    private static Stream<Case> withTwins(Case subject, List<String> rules) {
        boolean isModel = Rules.DEFAULT.equals(subject.params().get(RULE))
                && !subject.method().equals("reference");
        Stream<Case> twins = rules.stream()
                .filter(rule -> isModel && (!subject.needsLanes() || Rules.runsInLanes(rule)))
                .map(rule -> subject.with(RULE, rule));
        return Stream.concat(Stream.of(subject), twins);
    }

    /** An annotation cannot list the phases, since they depend on the rule. */
    private static Stream<Case> byPhase(Case subject) {
        return PhaseBenchmark.EACH.equals(subject.params().get(PHASE))
                ? PhaseBenchmark.phasesOf(subject.params()).stream().map(phase -> subject.with(PHASE, phase))
                : Stream.of(subject);
    }

    public List<Case> matching(Pattern pattern) {
        return cases.stream().filter(each -> each.matches(pattern)).toList();
    }

    public List<String> labels(Pattern pattern) {
        return matching(pattern).stream().map(Case::label).toList();
    }

    /** As {@link #matching}, but refuses a pattern that selects nothing. */
    public List<Case> select(Pattern pattern) {
        List<Case> selected = matching(pattern);
        if (selected.isEmpty()) {
            throw noMatch(pattern);
        }
        return selected;
    }

    public static InputException noMatch(Pattern pattern) {
        return new InputException("no benchmark matches '" + pattern + "'; 'wordlearn bench list' names them all");
    }
}
