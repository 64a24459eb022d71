package org.footfall.scenario;

import static org.footfall.io.Values.number;

import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Values;

/** A sort of visitor. The keys below say what each part means. */
public record Profile(
        double speed, double speedSpread, double size, double dwell, double thoroughness, double wallFollowing) {
    /** The widest adult, as the radius of the disc that must fit through a gap. */
    public static final double ADULT_RADIUS = 0.22;

    static final Section KEYS = Section.of("Profile", "A sort of visitor, such as a child or a commuter.");
    static final Key<String> ID = KEYS.optional(
            "id", Values.TEXT, "The name by which arrivals refer to it. It is needed in the list of `profiles`.");
    private static final Key<Double> SPEED = KEYS.optional(
            "speed",
            number(0.2, 2.5, "m/s"),
            1.34,
            "The mean speed of somebody who walks alone and unhindered. Groups and vehicles go at [a share of "
                    + "it](crowd.md#parties).");
    private static final Key<Double> SPEED_SPREAD = KEYS.optional(
            "speed_spread",
            number(0, 0.3),
            0.17,
            "The standard deviation of that speed between parties, as a share of it.");
    static final Key<Double> SIZE =
            KEYS.optional("size", number(0.5, 1.3), 1, "The size of a body, as a multiple of an adult's.");
    private static final Key<Double> DWELL =
            KEYS.optional("dwell", number(0, 100), 1, "A factor on the length of each stay at an exhibit.");
    private static final Key<Double> THOROUGHNESS = KEYS.optional(
            "thoroughness",
            Values.SHARE,
            0.5,
            "The chance that a party goes to look for an exhibit that has not come into sight.");

    private static final Key<Double> WALL_FOLLOWING = KEYS.optional(
            "wall_following",
            Values.SHARE,
            0.8,
            "The share of parties that [follow a wall](crowd.md#along-a-wall): they take a row of exhibits in order, "
                    + "and do not come back for the row across the room.");

    static Profile read(Setting profile) {
        KEYS.read(profile);
        return new Profile(
                profile.read(SPEED),
                profile.read(SPEED_SPREAD),
                profile.read(SIZE),
                profile.read(DWELL),
                profile.read(THOROUGHNESS),
                profile.read(WALL_FOLLOWING));
    }

    Profile withSize(double other) {
        return new Profile(speed, speedSpread, other, dwell, thoroughness, wallFollowing);
    }

    /** The radius that the routes of such people leave free. Small people keep to where an adult can follow. */
    public double routeRadius() {
        return ADULT_RADIUS * Math.max(1, size);
    }
}
