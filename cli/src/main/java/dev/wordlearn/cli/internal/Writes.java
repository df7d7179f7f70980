package dev.wordlearn.cli.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a path option as an output. Every other path that a command takes counts as an input. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Writes {
    /** What stands at the path. */
    Kind value() default Kind.FILE;

    /** What an output is. */
    enum Kind {
        /** Written whole. */
        FILE,
        /** A file of a sweep, which recognises its own. */
        SWEEP,
        /** A folder, whose files the command names through {@link NamesFiles}. */
        FOLDER
    }
}
