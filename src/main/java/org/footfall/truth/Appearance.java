package org.footfall.truth;

import java.util.List;
import org.footfall.math.RandomStream;
import org.footfall.track.Kind;

/**
 * What a laser sees of a body, beyond its outline.
 *
 * @param height in metres
 * @param dark whether its clothes return little light
 * @param bagSide 1 for a bag in the left hand, -1 for the right, 0 for none
 * @param openness the share of beams that pass through its frame
 */
public record Appearance(double height, boolean dark, int bagSide, double openness) {
    /** Solid at any height, and as easy to see as a wall. */
    public static final Appearance PLAIN = new Appearance(Double.POSITIVE_INFINITY, false, 0, 0);

    /** {@code size} is a share of an adult's. */
    public static Appearance draw(Kind kind, double size, RandomStream dice) {
        return switch (kind) {
            case PERSON ->
                new Appearance(
                        size * dice.gaussian(1.69, 0.09, 2.5),
                        dice.chance(0.25),
                        dice.chance(0.25) ? dice.pick(List.of(-1, 1)) : 0,
                        0);
            case CART -> new Appearance(1.02, false, 0, dice.between(0.1, 0.45));
            case WHEELCHAIR -> new Appearance(1.3, dice.chance(0.25), 0, 0.05);
        };
    }
}
