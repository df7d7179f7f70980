package dev.wordlearn.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Runs the usual commands on tiny inputs, so that the launcher can archive the classes that they load. */
final class Rehearsal {
    private static final String TRANSCRIPT = """
            @Begin
            @Participants:\tCHI Target_Child, MOT Mother
            @ID:\teng|rehearsal|CHI|1;10.07||||Target_Child|||
            *MOT:\tthe ball .
            %mor:\tdet|the n|ball .
            @End
            """;

    /** A word that starts with a slash is a file in the scratch folder. */
    private static final List<String> COMMANDS = List.of(
            "learn --pairs 50 --scores /scores.csv --save /learner",
            "show /learner",
            "learn --corpus /chat --by child --report /children.html",
            "lexicon --pairs 400 --out /lexicon.all",
            "corpus --pairs 400 --to tagged --out /speech.txt",
            "paper --corpus /speech.txt --lexicon /lexicon.all --pairs 20 --orders 2 --out /paper",
            "sweep --pairs 20 --lambda 1e-6,1e-5 --out /grid.csv",
            "experiment",
            "fit --trials /trials.csv --tests /tests.csv --rule fas --folds none --out /fits",
            "embed /speech.txt --format tagged --method svd --dim 2 --out /speech.vec",
            "contexts /speech.txt the --format tagged",
            "similar /speech.vec the",
            "map /speech.vec --out /map.html");

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("wordlearn");
        try {
            Files.writeString(Files.createDirectory(folder.resolve("chat")).resolve("1.cha"), TRANSCRIPT);
            Files.writeString(folder.resolve("trials.csv"), "words,objects\nba do,o1 o2\nba gi,o1 o3\n");
            Files.writeString(
                    folder.resolve("tests.csv"), "word,correct_object,human_accuracy\nba,o1,0.8\ndo,o2,0.5\n");
            for (String command : COMMANDS) {
                String[] words = Arrays.stream(command.split(" ", -1))
                        .map(word -> word.startsWith("/") ? folder + word : word)
                        .toArray(String[]::new);
                if (Main.run(words, System.out, System.err) != 0) {
                    throw new IllegalStateException("could not rehearse " + command);
                }
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }
}
