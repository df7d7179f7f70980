package dev.wordlearn.cli;

import static dev.wordlearn.internal.files.TextTable.number;

import dev.wordlearn.InputException;
import dev.wordlearn.Progress;
import dev.wordlearn.cli.internal.Writes;
import dev.wordlearn.internal.files.CsvOutput;
import dev.wordlearn.internal.files.Json;
import dev.wordlearn.lab.Model;
import dev.wordlearn.lab.Recovery;
import dev.wordlearn.lab.Speech;
import dev.wordlearn.learner.Settings;
import java.nio.file.Path;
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
    @Option(
            names = "--corpus",
            order = 1,
            required = true,
            paramLabel = "FILE",
            description = "CSV of utterance, objects.")
    Path corpus = Path.of("");

    @Option(names = "--gold", order = 2, required = true, paramLabel = "FILE", description = "CSV of word, object.")
    Path gold = Path.of("");

    @Option(
            names = "--threshold",
            order = 3,
            paramLabel = "X",
            description = "The score above which a pair is in the lexicon; --theta means the same here."
                    + " Default: the one with the best F, tuned on the gold lexicon.")
    @Nullable
    String threshold;

    @Option(names = "--out", order = 4, paramLabel = "FILE", description = "CSV of the lexicon that was learned.")
    @Writes
    @Nullable
    Path lexiconFile;

    @Option(names = "--json", order = 5, description = "Print the scores, at every threshold tried, as JSON.")
    boolean json;

    @Mixin
    LabOptions lab;

    record Result(Recovery recovery, List<Recovery.Score> tried, Map<String, Object> facts) {
        Recovery.Score score() {
            return Recovery.best(tried);
        }

        boolean tuned() {
            return tried.size() > 1;
        }

        Map<String, Object> json() {
            Map<String, Object> json = new LinkedHashMap<>();
            json.put("precision", score().precision());
            json.put("recall", score().recall());
            json.put("f", score().f());
            json.put("size", score().size());
            json.putAll(facts);
            json.put("thresholds", tried);
            return json;
        }
    }

    Result compute(Progress progress) {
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
        Recovery recovery = new Recovery(Speech.read(corpus, gold, lab.encoding, this::warn), model, lab.run());
        List<Recovery.Score> tried = fixed == null
                ? recovery.sweep(progress)
                : List.of(recovery.score((Double) Recovery.THRESHOLD.parse(fixed.toString()), progress));
        Result result = new Result(recovery, tried, new LinkedHashMap<>());
        result.facts.put("threshold", result.score().threshold());
        result.facts.put("threshold_tuned_on_gold", result.tuned());
        result.facts.put("corpus", corpus.toString());
        result.facts.put("gold", gold.toString());
        result.facts.putAll(recovery.facts());
        if (lexiconFile != null) {
            write(
                    lexiconFile,
                    result.facts,
                    text -> new CsvOutput(text)
                            .table(recovery.lexicon(result.score().threshold())));
        }
        return result;
    }

    @Override
    public Integer call() {
        Result result;
        try (TerminalProgress progress = new TerminalProgress("Participants")) {
            result = compute(progress);
        }
        if (json) {
            out().print(Json.pretty(result.json()));
            return 0;
        }
        Model model = result.recovery.model();
        Speech speech = result.recovery.speech();
        Recovery.Score score = result.score();
        out().printf(
                        "%s on %,d utterances, against %,d gold pairs%s%n",
                        model.name(),
                        speech.utterances().size(),
                        speech.gold().size(),
                        model.isStochastic() ? ", mean of " + lab.participants + " participants" : "");
        out().println("Precision " + number(score.precision(), 4) + ", recall " + number(score.recall(), 4) + ", F "
                + number(score.f(), 4) + ", from " + number(score.size(), model.isStochastic() ? 1 : 0)
                + " pairs above the threshold " + score.threshold());
        if (result.tuned()) {
            out().println("The threshold was tuned on the gold lexicon, so these figures flatter the learner."
                    + " For fair ones, give it as --threshold on another corpus.");
        }
        return 0;
    }
}
