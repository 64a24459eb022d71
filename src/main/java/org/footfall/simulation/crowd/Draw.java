package org.footfall.simulation.crowd;

import java.util.Optional;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Attraction;
import org.footfall.site.route.Region;
import org.footfall.track.Primitive;

/** An exhibit as it is during a run. */
abstract sealed class Draw permits Stand, Rover {
    final Attraction attraction;

    /** What a controller makes of its attraction. */
    double factor = 1;

    /** The people who have an {@link Admission} to it. */
    int admitted;

    Draw(Attraction attraction) {
        this.attraction = attraction;
    }

    double strength(double now) {
        return Math.min(1, factor * attraction.strength().at(now));
    }

    /** How the truth names it. */
    abstract String target();

    /** Its nearest point. */
    abstract Point nearest(Point from);

    /** How many people can view it at once. */
    abstract int capacity();

    /** The share of its viewing room that is taken. */
    abstract double crowding();

    /** Where a party in a region would go to see it, if it can get there at all. */
    abstract Optional<Point> vantage(Region region, Point from);

    /** The start of a party's visit. */
    abstract Activity visit(double seconds, RandomStream dice);

    boolean induces(Primitive primitive) {
        return attraction.induces().contains(primitive);
    }
}
