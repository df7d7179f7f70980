package dev.wordlearn.cli;

import dev.wordlearn.cli.internal.FilterOptions;
import dev.wordlearn.cli.internal.Grids;
import dev.wordlearn.cli.internal.InputOptions;
import dev.wordlearn.cli.internal.Writes;
import dev.wordlearn.corpora.CorpusWriter;
import dev.wordlearn.corpora.Format;
import dev.wordlearn.corpora.Input;
import dev.wordlearn.corpora.Tally;
import dev.wordlearn.learner.Selection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Says what a corpus holds and what is skipped, or converts it.",
        footer =
                "%nExamples:%n  wordlearn corpus transcripts%n  wordlearn corpus transcripts --roles Mother --to tagged --out mothers.txt")
final class CorpusCommand extends Subcommand {
    private static final int MISSING_WORDS_SHOWN = 20;

    @Parameters(paramLabel = "PATH", description = "Files, folders, .zip or .gz. Default: the simulated corpus.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--to",
            paramLabel = "FORMAT",
            description = "Write the pairs as tagged or pairs, in place of the summary.")
    @Nullable
    String format;

    @Option(names = "--out", paramLabel = "FILE", description = "Default: standard output.")
    @Writes
    @Nullable
    Path file;

    @Mixin
    InputOptions input;

    @Mixin
    FilterOptions filters;

    @Override
    public Integer call() {
        input.include(paths);
        Selection selection = Grids.single(input, List.of(filters.values())).selection();
        Format target = format == null ? null : Format.named(format);
        Input source = input.input(this::warn);
        Map<String, Object> facts = input.facts();
        facts.putAll(selection.asMap());
        write(file, facts, text -> {
            long[] pairs = {0};
            CorpusWriter writer = target == null ? null : new CorpusWriter(text, target);
            Selection.Filter filter = selection.filter(pair -> {
                pairs[0]++;
                if (writer != null) {
                    writer.write(pair);
                }
            });
            Tally tally = source.forEachPair(filter::offer);
            filter.finish();
            if (writer == null) {
                for (Map.Entry<String, String> line :
                        summary(source, tally, pairs[0]).entrySet()) {
                    text.write("%-18s%s\n".formatted(line.getKey(), line.getValue()));
                }
                tally.doubts().forEach(this::warn);
            } else {
                input.report(tally, this::warn);
            }
        });
        return 0;
    }

    private static Map<String, String> summary(Input source, Tally tally, long pairs) {
        long missing =
                tally.missingWords().values().stream().mapToLong(count -> count).sum();
        Map<String, String> lines = new LinkedHashMap<>();
        lines.put("corpus", source.source().toString());
        lines.put("files", "" + tally.files());
        lines.put("all utterances", "" + tally.utterances());
        lines.put("by role", listed(tally.byRole(), Integer.MAX_VALUE));
        lines.put("utterances read", "" + tally.chosenUtterances());
        lines.put("tokens", "" + tally.tokens());
        lines.put("types", "" + tally.types().size());
        lines.put("mean length", "%.2f".formatted((double) tally.tokens() / tally.chosenUtterances()));
        lines.put("scenes", "from the " + tally.scenes());
        if (tally.whyUnscored().isEmpty()) {
            lines.put(
                    "lexicon coverage",
                    "%.1f%% of tokens, %.1f%% of types"
                            .formatted(
                                    100 - 100.0 * missing / tally.tokens(),
                                    100
                                            - 100.0
                                                    * tally.missingWords().size()
                                                    / tally.types().size()));
            lines.put("missing words", listed(tally.missingWords(), MISSING_WORDS_SHOWN));
        }
        lines.put("pairs", "" + pairs);
        lines.put(
                "left out",
                tally.findings().stream().map(Object::toString).collect(Collectors.joining("\n" + " ".repeat(18))));
        lines.values().removeIf(String::isEmpty);
        return lines;
    }

    private static String listed(Map<String, Long> counts, int most) {
        return counts.entrySet().stream()
                .limit(most)
                .map(entry -> entry.getKey() + " " + entry.getValue())
                .collect(Collectors.joining(", "));
    }
}
