package org.footfall.report;

import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Whole numbers, most of them small, in one byte each. A large one takes a mark and four more. */
final class PackedInts {
    private static final byte LARGE = Byte.MIN_VALUE;

    private final byte[] bytes;
    private final int size;

    PackedInts(int[] values) {
        ByteBuffer packed = ByteBuffer.allocate(5 * values.length);
        for (int value : values) {
            if (value > LARGE && value <= Byte.MAX_VALUE) {
                packed.put((byte) value);
            } else {
                packed.put(LARGE).putInt(value);
            }
        }
        bytes = Arrays.copyOf(packed.array(), packed.position());
        size = values.length;
    }

    int size() {
        return size;
    }

    @JsonValue
    int[] values() {
        ByteBuffer packed = ByteBuffer.wrap(bytes);
        int[] values = new int[size];
        for (int k = 0; k < size; k++) {
            byte small = packed.get();
            values[k] = small == LARGE ? packed.getInt() : small;
        }
        return values;
    }
}
