package dev.wordlearn.benchmarks.harness.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.FileUtils;

/** Lends classes of this build to a JVM that runs another build. Thread-safe. */
public final class Guests {
    private Guests() {}

    /** Copies the classes, with those nested in them, into a folder for the front of a class path. */
    public static void copy(Path folder, Class<?>... guests) throws IOException {
        for (Class<?> guest : guests) {
            for (Class<?> member : guest.getNestMembers()) {
                String name = member.getName().replace('.', '/') + ".class";
                FileUtils.copyURLToFile(
                        Objects.requireNonNull(member.getResource("/" + name)),
                        folder.resolve(name).toFile());
            }
        }
    }
}
