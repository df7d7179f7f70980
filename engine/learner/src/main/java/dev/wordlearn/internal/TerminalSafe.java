package dev.wordlearn.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;

/**
 * Passes UTF-8 on with each control character spelled as JSON spells it, so that text from a file cannot drive a
 * terminal, and JSON still means the same. Tabs and line ends pass. Not thread-safe.
 */
public final class TerminalSafe extends FilterOutputStream {
    private static final int DELETE = 0x7F;

    /** U+0080 to U+009F are this byte and then their own number. */
    private static final int HIGH_CONTROL_LEAD = 0xC2;

    private static final int LAST_HIGH_CONTROL = 0x9F;
    private static final int NONE = -1;

    /** A byte whose meaning depends on the next. */
    private int held = NONE;

    public TerminalSafe(OutputStream out) {
        super(out);
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        ByteArrayOutputStream safe = new ByteArrayOutputStream(length);
        for (int i = offset; i < offset + length; i++) {
            pass(bytes[i] & 0xFF, safe);
        }
        safe.writeTo(out);
    }

    private void pass(int next, ByteArrayOutputStream safe) {
        int before = held;
        held = NONE;
        if (before == HIGH_CONTROL_LEAD && next > DELETE && next <= LAST_HIGH_CONTROL) {
            spell(next, safe);
            return;
        }
        if (before == '\r' && next != '\n') {
            spell(before, safe);
        } else if (before != NONE) {
            safe.write(before);
        }
        if (next == '\r' || next == HIGH_CONTROL_LEAD) {
            held = next;
        } else if (next == DELETE || (next < ' ' && next != '\t' && next != '\n')) {
            spell(next, safe);
        } else {
            safe.write(next);
        }
    }

    private static void spell(int control, ByteArrayOutputStream safe) {
        safe.writeBytes(("\\u" + HexFormat.of().toHexDigits((char) control)).getBytes(US_ASCII));
    }
}
