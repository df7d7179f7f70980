package dev.wordlearn.corpora.internal.lexicons;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A set of synonyms: one line of a data file, as wndb(5WN) lays it out. Its members are numbered from 1, and 0 stands
 * for them all. Immutable and thread-safe.
 */
final class Synset {
    private static final int FIRST_MEMBER = 4;
    private static final int HEX = 16;

    final PartOfSpeech part;
    final int members;
    private final int offset;
    private final String[] fields;
    private final int firstPointer;
    private final int afterPointers;

    /** Where a synset is, which is all that tells it from another. */
    record Place(PartOfSpeech part, int offset) {
        Synset read() {
            return new Synset(part, offset);
        }

        long key() {
            return ((long) part.letter << Integer.SIZE) | offset;
        }
    }

    private Synset(PartOfSpeech part, int offset) {
        this.part = part;
        this.offset = offset;
        fields = part.data.fieldsAt(offset);
        members = Integer.parseInt(fields[FIRST_MEMBER - 1], HEX);
        firstPointer = FIRST_MEMBER + 2 * members + 1;
        afterPointers = firstPointer + 4 * Integer.parseInt(fields[firstPointer - 1]);
    }

    /** Returns a member as it is spelled, with underscores for spaces. */
    String lemma(int member) {
        String written = written(member);
        int marker = written.endsWith(")") ? written.lastIndexOf('(') : -1;
        return marker < 0 ? written : written.substring(0, marker);
    }

    /** Names the synset by its first word, part of speech and sense number: {@code animal#n1}. */
    String name() {
        String first = lemma(1).toLowerCase(Locale.ROOT);
        int[] senses = part.senses(first);
        int sense = 0;
        while (senses[sense] != offset) {
            sense++;
        }
        return first.replace('_', ' ') + '#' + part.letter + (sense + 1);
    }

    /** Tells whether this is an adjective that belongs to another's cluster. */
    boolean isSatellite() {
        return fields[2].equals("s");
    }

    /** Returns where the pointers of these kinds lead: the whole synset's, and those of this member. */
    List<Place> targets(int member, String... kinds) {
        List<Place> targets = new ArrayList<>();
        for (int at = firstPointer; at < afterPointers; at += 4) {
            for (String kind : kinds) {
                if (kind.equals(fields[at]) && appliesTo(member, fields[at + 3].substring(0, 2))) {
                    targets.add(new Place(PartOfSpeech.of(fields[at + 2].charAt(0)), Integer.parseInt(fields[at + 1])));
                }
            }
        }
        return targets;
    }

    /** Returns the numbers of a verb's frames: those that the synset shares, and the member's own. */
    List<Integer> frames(int member) {
        List<Integer> frames = new ArrayList<>();
        for (int at = afterPointers + 1; at < fields.length; at += 3) {
            if (appliesTo(member, fields[at + 2])) {
                frames.add(Integer.parseInt(fields[at + 1]));
            }
        }
        return frames;
    }

    /** Returns how often WordNet's tagged texts use a member in this sense. */
    int useCount(int member) {
        String[] counted = WordNetFile.COUNTS.fieldsOf(senseKey(member));
        return counted.length == 0 ? 0 : Integer.parseInt(counted[2]);
    }

    /** As senseidx(5WN) defines it, but that the counts keep a head's marker of position. */
    private String senseKey(int member) {
        String head = ":";
        if (isSatellite()) {
            Synset cluster = targets(0, "&").get(0).read();
            head = cluster.written(1) + ':' + cluster.lexicalId(1);
        }
        int type = "nvars".indexOf(fields[2]) + 1;
        return (lemma(member) + '%' + type + ':' + fields[1] + ':' + lexicalId(member) + ':' + head)
                .toLowerCase(Locale.ROOT);
    }

    private String written(int member) {
        return fields[FIRST_MEMBER + 2 * (member - 1)];
    }

    private String lexicalId(int member) {
        return Integer.toString(100 + Integer.parseInt(fields[FIRST_MEMBER + 2 * member - 1], HEX))
                .substring(1);
    }

    private static boolean appliesTo(int member, String source) {
        int own = Integer.parseInt(source, HEX);
        return own == 0 || own == member;
    }
}
