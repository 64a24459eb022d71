package org.footfall.truth;

import org.apache.commons.math3.util.FastMath;
import org.footfall.track.Covariance;
import org.footfall.track.Kind;
import org.footfall.track.Track;

/**
 * A body on the floor at one tick, and how it moves until the next.
 *
 * @param heading where it faces, in radians
 * @param turnRate radians a second
 * @param gait the phase of its stride, in radians
 */
public record Body(
        int id,
        Kind kind,
        Shape shape,
        Appearance appearance,
        double x,
        double y,
        double vx,
        double vy,
        double heading,
        double turnRate,
        double gait) {
    /** A body of the usual size, where a track is. */
    public static Body typical(Track track) {
        Shape shape = track.kind() == Kind.PERSON ? new Shape.Ellipse(0.14, 0.23) : new Shape.Box(0.45, 0.3, 0.1);
        return new Body(
                track.id(),
                track.kind(),
                shape,
                Appearance.PLAIN,
                track.x(),
                track.y(),
                0,
                0,
                FastMath.atan2(track.vy(), track.vx()),
                0,
                0);
    }

    /** As a perfect tracker would report it. */
    public Track track() {
        return new Track(id, x, y, vx, vy, kind, Covariance.ASSUMED);
    }
}
