package org.footfall.recording;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.footfall.math.Plane;
import org.footfall.scan.Scan;

/**
 * Decodes {@code sensor_msgs/LaserScan}. ROS 1 and ROS 2 differ only in the header, and in that CDR aligns numbers.
 * The scans have no scanner yet, and their time is the header's stamp, in seconds since 1970.
 */
final class LaserScanMessage {
    private LaserScanMessage() {}

    /** {@code recorded} stands in for a stamp that the driver left at zero. */
    static Scan fromRos1(ByteBuffer bytes, double recorded) {
        bytes.order(ByteOrder.LITTLE_ENDIAN).getInt();
        double stamp = stamp(bytes, recorded);
        skip(bytes, bytes.getInt());
        return body(bytes, stamp);
    }

    static Scan fromCdr(ByteBuffer bytes, double recorded) {
        boolean littleEndian = (bytes.getInt() & 0x10000) != 0;
        bytes.order(littleEndian ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        double stamp = stamp(bytes, recorded);
        skip(bytes, bytes.getInt());
        skip(bytes, -bytes.position() & 3);
        return body(bytes, stamp);
    }

    static double stamp(ByteBuffer bytes, double fallback) {
        double stamp = Integer.toUnsignedLong(bytes.getInt()) + 1e-9 * Integer.toUnsignedLong(bytes.getInt());
        return stamp > 0 ? stamp : fallback;
    }

    private static void skip(ByteBuffer bytes, int count) {
        if (count < 0 || count > bytes.remaining()) {
            throw new BufferUnderflowException();
        }
        bytes.position(bytes.position() + count);
    }

    private static Scan body(ByteBuffer bytes, double stamp) {
        float firstAngle = bytes.getFloat();
        // The last angle is often off by a beam, so the number of ranges rules.
        skip(bytes, Float.BYTES);
        float step = bytes.getFloat();
        float beamInterval = bytes.getFloat();
        skip(bytes, Float.BYTES);
        float minRange = bytes.getFloat();
        float maxRange = bytes.getFloat();
        int beams = bytes.getInt();
        if (beams < 0 || beams > Scan.MOST_BEAMS) {
            throw new Damage(
                    "a scan of " + Integer.toUnsignedString(beams) + " beams is over the limit of " + Scan.MOST_BEAMS);
        }
        if (!(Math.abs(firstAngle) <= 2 * Plane.TURN && Math.abs(step) > 0 && Math.abs(step) < 1)) {
            throw new Damage(
                    "a scan starts at " + firstAngle + " and steps by " + step + ", which are not angles in radians");
        }
        float[] ranges = new float[beams];
        bytes.asFloatBuffer().get(ranges);
        // Drivers leave the interval at zero or fill it with nonsense, and no scanner needs a second for a sweep.
        double interval = Math.abs(beamInterval) * beams < 0.25 ? beamInterval : 0;
        return new Scan(0, stamp, interval, firstAngle, step, minRange, Math.min(maxRange, Scan.FARTHEST), ranges);
    }
}
