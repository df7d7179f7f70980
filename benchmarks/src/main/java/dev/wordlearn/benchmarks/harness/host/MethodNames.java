package dev.wordlearn.benchmarks.harness.host;

/** Names a sampled or counted method so that two JVMs agree. Thread-safe. */
public final class MethodNames {
    private MethodNames() {}

    /** Leaves out the package, a hidden class's address and a lambda's number. */
    public static String of(String type, String method) {
        return type.replaceFirst("[./+]0x\\p{XDigit}+$", "")
                        .replaceFirst("\\$\\$Lambda.*", "\\$lambda")
                        .replaceFirst(".*[./]", "")
                + "." + method;
    }
}
