package dev.wordlearn.learner;

import dev.wordlearn.InputException;
import dev.wordlearn.learner.internal.encoding.Fingerprint;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rules and learners that this process knows by name: the published rules, the services on the class path, and those
 * of the jars that have been loaded. A jar names its classes in {@code META-INF/services}, under {@link RowRule},
 * {@link AlignmentRule} or {@link LearnerKind}. A plugin is code, and runs with the user's rights. Thread-safe.
 */
public final class Plugins {
    private static final List<Class<?>> SERVICES = List.of(RowRule.class, AlignmentRule.class, LearnerKind.class);
    private static final List<String> RESULT_NAMES =
            List.of("rule", "run", "order", "precision", "child", "words", "error");

    /** Where a plugin came from, with the SHA-256 hash of the jar's bytes. */
    public record Origin(Path jar, String sha256) {}

    private record Entry(Object service, Optional<Origin> origin) {}

    private static final Map<String, Entry> BY_NAME = new LinkedHashMap<>();
    private static boolean classPathSearched;

    private Plugins() {}

    /**
     * Loads the rules and learners of some jars. Each replaces one of its name from an earlier call.
     *
     * @throws InputException if a jar is missing, offers nothing or is broken, or two plugins have one name
     */
    public static synchronized void load(List<Path> jars) {
        Map<String, Entry> found = new LinkedHashMap<>();
        for (Path jar : jars) {
            Optional<Origin> origin = Optional.of(originOf(jar));
            for (Object service : servicesOf(jar, origin)) {
                Entry rival = found.put(checkedName(service), new Entry(service, origin));
                if (rival != null && !rival.origin().map(Origin::sha256).equals(origin.map(Origin::sha256))) {
                    throw InputException.in(jar, "another plugin is also named '" + checkedName(service) + "'");
                }
            }
        }
        BY_NAME.putAll(found);
    }

    /** Makes a rule known by its label, so that it can be swept, saved and loaded. */
    public static synchronized void add(AlignmentRule rule) {
        BY_NAME.put(checkedName(rule), new Entry(rule, Optional.empty()));
    }

    /** Returns the published rules, and then the others. */
    public static List<AlignmentRule> rules() {
        return Stream.concat(Stream.of(Rule.values()), all(AlignmentRule.class)).toList();
    }

    /** Returns the learners of plugins. */
    public static List<LearnerKind> learners() {
        return all(LearnerKind.class).toList();
    }

    /** Returns the rule with this label, in any case, or refuses the name. */
    public static AlignmentRule rule(String name) {
        String wanted = Names.plain(name);
        for (Rule published : Rule.values()) {
            if (published.label().equals(wanted)) {
                return published;
            }
        }
        List<AlignmentRule> rules = rules();
        return rules.stream()
                .filter(rule -> rule.label().equals(wanted))
                .findFirst()
                .orElseThrow(() -> new InputException("unknown rule '" + name + "'; choose from "
                        + rules.stream().map(AlignmentRule::label).collect(Collectors.joining(", "))
                        + ", or give its jar with --plugin"));
    }

    /** Returns the jar that the rule or learner with this name was loaded from, if any. */
    public static synchronized Optional<Origin> origin(String name) {
        return Optional.ofNullable(BY_NAME.get(Names.plain(name))).flatMap(Entry::origin);
    }

    static boolean knows(AlignmentRule rule) {
        return rule instanceof Rule
                || all(AlignmentRule.class).anyMatch(known -> known.label().equals(rule.label()));
    }

    private static synchronized <T> Stream<T> all(Class<T> type) {
        if (!classPathSearched) {
            for (Object service : services(Plugins.class.getClassLoader())) {
                BY_NAME.putIfAbsent(checkedName(service), new Entry(service, Optional.empty()));
            }
            classPathSearched = true;
        }
        return List.copyOf(BY_NAME.values()).stream()
                .map(Entry::service)
                .filter(type::isInstance)
                .map(type::cast);
    }

    private static Origin originOf(Path jar) {
        try {
            return new Origin(jar, Fingerprint.of(Files.readAllBytes(jar)));
        } catch (NoSuchFileException e) {
            throw InputException.in(jar, "no such file");
        } catch (IOException e) {
            throw InputException.in(jar, "cannot be read as a jar: " + e.getMessage());
        }
    }

    /** A jar that is loaded already keeps its classes, so that its rules stay equal to themselves. */
    private static List<Object> servicesOf(Path jar, Optional<Origin> origin) {
        List<Object> services = BY_NAME.values().stream()
                .filter(entry -> entry.origin().equals(origin))
                .map(Entry::service)
                .toList();
        try {
            if (services.isEmpty()) {
                services =
                        services(new URLClassLoader(new URL[] {jar.toUri().toURL()}, Plugins.class.getClassLoader()));
            }
            services.forEach(Plugins::checkedName);
        } catch (IOException | UncheckedIOException | ServiceConfigurationError | LinkageError | InputException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw InputException.in(jar, "the plugin cannot be loaded: " + cause.getMessage());
        }
        if (services.isEmpty()) {
            throw InputException.in(
                    jar, "offers no rule or learner; name its class in META-INF/services/" + RowRule.class.getName());
        }
        return services;
    }

    private static List<Object> services(ClassLoader loader) {
        return SERVICES.stream()
                .flatMap(type -> ServiceLoader.load(type, loader).stream())
                .<Object>map(ServiceLoader.Provider::get)
                .toList();
    }

    private static String checkedName(Object service) {
        LearnerKind kind = service instanceof AlignmentRule rule ? LearnerKind.of(rule) : (LearnerKind) service;
        String name = kind.name();
        if (!Names.isPlain(name)
                || name.equals(AlignmentRule.UNNAMED)
                || Stream.of(Rule.values()).anyMatch(rule -> rule.label().equals(name))) {
            throw new InputException(service.getClass().getName()
                    + " needs a name of its own, in lower case with hyphens between its words, not '" + name + "'");
        }
        for (Parameter parameter : kind.parameters()) {
            if (RESULT_NAMES.contains(parameter.name())
                    || Selection.ALL.values().find(parameter.name()).isPresent()) {
                throw new InputException("a plugin's parameter cannot be named '" + parameter + "', which is taken");
            }
        }
        return name;
    }
}
