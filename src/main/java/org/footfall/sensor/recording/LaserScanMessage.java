package org.footfall.sensor.recording;

import java.util.Optional;
import org.footfall.math.Plane;
import org.footfall.scan.Scan;

/** A {@code sensor_msgs/LaserScan}. The scan has no scanner yet, and its time is the stamp, in seconds since 1970. */
record LaserScanMessage(String frame, Scan scan) {
    /** {@code recorded} stands in for a stamp that the driver left at zero. */
    static LaserScanMessage decode(RosBytes bytes, double recorded) {
        RosBytes.Header header = bytes.header();
        float firstAngle = bytes.single();
        // The last angle is often off by a beam, so the number of ranges rules.
        bytes.single();
        float step = bytes.single();
        float beamInterval = bytes.single();
        bytes.single();
        float minRange = bytes.single();
        float maxRange = bytes.single();
        int beams = bytes.integer();
        if (beams < 0 || beams > Scan.MOST_BEAMS) {
            throw new Damage(
                    "a scan of " + Integer.toUnsignedString(beams) + " beams is over the limit of " + Scan.MOST_BEAMS);
        }
        // Drivers leave the interval at zero or fill it with nonsense, and no scanner needs a second for a sweep.
        double interval = Math.abs(beamInterval) * beams < 0.25 ? beamInterval : 0;
        double stamp = header.stamp() > 0 ? header.stamp() : recorded;
        Scan scan = new Scan(
                0,
                stamp,
                interval,
                firstAngle,
                step,
                Math.max(0, minRange),
                Math.min(maxRange, Scan.FARTHEST),
                bytes.singles(beams));
        return new LaserScanMessage(header.frame(), scan);
    }

    /** Why it is no sweep of a scanner. Rangefinders use this type of message too. */
    Optional<String> fault() {
        if (scan.ranges().length < 2) {
            return Optional.of(scan.ranges().length == 0 ? "one has no beams" : "one has a single beam");
        }
        return scan.isPlausible()
                ? Optional.empty()
                : Optional.of("one starts at " + (float) scan.firstAngle() + ", steps by " + (float) scan.step()
                        + " and measures from " + scan.minRange() + " to " + scan.maxRange()
                        + ", which are not angles in radians and ranges in metres");
    }

    /** As ROS 2 has it, with no intensities. */
    Bytes encode(long nanos) {
        int beams = scan.ranges().length;
        double turn = scan.beamInterval() * Plane.TURN / Math.abs(scan.step());
        return Bytes.cdr()
                .header(nanos, frame)
                .align(Float.BYTES)
                .singles(
                        (float) scan.firstAngle(),
                        (float) scan.angle(beams - 1),
                        (float) scan.step(),
                        (float) scan.beamInterval(),
                        (float) turn,
                        scan.minRange(),
                        scan.maxRange())
                .int32(beams)
                .singles(scan.ranges())
                .int32(0);
    }
}
