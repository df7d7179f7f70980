package dev.wordlearn.internal.files;

import dev.wordlearn.InputException;
import dev.wordlearn.internal.Streams;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * Named bytes: a file, an entry of an archive or standard input, unpacked if its name ends in .gz. Those of a
 * workbook are its first sheet, as text. Immutable and thread-safe.
 */
public final class InputFile {
    /** Packed data may grow to this size, and past it by {@link #UNPACKED_RATIO} times its packed size. */
    public static final long UNPACKED_ALLOWANCE = 64L << 20;

    /** Text packs to between a third and a twentieth of its size. */
    public static final int UNPACKED_RATIO = 200;

    /** How many unpacked bytes are taken together to judge how tightly a file is packed. */
    private static final long STRETCH = 4 << 20;

    private static final Set<String> WORKBOOKS = Set.of("xlsx", "xlsm");
    private static final Set<String> OTHER_SPREADSHEETS = Set.of("xlsb", "xls", "ods", "numbers");

    private final String name;
    private final Opener opener;
    private final long storedSize;
    private final boolean archived;

    /** Opens the bytes anew on each call. */
    @FunctionalInterface
    public interface Opener {
        InputStream open() throws IOException;
    }

    private InputFile(String name, Opener opener, long storedSize, boolean archived) {
        this.name = name;
        this.opener = opener;
        this.storedSize = storedSize;
        this.archived = archived;
    }

    /** Refuses a path that is missing or a folder. The path {@code -} is standard input. */
    public static InputFile of(Path file) {
        if (isStandardInput(file)) {
            return new InputFile("standard input", () -> CloseShieldInputStream.wrap(System.in), 0, false);
        }
        if (Files.isDirectory(file)) {
            throw InputException.in(file, "is a folder; name a file to read");
        }
        try {
            return new InputFile(file.toString(), () -> Files.newInputStream(file), Files.size(file), false);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** An entry of an archive, or any other source that is not a path. */
    public static InputFile packed(String name, long packedSize, Opener opener) {
        return new InputFile(name, opener, packedSize, true);
    }

    /** Returns the bytes of an archive's entry, which fail at their end unless they have the checksum in its index. */
    public static InputStream verified(InputStream unpacked, ZipEntry entry) {
        return new CheckedInputStream(unpacked, new CRC32()) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = super.read(into, offset, length);
                if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException("wrong checksum");
                }
                return count;
            }
        };
    }

    /** Tells whether a path stands for standard input. */
    public static boolean isStandardInput(Path file) {
        return file.equals(Streams.STANDARD);
    }

    /** Tells whether the bytes can be looked at before they are read. Those of a pipe, which has no size, cannot. */
    public boolean canBeReadTwice() {
        return storedSize > 0;
    }

    /** Tells whether a file of this name is opened as its first sheet, with tabs between the cells. */
    public static boolean isWorkbook(String name) {
        return WORKBOOKS.contains(extension(name));
    }

    /** Refuses a spreadsheet that is no {@linkplain #isWorkbook workbook}, with the way out. */
    public void refuseSpreadsheet() {
        if (OTHER_SPREADSHEETS.contains(extension(name))) {
            throw InputException.in(name, "is a kind of spreadsheet that is not read; save the sheet as CSV or .xlsx");
        }
    }

    /** Returns the name that messages use. */
    public String name() {
        return name;
    }

    /** Returns the lower-cased extension with no dot, looking past .gz. */
    public static String extension(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        String plain = FilenameUtils.getName(lower.endsWith(".gz") ? lower.substring(0, lower.length() - 3) : lower);
        return plain.lastIndexOf('.') < 0 ? "" : plain.substring(plain.lastIndexOf('.') + 1);
    }

    /** Returns the most that this many packed bytes may unpack to. */
    public static long unpackedLimit(long packedSize) {
        return UNPACKED_ALLOWANCE + UNPACKED_RATIO * packedSize;
    }

    /** Words the refusal of data that unpacks past {@link #unpackedLimit}. */
    public static InputException tooPacked(Object file) {
        return InputException.in(
                file,
                "unpacks to more than the limit of " + (UNPACKED_ALLOWANCE >> 20) + " MB plus " + UNPACKED_RATIO
                        + " times its size; if it is sound, unpack it first");
    }

    /** Opens an unbuffered stream. Word its failures with {@link #unreadable}. */
    public InputStream open() {
        refuseSpreadsheet();
        try {
            return isWorkbook(name) ? Workbook.firstSheet(name, bytes()) : bytes();
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private InputStream bytes() throws IOException {
        InputStream stored = opener.open();
        if (!name.toLowerCase(Locale.ROOT).endsWith(".gz")) {
            return archived ? limited(stored) : stored;
        }
        try {
            return unpacked(stored);
        } catch (IOException e) {
            stored.close();
            throw e;
        }
    }

    /** Words a failed read for the user. */
    public static InputException unreadable(Object file, IOException cause) {
        String problem = "could not be read: " + cause.getMessage();
        if (cause instanceof NoSuchFileException) {
            problem = "no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            problem = "permission to read it is denied";
        } else if (cause instanceof EOFException) {
            problem = "is cut short; copy or download it again";
        } else if (cause instanceof ZipException) {
            problem = "is damaged, or not packed as its name says (" + cause.getMessage() + ")";
        }
        return new InputException(file + ": " + problem, cause);
    }

    /**
     * Unpacking is far faster than parsing. So at the first stretch that is packed past the ratio, the whole file is
     * unpacked to nowhere, to learn at once whether it is past the limit.
     */
    private InputStream unpacked(InputStream stored) throws IOException {
        BoundedInputStream counted =
                BoundedInputStream.builder().setInputStream(stored).get();
        return new ProxyInputStream(limited(new GZIPInputStream(counted, 1 << 13))) {
            private boolean watching = canBeReadTwice();
            private long inStretch;
            private long storedBefore;

            @Override
            protected void afterRead(int count) throws IOException {
                inStretch += count;
                if (watching && inStretch >= STRETCH) {
                    watching = inStretch <= UNPACKED_RATIO * (counted.getCount() - storedBefore);
                    inStretch = 0;
                    storedBefore = counted.getCount();
                    if (!watching) {
                        try (InputStream again = opener.open();
                                InputStream whole = limited(new GZIPInputStream(again))) {
                            IOUtils.consume(whole);
                        }
                    }
                }
            }
        };
    }

    private InputStream limited(InputStream unpacked) {
        return new ProxyInputStream(unpacked) {
            private long left = unpackedLimit(storedSize);

            @Override
            protected void afterRead(int count) {
                left -= Math.max(count, 0);
                if (left < 0) {
                    throw tooPacked(name);
                }
            }
        };
    }

    @Override
    public String toString() {
        return name;
    }
}
