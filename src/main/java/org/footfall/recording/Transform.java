package org.footfall.recording;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.geometry.euclidean.threed.Rotation;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import org.apache.commons.math3.util.FastMath;
import org.apache.commons.math3.util.Precision;
import org.footfall.math.Point;
import org.footfall.site.Scanner;
import org.jspecify.annotations.Nullable;

/** One entry of a {@code tf2_msgs/TFMessage}: where a child frame is in its parent. */
record Transform(String parent, String child, Vector3D shift, Rotation rotation) {
    /** A scanner whose axis has a smaller cosine with the vertical does not scan a level plane. */
    private static final double LEVEL = 0.97;

    static List<Transform> decode(RosBytes bytes) {
        List<Transform> transforms = new ArrayList<>();
        for (int count = bytes.integer(); count > 0; count--) {
            String parent = bytes.header().frame();
            String child = bytes.frame();
            double[] v = DoubleStream.generate(bytes::real).limit(7).toArray();
            if (!Arrays.stream(v).allMatch(value -> Math.abs(value) < 1e7)
                    || Arrays.stream(v, 3, 7).allMatch(value -> Math.abs(value) < 1e-6)) {
                throw new Damage("the transform to '" + child + "' is no pose");
            }
            // Commons Math turns frames where ROS turns vectors.
            transforms.add(new Transform(
                    parent, child, new Vector3D(v[0], v[1], v[2]), new Rotation(-v[6], v[3], v[4], v[5], true)));
        }
        return transforms;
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

    /** Where a frame is in the root of its tree; null if it is in none. */
    static @Nullable Transform toRoot(String frame, Map<String, Transform> byChild) {
        boolean isRoot = byChild.values().stream().anyMatch(each -> each.parent.equals(frame));
        Transform pose = byChild.getOrDefault(
                frame, isRoot ? new Transform(frame, frame, Vector3D.ZERO, Rotation.IDENTITY) : null);
        // The count ends a tree that loops.
        for (int steps = 0; pose != null && steps < byChild.size() && byChild.containsKey(pose.parent); steps++) {
            Transform up = byChild.get(pose.parent);
            pose = new Transform(
                    up.parent,
                    frame,
                    up.shift.add(up.rotation.applyTo(pose.shift)),
                    up.rotation.applyTo(pose.rotation));
        }
        return pose;
    }

    boolean isLevel() {
        return Math.abs(rotation.applyTo(Vector3D.PLUS_K).getZ()) > LEVEL;
    }

    /** Only a root that is known to lie on the floor gives a height. */
    Scanner scanner(String topic, boolean rootIsOnTheFloor) {
        boolean upsideDown = rotation.applyTo(Vector3D.PLUS_K).getZ() < 0;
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
