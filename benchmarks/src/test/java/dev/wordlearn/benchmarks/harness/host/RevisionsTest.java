package dev.wordlearn.benchmarks.harness.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wordlearn.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RevisionsTest {
    @TempDir
    Path repository;

    @TempDir
    Path cache;

    private Revisions revisions;

    private String git(String... arguments) {
        List<String> command = new ArrayList<>(List.of("git", "-C", repository.toString()));
        command.addAll(
                List.of("-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"));
        command.addAll(List.of(arguments));
        return Processes.attempt(command).orElseThrow();
    }

    @BeforeEach
    void commitOneFile() throws IOException {
        assumeTrue(Processes.attempt(List.of("git", "--version")).isPresent(), "git is not installed");
        git("init");
        Files.writeString(repository.resolve("a.txt"), "one");
        git("add", "a.txt");
        git("commit", "-m", "First");
        revisions = new Revisions(repository, cache, message -> {});
    }

    @Test
    void aRevisionIsBuiltByItsOwnLauncherAwayFromTheWorkTree() throws IOException {
        Files.writeString(repository.resolve("pom.xml"), "");
        Files.writeString(repository.resolve("wordlearn"), "#!/bin/sh\ntouch \"$0.built\"\n");
        git("add", ".");
        git("update-index", "--chmod=+x", "wordlearn");
        git("commit", "-m", "Second");
        Files.writeString(repository.resolve("a.txt"), "edited");

        Path launcher = revisions.resolve("HEAD").launcher().orElseThrow();
        assertThat(launcher).startsWith(cache);
        assertThat(launcher.resolveSibling("wordlearn.built")).exists();
        assertThat(launcher.resolveSibling("a.txt")).hasContent("one");
        assertThat(repository.resolve("wordlearn.built")).doesNotExist();
        assertThat(revisions.resolve("HEAD").launcher()).contains(launcher);
    }

    @Test
    void anUnknownRevisionIsNamed() {
        assertThatThrownBy(() -> revisions.resolve("mian"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("'mian' is neither a file nor a revision");
    }

    @Test
    void aRevisionFromBeforeTheLauncherIsRefused() {
        assertThatThrownBy(() -> revisions.resolve("HEAD").launcher())
                .hasMessageContaining("has no wordlearn launcher");
    }
}
