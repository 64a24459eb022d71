package org.footfall.sensor.recording;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.math3.geometry.euclidean.threed.Rotation;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;
import org.footfall.io.Text;

/** The frames of a bag, from {@code /tf_static} and {@code /tf}, and else from odometry messages. */
final class TransformTree {
    /** A parked robot's odometry wavers by less than this, in metres and in radians. */
    private static final double SHIFT = 0.05;

    private static final double TURN = Math.toRadians(1.5);

    private final Map<String, Transform> byChild = new LinkedHashMap<>();
    private final Map<String, Content> sources = new HashMap<>();
    private final Set<String> moving = new HashSet<>();

    /** Of a static transform the last counts, and of one that may change the first. */
    void add(Transform transform, Content source) {
        String child = transform.child();
        Transform known = byChild.get(child);
        boolean replacesOdometry = sources.get(child) == Content.ODOMETRY && source != Content.ODOMETRY;
        if (known == null
                || replacesOdometry
                || (transform.isValid() && (source == Content.STATIC_POSES || !known.isValid()))) {
            byChild.put(child, transform);
            sources.put(child, source);
            moving.remove(child);
        } else if (belongs(transform, source)
                && (known.shift().distance(transform.shift()) > SHIFT
                        || Rotation.distance(known.rotation(), transform.rotation()) > TURN)) {
            moving.add(child);
        }
        if (isCorrection(child) && belongs(transform, source)) {
            byChild.put(child, transform);
        }
        Records.checkCount(byChild.size(), "frames");
    }

    /** Whether a transform says how a link of this tree changes. */
    boolean belongs(Transform transform, Content source) {
        Transform link = byChild.get(transform.child());
        return link != null
                && transform.isValid()
                && sources.get(link.child()) == source
                && link.parent().equals(transform.parent());
    }

    boolean moves(String frame) {
        return chain(frame).stream().anyMatch(link -> moving.contains(link.child()) && !isCorrection(link.child()));
    }

    /** Whether a link is other than fixed. */
    boolean changes(Transform link) {
        return moving.contains(link.child())
                || (isCorrection(link.child()) && sources.get(link.child()) != Content.STATIC_POSES);
    }

    /** By ROS's convention the frame {@code odom} moves when a robot learns where it is, and not when it drives. */
    private static boolean isCorrection(String frame) {
        return frame.endsWith("odom");
    }

    boolean isEmpty() {
        return byChild.isEmpty();
    }

    /** The order in which frames were first placed. */
    int rank(String frame) {
        return List.copyOf(byChild.keySet()).indexOf(frame);
    }

    /** The transforms from a frame up to the root of its tree. */
    List<Transform> chain(String frame) {
        // The limit ends a tree that loops.
        return Stream.iterate(byChild.get(frame), Objects::nonNull, link -> byChild.get(link.parent()))
                .limit(byChild.size())
                .toList();
    }

    /** Where a frame is in the root of its tree, if it is in one. */
    Optional<Transform> pose(String frame) {
        boolean isRoot =
                byChild.values().stream().anyMatch(link -> link.parent().equals(frame));
        return chain(frame).stream()
                .reduce((below, above) -> above.after(below))
                .or(() -> Optional.of(new Transform(frame, frame, Vector3D.ZERO, Rotation.IDENTITY, 0))
                        .filter(any -> isRoot));
    }

    /** Why the stated pose of a frame is not that of a level scanner. */
    Optional<String> fault(String frame) {
        for (Transform link : chain(frame)) {
            if (!link.isValid()) {
                return Optional.of("has no pose, since the transform from '" + link.parent() + "' to '" + link.child()
                        + "' is none");
            }
        }
        return pose(frame)
                .filter(pose -> !pose.isLevel())
                .map(pose ->
                        Text.format("is tilted by %.0f degrees in '%s'", Math.toDegrees(pose.tilt()), pose.parent()));
    }
}
