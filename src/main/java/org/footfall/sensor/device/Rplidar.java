package org.footfall.sensor.device;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** The encoding of Slamtec's RPLIDAR, as far as the standard scan needs it. */
public final class Rplidar {
    public static final int SYNC = 0xa5;
    public static final int STOP = 0x25;
    public static final int SCAN = 0x20;
    public static final int INFO = 0x50;
    public static final int HEALTH = 0x52;

    static final int MOTOR = 0xf0;
    public static final int SAMPLE = 5;

    private static final double ANGLE_UNIT = 1 / 64.0;
    private static final double RANGE_UNIT = 0.00025;

    /** The field for a range holds no more. */
    static final float FARTHEST = (float) (0xffff * RANGE_UNIT);

    private Rplidar() {}

    /** The seven bytes that open the answer to a request. */
    public static int[] descriptor(int request) {
        return switch (request) {
            case INFO -> new int[] {SYNC, 0x5a, 20, 0, 0, 0, 4};
            case HEALTH -> new int[] {SYNC, 0x5a, 3, 0, 0, 0, 6};
            default -> new int[] {SYNC, 0x5a, SAMPLE, 0, 0, 0x40, 0x81};
        };
    }

    /** One beam. Degrees run clockwise from straight ahead, and a range of 0 is no echo. */
    public record Sample(boolean startsTurn, int quality, double degrees, float range) {
        /** Null if the bytes cannot be a sample. */
        static @Nullable Sample decode(byte[] bytes) {
            ByteBuffer fields = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
            int flags = fields.get() & 0xff;
            int angle = fields.getChar();
            double degrees = (angle >> 1) * ANGLE_UNIT;
            boolean sound = (flags & 1) != (flags >> 1 & 1) && (angle & 1) == 1 && degrees <= 361;
            return sound
                    ? new Sample((flags & 1) == 1, flags >> 2, degrees, (float) (fields.getChar() * RANGE_UNIT))
                    : null;
        }

        public void encode(ByteBuffer bytes) {
            bytes.order(ByteOrder.LITTLE_ENDIAN)
                    .put((byte) (quality << 2 | (startsTurn ? 1 : 2)))
                    .putChar((char) (Math.round(degrees / ANGLE_UNIT) << 1 | 1))
                    .putChar((char) (range <= FARTHEST ? Math.round(range / RANGE_UNIT) : 0));
        }
    }
}
