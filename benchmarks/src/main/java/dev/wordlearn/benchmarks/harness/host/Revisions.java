package dev.wordlearn.benchmarks.harness.host;

import dev.wordlearn.InputException;
import dev.wordlearn.benchmarks.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;

/**
 * Exports any revision away from the work tree, and keeps it, with whatever is built there, under the hash of its
 * sources. Not thread-safe, though several processes may share a cache.
 */
public final class Revisions {
    private static final int BUILDS_KEPT = 6;

    private final Path repository;
    private final Path cache;
    private final Consumer<String> progress;

    public Revisions(Path folder, Path cache, Consumer<String> progress) {
        this.repository = Processes.attempt(List.of("git", "-C", folder.toString(), "rev-parse", "--show-toplevel"))
                .map(Path::of)
                .orElseThrow(() -> InputException.in(
                        folder,
                        "is not a git checkout, or git is not installed; name a folder, a jar or a file of results"));
        this.cache = cache;
        this.progress = progress;
    }

    public static Path defaultCache() {
        String home = System.getenv("XDG_CACHE_HOME");
        Path caches =
                home == null || home.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(home);
        return caches.resolve("wordlearn").resolve("builds");
    }

    /** Checks the name now and builds later, so that a mistyped HEAD does not cost the build of BASE. */
    public Build resolve(String name) {
        String commit = Processes.attempt(
                        git("rev-parse", "--verify", "--short", "--end-of-options", name + "^{commit}"))
                .orElseThrow(
                        () -> new InputException("'" + name + "' is neither a file nor a revision of " + repository));
        String shown = name.startsWith(commit) ? commit : name + " (" + commit + ")";
        String tree = Processes.attempt(git("rev-parse", commit + "^{tree}")).orElseThrow();
        return new Build(shown, () -> checkout(shown, tree), List.of());
    }

    private Path checkout(String name, String tree) throws IOException {
        Path folder =
                cache.toAbsolutePath().resolve(tree + "-jdk" + Runtime.version().feature());
        if (!Files.isDirectory(folder)) {
            progress.accept("building " + name);
            export(tree, folder);
            forgetOldBuilds();
        }
        if (!Build.isCheckout(folder)) {
            throw new InputException(name + " has no wordlearn launcher; name a later revision");
        }
        Files.setLastModifiedTime(folder, FileTime.from(Instant.now()));
        return folder;
    }

    /** Goes through an index of our own, and a draft, so that a kill leaves no half of a revision under its name. */
    private void export(String tree, Path folder) throws IOException {
        Path draft = Files.createTempDirectory(Files.createDirectories(cache), "draft-");
        try (Scratch scratch = new Scratch()) {
            withIndex(scratch.resolve("index"), "read-tree", tree);
            withIndex(scratch.resolve("index"), "checkout-index", "--all", "--prefix=" + draft.toAbsolutePath() + "/");
            Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            if (!Files.isDirectory(folder)) { // Otherwise another process was quicker.
                throw e;
            }
        } finally {
            FileUtils.deleteQuietly(draft.toFile());
        }
    }

    private void forgetOldBuilds() {
        File[] builds = cache.toFile().listFiles((folder, name) -> name.matches("\\p{XDigit}{40,}-jdk\\d+(\\.jar)?"));
        Arrays.stream(Objects.requireNonNull(builds))
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .skip(BUILDS_KEPT)
                .forEach(FileUtils::deleteQuietly);
    }

    private void withIndex(Path index, String... arguments) throws IOException {
        ProcessBuilder command = git(arguments);
        command.environment().put("GIT_INDEX_FILE", index.toString());
        if (Processes.attempt(command).isEmpty()) {
            throw new IOException("'git " + arguments[0] + "' failed in " + repository);
        }
    }

    private ProcessBuilder git(String... arguments) {
        List<String> command = new ArrayList<>(List.of("git", "-C", repository.toString()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }
}
