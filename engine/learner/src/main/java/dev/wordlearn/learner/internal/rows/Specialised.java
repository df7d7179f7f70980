package dev.wordlearn.learner.internal.rows;

import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Constructor;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Loads a class once for each {@link RowFormat}. The JIT then compiles each copy for its own format, with the format as
 * a constant and every call going to one place, as if the class had been written out by hand for each. A class copied
 * so can have no lambda and no nested class. Thread-safe.
 */
public final class Specialised<T> {
    private final Lookup lookup;
    private final String name;
    private final Class<T> type;
    private final Map<RowFormat, Constructor<?>> copies = new ConcurrentHashMap<>();

    /** Copies the class of this simple name in the lookup's package. */
    public Specialised(Lookup lookup, String name, Class<T> type) {
        this.lookup = lookup;
        this.name = name;
        this.type = type;
    }

    /** Returns the format that the lookup's class was copied for. */
    static RowFormat formatOf(Lookup copy) {
        try {
            return MethodHandles.classData(copy, ConstantDescs.DEFAULT_NAME, RowFormat.class);
        } catch (IllegalAccessException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    /** Calls the one constructor of the format's copy. */
    public T create(RowFormat format, Object... arguments) {
        try {
            return type.cast(copies.computeIfAbsent(format, this::load).newInstance(arguments));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(name + " cannot be made", e);
        }
    }

    private Constructor<?> load(RowFormat format) {
        try (InputStream in = lookup.lookupClass().getResourceAsStream(name + ".class")) {
            byte[] code = Objects.requireNonNull(in, name).readAllBytes();
            Constructor<?> constructor = lookup.defineHiddenClassWithClassData(code, format, true)
                    .lookupClass()
                    .getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            return constructor;
        } catch (IOException | IllegalAccessException e) {
            throw new LinkageError(name + " is missing from this build", e);
        }
    }
}
