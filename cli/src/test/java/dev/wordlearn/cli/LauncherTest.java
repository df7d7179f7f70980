package dev.wordlearn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordlearn.Version;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LauncherTest {
    private static final Path LAUNCHER = Path.of(System.getProperty("wordlearn.root"), "cli/src/dist/bin/wordlearn");

    @TempDir
    Path folder;

    /** Java cannot archive classes that lie in folders, as a test's do, so this also runs with no archive. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCollectorNamedInAnyVariableIsTheOnlyOne() throws Exception {
        Path lib = libraryOfTheseClasses();
        for (String variable :
                new String[] {"_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "WORDLEARN_OPTS"}) {
            ProcessBuilder launcher = new ProcessBuilder("sh", LAUNCHER.toString(), "sweep", "--version");
            launcher.environment()
                    .putAll(Map.of(
                            "WORDLEARN_LIB",
                            lib.toString(),
                            "JAVA_HOME",
                            System.getProperty("java.home"),
                            variable,
                            "-XX:+UseParallelGC"));
            assertThat(DocPage.run(launcher, folder)).endsWith("wordlearn " + Version.current() + "\n");
        }
    }

    @Test
    void everyRehearsedCommandSucceeds() throws Exception {
        String classPath = System.getProperty("java.class.path");
        assertThat(DocPage.run(new ProcessBuilder(DocPage.java(), "-cp", classPath, Rehearsal.class.getName()), folder))
                .contains("word-comp");
    }

    private Path libraryOfTheseClasses() throws IOException {
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        attributes.put(
                Attributes.Name.CLASS_PATH,
                Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        Path lib = Files.createDirectory(folder.resolve("a folder"));
        new JarOutputStream(Files.newOutputStream(lib.resolve("wordlearn.jar")), manifest).close();
        return lib;
    }
}
