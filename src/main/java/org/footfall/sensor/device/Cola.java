package org.footfall.sensor.device;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The two dialects of SICK's CoLa. A telegram is a type, a name and fields: as hexadecimal text in A, and as bytes in B. */
public enum Cola {
    A,
    B;

    /** The clock counts microseconds in 32 bits. */
    public static final long CLOCK_PERIOD = 1L << 32;

    private static final int STX = 2;
    private static final int ETX = 3;
    private static final int HEAD = 8;

    /** Builds one telegram. */
    public final class Draft {
        private final ByteArrayOutputStream payload = new ByteArrayOutputStream();
        private boolean first = true;

        private Draft(String command) {
            payload.writeBytes(command.getBytes(StandardCharsets.US_ASCII));
        }

        private void separate() {
            if (Cola.this == A || first) {
                payload.write(' ');
            }
            first = false;
        }

        public Draft number(long value, int bytes) {
            separate();
            if (Cola.this == A) {
                payload.writeBytes(Long.toHexString(value & ((1L << (8 * bytes)) - 1))
                        .toUpperCase(Locale.ROOT)
                        .getBytes(StandardCharsets.US_ASCII));
            }
            for (int k = bytes - 1; k >= 0 && Cola.this == B; k--) {
                payload.write((int) (value >> (8 * k)));
            }
            return this;
        }

        public Draft text(String text) {
            separate();
            payload.writeBytes(text.getBytes(StandardCharsets.US_ASCII));
            return this;
        }

        public byte[] framed() {
            byte[] bytes = payload.toByteArray();
            return Cola.this == A
                    ? ByteBuffer.allocate(bytes.length + 2)
                            .put((byte) STX)
                            .put(bytes)
                            .put((byte) ETX)
                            .array()
                    : ByteBuffer.allocate(bytes.length + HEAD + 1)
                            .putInt(0x02020202)
                            .putInt(bytes.length)
                            .put(bytes)
                            .put(xor(bytes))
                            .array();
        }
    }

    /** {@code command} is a type and a name, such as {@code sEN LMDscandata}. */
    public Draft draft(String command) {
        return new Draft(command);
    }

    private static byte xor(byte[] bytes) {
        byte sum = 0;
        for (byte each : bytes) {
            sum ^= each;
        }
        return sum;
    }

    /** The next telegram. Null if the next bytes were damaged, in which case they have been passed over. */
    public @Nullable Telegram read(Link link) throws IOException {
        byte[] payload = this == A ? readText(link) : readBinary(link);
        if (payload != null) {
            return new Telegram(this, payload);
        }
        do {
            link.skip(1);
        } while (this == A ? !link.startsWith(STX) : !link.startsWith(STX, STX, STX, STX));
        return null;
    }

    private static byte @Nullable [] readText(Link link) throws IOException {
        int length = 0;
        if (link.peek(0) != STX) {
            return null;
        }
        while (length < Link.LONGEST - 2 && link.peek(length + 1) >= ' ') {
            length++;
        }
        if (length == 0 || link.peek(length + 1) != ETX) {
            return null;
        }
        byte[] payload = link.copy(1, length);
        link.skip(length + 2);
        return payload;
    }

    private static byte @Nullable [] readBinary(Link link) throws IOException {
        if (!link.startsWith(STX, STX, STX, STX, 0, 0) || link.peek(HEAD) != 's') {
            return null;
        }
        int length = link.peek(6) << 8 | link.peek(7);
        if (length == 0 || length > Link.LONGEST / 2) {
            return null;
        }
        byte[] payload = link.copy(HEAD, length);
        if (xor(payload) != (byte) link.peek(HEAD + length)) {
            return null;
        }
        link.skip(HEAD + length + 1);
        return payload;
    }
}
