package org.footfall.site;

import org.footfall.io.Bounds;
import org.footfall.io.Setting;

/**
 * Something that nobody can walk through.
 *
 * @param height up to which it stops beams, in metres; 0 for glass
 */
public record Obstacle(Figure figure, double height) {
    public static final double FULL_HEIGHT = 100;

    static Obstacle read(Figure figure, Setting owner) {
        double height =
                owner.get("height").isGiven() ? owner.get("height").number(new Bounds(0, FULL_HEIGHT)) : FULL_HEIGHT;
        return new Obstacle(
                figure, owner.get("glass").isGiven() && owner.get("glass").flag(false) ? 0 : height);
    }
}
