package org.footfall.sensor.device;

import java.nio.charset.StandardCharsets;

/** One CoLa telegram, with a cursor over its fields. A field that is missing or malformed throws {@link Malformed}. */
public final class Telegram {
    /** The telegram does not hold what its name promises. */
    public static final class Malformed extends Exception {
        private static final long serialVersionUID = 1;
    }

    private final Cola dialect;
    private final byte[] bytes;
    private final String type;
    private final String name;
    private int at;

    Telegram(Cola dialect, byte[] bytes) {
        this.dialect = dialect;
        this.bytes = bytes;
        type = word();
        name = word();
    }

    private String word() {
        int from = Math.min(at, bytes.length);
        for (at = from; at < bytes.length && bytes[at] != ' '; ) {
            at++;
        }
        return new String(bytes, from, at++ - from, StandardCharsets.ISO_8859_1);
    }

    /** Such as sRN. */
    public String type() {
        return type;
    }

    public String name() {
        return name;
    }

    /** An unsigned number of some bytes. */
    public long number(int size) throws Malformed {
        long value = 0;
        if (dialect == Cola.B) {
            need(size);
            for (int k = 0; k < size; k++) {
                value = (value << 8) | (bytes[at++] & 0xff);
            }
            return value;
        }
        need(1);
        int radix = bytes[at] == '+' ? 10 : 16;
        at += radix == 10 ? 1 : 0;
        int from = at;
        for (; at < bytes.length && bytes[at] != ' '; at++) {
            int digit = Character.digit(bytes[at], radix);
            value = value * radix + digit;
            if (digit < 0 || value >> (8 * size) != 0) {
                throw new Malformed();
            }
        }
        if (at++ == from) {
            throw new Malformed();
        }
        return value;
    }

    String text(int length) throws Malformed {
        need(length);
        String text = new String(bytes, at, length, StandardCharsets.ISO_8859_1);
        at += length + (dialect == Cola.A && length > 0 ? 1 : 0);
        return text;
    }

    private void need(int count) throws Malformed {
        if (at + count > bytes.length) {
            throw new Malformed();
        }
    }
}
