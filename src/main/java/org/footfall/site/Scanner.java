package org.footfall.site;

import org.footfall.math.Point;
import org.footfall.math.Pose;
import org.jspecify.annotations.Nullable;

/**
 * One mounted scanner.
 *
 * @param model needed to simulate it; a recording carries its own geometry
 * @param heading radians anticlockwise from +x
 * @param topic its topic in a recording
 * @param device its address, if it is attached
 */
public record Scanner(
        String id,
        @Nullable ScannerModel model,
        Point at,
        double heading,
        double height,
        boolean upsideDown,
        @Nullable String topic,
        @Nullable Address device) {
    public static final double USUAL_HEIGHT = 0.87;

    public Scanner movedTo(Point place, double facing) {
        return new Scanner(id, model, place, facing, height, upsideDown, topic, device);
    }

    public Pose pose() {
        return new Pose(at.x(), at.y(), heading);
    }

    public Scanner movedTo(Pose pose) {
        return movedTo(pose.at(), pose.heading());
    }

    public Scanner attachedTo(Address address) {
        return new Scanner(id, model, at, heading, height, upsideDown, topic, address);
    }

    /** The direction on the floor of a beam at an angle of the scanner's own. */
    public double direction(double angle) {
        return heading + (upsideDown ? -angle : angle);
    }
}
