package dev.wordlearn.cli;

import dev.wordlearn.InputException;
import dev.wordlearn.cli.internal.FilterOptions;
import dev.wordlearn.cli.internal.Grids;
import dev.wordlearn.cli.internal.InputOptions;
import dev.wordlearn.cli.internal.ModelOptions;
import dev.wordlearn.cli.internal.Writes;
import dev.wordlearn.corpora.Input;
import dev.wordlearn.corpora.Tally;
import dev.wordlearn.internal.files.Json;
import dev.wordlearn.learner.Corpus;
import dev.wordlearn.learner.Learner;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.learner.Snapshot;
import dev.wordlearn.reference.ReferenceLearner;
import dev.wordlearn.simulation.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Runs one learner, and scores it.",
        footer = {
            "%nExamples:",
            "  wordlearn learn --rule fas --scores scores.csv",
            "  wordlearn learn --corpus transcripts --pairs 10000 --save half.snapshot",
            "  wordlearn learn --corpus transcripts --skip 10000 --resume half.snapshot"
        })
final class LearnCommand extends Subcommand {
    enum Engine {
        FAST,
        REFERENCE
    }

    @Option(names = "--scores", paramLabel = "FILE", description = "Write each word's result as CSV.")
    @Writes
    @Nullable
    Path scores;

    @Option(names = "--save", paramLabel = "FILE", description = "Write a snapshot of the learner.")
    @Writes(updates = "--resume")
    @Nullable
    Path save;

    @Option(names = "--resume", paramLabel = "FILE", description = "Go on from a snapshot, with its settings.")
    @Nullable
    Path resume;

    @Option(
            names = "--engine",
            paramLabel = "NAME",
            description = "fast (the default), or reference: the plain equations, to check a run.")
    Engine engine = Engine.FAST;

    @Option(names = "--json", description = "Print the result as one JSON object.")
    boolean json;

    @Mixin
    InputOptions input;

    @Mixin
    FilterOptions filters;

    @Mixin
    ModelOptions model;

    @Override
    public Integer call() {
        if (engine == Engine.REFERENCE && (save != null || resume != null)) {
            throw new InputException("the reference engine has no snapshots; leave out --save and --resume");
        }
        Map<String, String> values = model.values(input, this::warn);
        Run run = Grids.single(input, List.of(values, filters.values()));
        Input source = input.input(this::warn);
        Map<String, Object> facts = input.facts(source);
        Snapshot earlier = resume == null ? null : Snapshot.load(resume, source.lexicon());
        if (earlier != null) {
            run = continuing(earlier, values, facts);
        }
        Input.Reading reading = source.read(List.of(run.selection()));
        input.report(reading.tally(), this::warn);
        Corpus corpus = reading.corpora().get(0);
        Settings settings = run.settings().check(corpus);
        facts.putAll(run.selection().asMap());
        facts.put("input", corpus.fingerprint());

        Learned learned =
                engine == Engine.FAST ? learnFast(earlier, settings, corpus, facts) : learnPlainly(settings, corpus);
        if (learned.features() > settings.beta()) {
            warn("the input has " + learned.features()
                    + " features, more than beta, so probabilities sum to more than 1");
        }
        if (scores != null) {
            Map<String, Object> meta = new LinkedHashMap<>(settings.asMap());
            meta.putAll(facts);
            learned.writeScores(scores, meta);
        }
        out().println(
                        json
                                ? asJson(learned, facts, reading.tally())
                                : learned.summary(source.source().toString()));
        return 0;
    }

    /** A learner's settings are fixed when it is made, so options may repeat them but not change them. */
    private Run continuing(Snapshot earlier, Map<String, String> values, Map<String, Object> facts) {
        Map<String, String> saved = new LinkedHashMap<>();
        earlier.learner().settings().asMap().forEach((name, value) -> saved.put(name, value.toString()));
        saved.put("min_distinct", earlier.provenance().getOrDefault("min_distinct", "1"));
        Run run = Grids.single(input, List.of(saved, values, filters.values()));
        List<String> changed = new ArrayList<>(values.keySet());
        Map<String, Object> before = earlier.learner().settings().asMap();
        changed.removeIf(
                name -> Objects.equals(before.get(name), run.settings().asMap().get(name)));
        if (!changed.isEmpty()) {
            throw InputException.in(
                    String.valueOf(resume),
                    "was saved with " + changed.get(0) + " " + before.getOrDefault(changed.get(0), "off")
                            + ", which a resumed learner cannot change");
        }
        String lexicon = earlier.provenance().get("lexicon");
        if (lexicon != null && !lexicon.equals(facts.get("lexicon"))) {
            warn("the snapshot was made with the lexicon " + lexicon + ", and this run uses " + facts.get("lexicon"));
        }
        facts.put("resumed_from", earlier.provenance().getOrDefault("input", String.valueOf(resume)));
        return run;
    }

    private Learned learnFast(@Nullable Snapshot earlier, Settings settings, Corpus corpus, Map<String, Object> facts) {
        Learner learner = earlier == null
                ? Learner.trainedOn(corpus, settings)
                : earlier.learner().learn(corpus);
        Learned learned = new Learned(
                settings,
                learner.pairs(),
                learner.featureCount(),
                learner.scores().byWord(),
                learner::firstLearned);
        if (save != null) {
            Map<String, String> notes = new LinkedHashMap<>();
            facts.forEach((name, value) -> notes.put(name, value.toString()));
            Snapshot.save(learner, save, notes);
        }
        return learned;
    }

    private static Learned learnPlainly(Settings settings, Corpus corpus) {
        ReferenceLearner learner = new ReferenceLearner(settings, corpus.lexicon());
        try (TerminalProgress progress = new TerminalProgress("Learning")) {
            for (int pair = 0; pair < corpus.size(); pair++) {
                learner.learn(corpus.pair(pair));
                progress.advanced(pair + 1L, corpus.size());
            }
        }
        return new Learned(settings, learner.pairs(), corpus.featureCount(), learner.scores(), learner::firstLearned);
    }

    private static String asJson(Learned learned, Map<String, Object> facts, Tally tally) {
        Map<String, Object> result = learned.asMap();
        result.putAll(facts);
        Map<String, Long> skipped = new LinkedHashMap<>();
        tally.findings().forEach(finding -> skipped.put(finding.key(), finding.count()));
        result.put("skipped", skipped);
        return Json.compact(result);
    }
}
