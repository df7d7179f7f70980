package dev.wordlearn.corpora;

import dev.wordlearn.InputException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whose speech to read, by the role that a transcript gives each speaker. Immutable and thread-safe. */
public final class Roles {
    // Roles that do not tell an age, such as Participant, Sibling, Student and Friend, are left out.
    private static final Set<String> GROWN_UP = Set.of(
            "mother",
            "father",
            "parent",
            "grandmother",
            "grandfather",
            "grandparent",
            "aunt",
            "uncle",
            "relative",
            "adult",
            "target_adult",
            "visitor",
            "family_friend",
            "caretaker",
            "caregiver",
            "babysitter",
            "housekeeper",
            "nurse",
            "doctor",
            "therapist",
            "clinician",
            "teacher",
            "investigator",
            "observer");

    private static final Set<String> CHILDREN = Set.of("target_child", "child", "playmate", "boy", "girl");

    /** Parents, other grown-up relatives and visitors, carers, teachers and researchers. */
    public static final Roles ADULTS = parse("adults");

    /** Every speaker. */
    public static final Roles ALL = parse("all");

    private final Set<String> names;
    private final String text;

    private Roles(Set<String> names, String text) {
        this.names = names;
        this.text = text;
    }

    /** Reads roles between commas, in any case. {@code adults} and {@code all} may be among them. */
    public static Roles parse(String list) {
        Set<String> names = Arrays.stream(list.split(",", -1))
                .map(Roles::key)
                .filter(name -> !name.isEmpty())
                .flatMap(name ->
                        name.equals("adults") ? Stream.concat(Stream.of(name), GROWN_UP.stream()) : Stream.of(name))
                .collect(Collectors.toUnmodifiableSet());
        if (names.isEmpty()) {
            throw new InputException("name at least one role, such as Mother, or adults or all");
        }
        return new Roles(names, list.strip());
    }

    /** Tells whether speech in this role is read. Where a format gives no role, that is true of adults and all. */
    public boolean include(String role) {
        return names.contains("all") || names.contains(role.isEmpty() ? "adults" : key(role));
    }

    /** Tells whether these are the default roles, and leave out a role that may well be a grown-up's. */
    boolean leaveOutByDefault(String role) {
        return names.equals(ADULTS.names) && !include(role) && !CHILDREN.contains(key(role));
    }

    @Override
    public String toString() {
        return text;
    }

    private static String key(String role) {
        return role.strip().toLowerCase(Locale.ROOT).replace(' ', '_').replace('-', '_');
    }
}
