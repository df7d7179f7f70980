package dev.wordlearn.cli.internal;

import dev.wordlearn.internal.files.Outputs;

/** A command, or a group of its options, with files that no path option names by itself. */
public interface NamesFiles {
    /** Names them. It is called once, before the command runs. */
    void nameFiles(Outputs files);
}
