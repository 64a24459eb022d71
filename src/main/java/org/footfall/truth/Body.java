package org.footfall.truth;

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
    /** As a perfect tracker would report it. */
    public Track track() {
        return new Track(id, x, y, vx, vy, kind, Covariance.ASSUMED);
    }
}
