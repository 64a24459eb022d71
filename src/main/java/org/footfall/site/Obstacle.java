package org.footfall.site;

import java.util.Objects;
import org.footfall.io.Setting;

/**
 * Something that nobody can walk through.
 *
 * @param height up to which it stops beams, in metres; 0 for glass
 */
public record Obstacle(Figure figure, double height) {
    public static final double FULL_HEIGHT = 100;

    static Obstacle read(Figure figure, Setting owner) {
        double height = Objects.requireNonNullElse(owner.find(SiteKeys.HEIGHT), FULL_HEIGHT);
        return new Obstacle(figure, owner.has(SiteKeys.GLASS) && owner.read(SiteKeys.GLASS) ? 0 : height);
    }
}
