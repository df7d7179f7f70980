package dev.wordlearn.cli;

import static dev.wordlearn.internal.files.TextTable.number;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.Table;
import dev.wordlearn.cli.internal.ReadingOptions;
import dev.wordlearn.cli.internal.Subcommand;
import dev.wordlearn.cli.internal.Writes;
import dev.wordlearn.corpora.Input;
import dev.wordlearn.corpora.Source;
import dev.wordlearn.corpora.Tally;
import dev.wordlearn.internal.files.Result;
import dev.wordlearn.lab.Model;
import dev.wordlearn.lab.internal.recovery.Recovery;
import dev.wordlearn.lab.internal.recovery.Speech;
import dev.wordlearn.learner.Lexicon;
import dev.wordlearn.learner.Pair;
import dev.wordlearn.learner.Parameter;
import dev.wordlearn.learner.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Learns a lexicon from speech with the objects in view, and scores it against a gold one.",
        footer = "%nExample:%n  wordlearn recover --corpus speech.csv --gold gold.csv --rule pursuit --threshold 0.78")
final class RecoverCommand extends Subcommand {
    private static final Parameter THRESHOLD =
            Parameter.optionalNumber("threshold", "Where a lexicon is cut.").between(0, 1);

    @Option(
            names = "--corpus",
            order = 1,
            required = true,
            arity = "1..*",
            paramLabel = "PATH",
            description =
                    "Speech with its own scenes, such as a CSV of utterance, objects: files, folders, .zip or .gz.")
    List<Path> corpus = new ArrayList<>();

    @Option(names = "--gold", order = 2, required = true, paramLabel = "FILE", description = "CSV of word, object.")
    Path gold = Path.of("");

    @Option(
            names = "--threshold",
            order = 3,
            paramLabel = "X",
            description = "The score above which a pair is in the lexicon; --theta means the same here."
                    + " Default: each half of the words is scored at the threshold that suits the other.")
    @Nullable
    String threshold;

    @Option(names = "--out", order = 4, paramLabel = "FILE", description = "CSV of the lexicon that was learned.")
    @Writes
    @Nullable
    Path lexiconFile;

    @Mixin
    ReadingOptions reading;

    @Mixin
    LabOptions lab;

    @Override
    protected Result compute(Progress progress) {
        Map<String, String> values = lab.values(this::warn);
        String theta = values.remove(Settings.THETA.name());
        Model model = lab.model(values);
        // A learner's own threshold, as pursuit has, is that of its lexicon.
        Object fixed = threshold != null
                ? threshold
                : theta != null ? theta : model.given().get("threshold");
        if (threshold != null && theta != null) {
            throw new InputException("--threshold and --theta mean the same here; give one of them");
        }
        Recovery recovery = new Recovery(speech(), model, lab.run());
        Recovery.Tuning tuning = fixed == null ? recovery.tune(progress) : null;
        Recovery.Score score = tuning != null
                ? tuning.heldOut()
                : recovery.score((Double) THRESHOLD.parse(String.valueOf(fixed)), progress);
        double cut = (tuning == null ? score : tuning.tuned()).threshold();
        Map<String, Object> facts = new LinkedHashMap<>(reading.source(corpus).asMap());
        facts.put("gold", gold.toString());
        facts.put("threshold", cut);
        facts.put("threshold_tuned_on_gold", tuning != null);
        facts.putAll(recovery.facts());
        List<Map<String, Object>> tried = summaries(tuning == null ? List.of(score) : tuning.scores());
        Result result = new Result(facts)
                .totals(score.summary())
                .totals(Map.of("threshold", cut))
                .totals(Map.of("held_out", tuning != null))
                .totals(Map.of("thresholds", tried))
                .table("thresholds", Table.of(tried))
                .line("%s on %,d utterances, against %,d gold pairs%s"
                        .formatted(
                                model.name(),
                                recovery.speech().utterances().size(),
                                recovery.speech().gold().size(),
                                model.isStochastic() ? ", mean of " + lab.participants + " participants" : ""));
        if (lexiconFile != null || isHanded()) {
            result.table("lexicon", recovery.lexicon(cut), lexiconFile);
        }
        if (tuning == null) {
            return result.line("Precision " + figures(score, model) + " above the threshold " + cut);
        }
        return result.totals(Map.of("tuned", tuning.tuned().summary()))
                .totals(Map.of("halves", summaries(tuning.halves())))
                .line(
                        tuning.halves().isEmpty()
                                ? "There is no held-out figure: it takes two gold words that can be learned. Give a --threshold."
                                : "Held out: precision " + figures(score, model)
                                        + "; each half of the words is cut at the threshold that suits the other")
                .line("Tuned:    precision " + figures(tuning.tuned(), model) + " above " + cut
                        + "; that threshold was tuned on the gold lexicon, which flatters the learner");
    }

    private static List<Map<String, Object>> summaries(List<Recovery.Score> scores) {
        return scores.stream().map(Recovery.Score::summary).toList();
    }

    private Speech speech() {
        Source source = reading.source(corpus);
        List<Pair> pairs = new ArrayList<>();
        Tally tally = new Input(source, Lexicon.EMPTY).forEachPair(pairs::add);
        if (pairs.size() < tally.chosenUtterances()) {
            throw InputException.in(
                    source,
                    "gives no objects for " + (tally.chosenUtterances() - pairs.size()) + " of its "
                            + tally.chosenUtterances()
                            + " utterances; give each its scene, in a column named objects or as --scene-column says");
        }
        // Here the gold pairs do the scoring, so no lexicon is missed.
        tally.warnings().stream()
                .filter(warning -> tally.whyUnscored().filter(warning::contains).isEmpty())
                .forEach(this::warn);
        return Speech.read(pairs, gold, reading.encoding(), this::warn);
    }

    private static String figures(Recovery.Score score, Model model) {
        return number(score.precision(), 4) + ", recall " + number(score.recall(), 4) + ", F " + number(score.f(), 4)
                + ", from " + number(score.size(), model.isStochastic() ? 1 : 0) + " pairs";
    }
}
