package org.footfall.scenario;

import org.footfall.io.Bounds;
import org.footfall.io.Setting;

/**
 * A sort of visitor.
 *
 * @param speed mean free speed of somebody alone, in m/s
 * @param speedSpread its standard deviation between parties, as a share of it
 * @param size of a body, as a share of an adult's
 * @param dwell multiplies the time spent at each exhibit
 * @param thoroughness the chance of going to look for an exhibit that never came into sight
 */
public record Profile(double speed, double speedSpread, double size, double dwell, double thoroughness) {
    /** The widest adult, as the radius of the disc that must fit through a gap. */
    public static final double ADULT_RADIUS = 0.22;

    static Profile read(Setting profile) {
        profile.allowKeys("id", "speed", "speed_spread", "size", "dwell", "thoroughness");
        return new Profile(
                profile.get("speed").number(new Bounds(0.2, 2.5), 1.34),
                profile.get("speed_spread").number(new Bounds(0, 0.3), 0.17),
                profile.get("size").number(new Bounds(0.5, 1.3), 1),
                profile.get("dwell").number(new Bounds(0, 100), 1),
                profile.get("thoroughness").number(Bounds.SHARE, 0.5));
    }

    /** The radius that the routes of such people leave free. Small people keep to where an adult can follow. */
    public double routeRadius() {
        return ADULT_RADIUS * Math.max(1, size);
    }
}
