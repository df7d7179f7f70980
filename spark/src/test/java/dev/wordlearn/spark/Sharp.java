package dev.wordlearn.spark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.assertj.core.api.Assertions;

/** Builds a plugin whose class is on no class path, so that it can reach an executor only in its jar. */
final class Sharp {
    private Sharp() {}

    static Path jar(Path folder) throws IOException {
        Path classes = folder.resolve("plugin");
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/services")).resolve("dev.wordlearn.learner.RowRule"),
                "SharpRule");
        Path source = Files.writeString(folder.resolve("SharpRule.java"), """
                import dev.wordlearn.learner.*;

                public final class SharpRule implements RowRule {
                    static final Parameter POWER = Parameter.number("power", 2, "Sharpens the competition.");

                    public String label() { return "sharp"; }

                    public java.util.List<Parameter> parameters() { return java.util.List.of(POWER); }

                    public Term alignment(Term evidence) {
                        Term raised = evidence.pow(Term.of(POWER));
                        return raised.over(raised.sumOverWords());
                    }
                }
                """);
        Path jar = folder.resolve("sharp.jar");
        run("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", "" + classes, "" + source);
        run("jar", "cf", "" + jar, "-C", "" + classes, ".");
        return jar;
    }

    private static void run(String tool, String... arguments) {
        Assertions.assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
