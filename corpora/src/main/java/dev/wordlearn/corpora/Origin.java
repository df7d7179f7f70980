package dev.wordlearn.corpora;

/**
 * Where a pair was said, by whom and to whom. What the file does not say is empty. Immutable and thread-safe.
 *
 * @param file the file's name, as messages give it
 * @param speaker the speaker's name, or else the code
 * @param role the speaker's role
 * @param child the target child's name, which no other child of the same reading has
 * @param ageMonths that child's age in months, or NaN
 */
public record Origin(String file, String speaker, String role, String child, double ageMonths) {}
