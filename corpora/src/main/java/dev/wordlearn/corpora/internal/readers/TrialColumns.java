package dev.wordlearn.corpora.internal.readers;

import dev.wordlearn.InputException;
import dev.wordlearn.corpora.internal.scenes.SceneParser;
import dev.wordlearn.corpora.internal.text.Tokens;
import dev.wordlearn.internal.files.TableReader;
import dev.wordlearn.learner.Referent;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What each column of a table of trials holds, or each key of a JSON line. A column that is absent has the index -1.
 * Not thread-safe.
 */
final class TrialColumns {
    private static final String UTTERANCE = "utterance|utterances|sentence|sentences|words";
    private static final String SCENE = "scene|scenes";
    private static final String OBJECTS = "objects|object";
    private static final String ANY_SCENE = SCENE + "|referents|referent|" + OBJECTS;

    // CoNLL-U comments go by these names too. The longer ones are those of childes-db.
    static final String CHILD = "child|child_name|target_child|target_child_name|child_id|target_child_id";
    static final String AGE = "age|age_months|age_in_months|child_age|target_child_age";
    static final String CORPUS = "corpus|corpus_name";
    static final String SPEAKER = "speaker|speaker_name|speaker_code|speaker_id";
    static final String ROLE = "speaker_role";

    final List<String> names;
    final int utterance;
    final int scene;

    private final int child;
    private final int age;
    private final int corpus;
    private final int speaker;
    private final int role;
    private final boolean spacesSeparate;
    private final boolean sceneWasNamed;

    /** Refuses names that leave the utterance or the scene in doubt. */
    TrialColumns(List<String> names, ReaderOptions options) {
        this.names = names;
        utterance = required(utteranceNames(options));
        String named = options.sceneColumn();
        sceneWasNamed = named != null;
        scene = named == null ? find(ANY_SCENE) : required(named);
        if (!sceneWasNamed && !is(scene, SCENE) && !otherScenes().isEmpty()) {
            throw new InputException("both '" + names.get(scene) + "' and '" + otherScenes()
                    + "' could hold the scenes; choose one with --scene-column");
        }
        spacesSeparate = is(scene, OBJECTS);
        child = find(CHILD);
        age = find(AGE);
        corpus = find(CORPUS);
        speaker = find(SPEAKER);
        role = find(ROLE);
    }

    /** Returns the names that the utterance's column may have, between bars. */
    static String utteranceNames(ReaderOptions options) {
        String named = options.utteranceColumn();
        return named == null ? UTTERANCE : named;
    }

    /** Returns the first of some names between bars, for a message. */
    static String usualName(String choices) {
        return choices.split("\\|", -1)[0];
    }

    /** Tells whether one of the usual names of the utterance's column stands anywhere in a line. */
    static boolean mentionsUtterances(String line) {
        String lower = line.toLowerCase(Locale.ROOT);
        for (String name : UTTERANCE.split("\\|", -1)) {
            if (lower.contains(name)) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether these cells can only be a header, and not a line of speech that happens to start with "words". */
    static boolean isSurelyHeader(List<String> cells, ReaderOptions options) {
        return TableReader.hasColumn(cells, utteranceNames(options))
                && (options.utteranceColumn() != null
                        || options.sceneColumn() != null
                        || TableReader.hasColumn(cells, String.join("|", ANY_SCENE, CHILD, AGE, SPEAKER, ROLE)));
    }

    /** Remarks on columns that might have been meant as the scenes. */
    void doubt(long line, Queue<Utterance> remarks) {
        List<Integer> used = List.of(utterance, child, age, corpus, speaker, role);
        String unused = namesOf(IntStream.range(0, names.size()).filter(column -> !used.contains(column)));
        if (scene < 0 && !unused.isEmpty()) {
            remarks.add(Utterance.remark(line, Notice.UNUSED_COLUMNS, unused));
        } else if (!sceneWasNamed && !otherScenes().isEmpty()) {
            remarks.add(Utterance.remark(line, Notice.SECOND_SCENE, otherScenes()));
        }
    }

    /** Reads who spoke to whom in one row, whose missing cells are empty. */
    Situation situation(IntFunction<String> cells, long line, Queue<Utterance> remarks) {
        String ageText = cells.apply(age);
        double months = age < 0 ? Double.NaN : Ages.of(ageText);
        if (age >= 0 && Double.isNaN(months) && !Ages.isNotGiven(ageText)) {
            remarks.add(Utterance.remark(line, Notice.BAD_AGE, ageText));
        }
        TargetChild target = TargetChild.of(Tokens.trimmed(cells.apply(child)), Tokens.trimmed(cells.apply(corpus)));
        return new Situation(cells.apply(speaker), cells.apply(role), target, months, true);
    }

    /** Reads a scene that is written as one text. */
    List<Referent> referents(String cell, SceneParser parser, long line, Queue<Utterance> remarks) {
        String text = cell.replace('|', ';');
        if (!spacesSeparate) {
            if (text.indexOf(' ') >= 0 && text.indexOf(';') < 0 && text.indexOf(',') < 0) {
                remarks.add(Utterance.remark(line, Notice.ONE_FEATURE));
            }
            return parser.parse(text);
        }
        if (text.indexOf(',') >= 0) {
            remarks.add(Utterance.remark(line, Notice.JOINED_OBJECTS));
        }
        return parser.parse(
                String.join(";", Tokens.split(text)).replace(",;", ",").replace(";,", ","));
    }

    private String otherScenes() {
        return namesOf(IntStream.range(0, names.size())
                .filter(column -> column != scene && column != utterance && is(column, ANY_SCENE)));
    }

    private String namesOf(IntStream columns) {
        return columns.mapToObj(names::get).filter(name -> !name.isEmpty()).collect(Collectors.joining(", "));
    }

    private boolean is(int column, String choices) {
        return column >= 0 && TableReader.hasColumn(List.of(names.get(column)), choices);
    }

    private int required(String choices) {
        int column = find(choices);
        if (column < 0) {
            throw new InputException("no column or key is named " + usualName(choices) + ", among "
                    + String.join(", ", names) + "; --utterance-column and --scene-column name others");
        }
        return column;
    }

    private int find(String choices) {
        return TableReader.column(names, choices);
    }
}
