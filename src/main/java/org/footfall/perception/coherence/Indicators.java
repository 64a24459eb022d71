package org.footfall.perception.coherence;

import org.footfall.math.Plane;
import org.footfall.track.Track;

/**
 * The three indicators for two tracks at one tick. The cosines are NaN when somebody stands still.
 *
 * @param distance δ
 * @param cosTheta of the angle between the velocities
 * @param cosPhiA of the angle between the first one's velocity and the way to the second
 * @param cosPhiB the same for the second
 */
public record Indicators(double distance, double cosTheta, double cosPhiA, double cosPhiB) {
    private static final double STANDING = 0.1;

    public static Indicators of(Track a, Track b) {
        double dx = b.x() - a.x();
        double dy = b.y() - a.y();
        double distance = Plane.length(dx, dy);
        if (a.speed() < STANDING || b.speed() < STANDING || distance == 0) {
            return new Indicators(distance, Double.NaN, Double.NaN, Double.NaN);
        }
        return new Indicators(
                distance,
                (a.vx() * b.vx() + a.vy() * b.vy()) / (a.speed() * b.speed()),
                (a.vx() * dx + a.vy() * dy) / (a.speed() * distance),
                -(b.vx() * dx + b.vy() * dy) / (b.speed() * distance));
    }

    boolean hasAngles() {
        return !Double.isNaN(cosTheta);
    }
}
