package org.footfall.sensor.recording;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.geometry.euclidean.threed.Rotation;
import org.apache.commons.math3.geometry.euclidean.threed.RotationConvention;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import org.apache.commons.math3.util.FastMath;
import org.apache.commons.math3.util.Precision;
import org.footfall.math.Point;
import org.footfall.math.Pose;
import org.footfall.site.Scanner;

/** One entry of a {@code tf2_msgs/TFMessage}: where a child frame is in its parent, at a stamp. */
record Transform(String parent, String child, Vector3D shift, Rotation rotation, double stamp) {
    /** A scanner that is tilted by more radians than this does not scan a level plane. */
    private static final double MOST_TILT = Math.toRadians(14);

    /** {@code logged} stands in for a stamp that was left at zero. */
    static Transform decode(RosBytes bytes, double logged) {
        RosBytes.Header header = bytes.header();
        double stamp = header.stamp() > 0 ? header.stamp() : logged;
        String child = bytes.frame();
        double[] v = DoubleStream.generate(bytes::real).limit(7).toArray();
        boolean isPose = Arrays.stream(v).allMatch(value -> Math.abs(value) < 1e7)
                && Arrays.stream(v, 3, 7).anyMatch(value -> Math.abs(value) > 1e-6);
        // Commons Math turns frames where ROS turns vectors.
        return new Transform(
                header.frame(),
                child,
                isPose ? new Vector3D(v[0], v[1], v[2]) : Vector3D.NaN,
                isPose ? new Rotation(-v[6], v[3], v[4], v[5], true) : Rotation.IDENTITY,
                stamp);
    }

    /** The message that puts each scanner's frame in a parent. */
    static Bytes encode(long nanos, String parent, List<String> frames, List<Scanner> scanners) {
        Bytes bytes = Bytes.cdr().int32(scanners.size());
        for (int k = 0; k < scanners.size(); k++) {
            Scanner scanner = scanners.get(k);
            double cos = FastMath.cos(scanner.heading() / 2);
            double sin = FastMath.sin(scanner.heading() / 2);
            bytes.header(nanos, parent).frame(frames.get(k)).align(Double.BYTES);
            DoubleStream.concat(
                            DoubleStream.of(scanner.at().x(), scanner.at().y(), scanner.height()),
                            scanner.upsideDown() ? DoubleStream.of(cos, sin, 0, 0) : DoubleStream.of(0, 0, sin, cos))
                    .forEach(value -> bytes.int64(Double.doubleToLongBits(value)));
        }
        return bytes;
    }

    /** Other frames of a bag may hold nonsense, which matters only if a scanner hangs from one. */
    boolean isValid() {
        return !shift.isNaN();
    }

    /** Where the child of a transform from this one's child is in this one's parent. */
    Transform after(Transform below) {
        return new Transform(
                parent, below.child, shift.add(rotation.applyTo(below.shift)), rotation.applyTo(below.rotation), stamp);
    }

    /** At an even speed and rate of turn from this one to a later one. */
    Transform toward(Transform later, double at) {
        double share = (at - stamp) / (later.stamp - stamp);
        Rotation turn = rotation.applyInverseTo(later.rotation);
        RotationConvention way = RotationConvention.VECTOR_OPERATOR;
        return new Transform(
                parent,
                child,
                new Vector3D(1 - share, shift, share, later.shift),
                rotation.applyTo(new Rotation(turn.getAxis(way), share * turn.getAngle(), way)),
                at);
    }

    /** As seen from above. */
    Pose onFloor() {
        Vector3D ahead = rotation.applyTo(Vector3D.PLUS_I);
        return new Pose(shift.getX(), shift.getY(), FastMath.atan2(ahead.getY(), ahead.getX()));
    }

    /** Radians from level, whichever way up. */
    double tilt() {
        return FastMath.acos(
                Math.min(1, Math.abs(rotation.applyTo(Vector3D.PLUS_K).getZ())));
    }

    boolean isLevel() {
        return tilt() < MOST_TILT;
    }

    boolean isUpsideDown() {
        return rotation.applyTo(Vector3D.PLUS_K).getZ() < 0;
    }

    /** Only a root that is known to lie on the floor gives a height. */
    Scanner scanner(String topic, boolean rootIsOnTheFloor) {
        boolean upsideDown = isUpsideDown();
        // Half angles tell 225 degrees from -135, and rounding gives back the very number that the rig had.
        double half = upsideDown
                ? FastMath.atan2(rotation.getQ2(), rotation.getQ1())
                : FastMath.atan2(rotation.getQ3(), -rotation.getQ0());
        double degrees = Precision.round(Math.toDegrees(2 * half), 9);
        return new Scanner(
                rootIsOnTheFloor ? child : topic,
                null,
                new Point(shift.getX(), shift.getY()),
                Math.toRadians(degrees),
                rootIsOnTheFloor ? shift.getZ() : Scanner.USUAL_HEIGHT,
                upsideDown,
                topic,
                null);
    }
}
