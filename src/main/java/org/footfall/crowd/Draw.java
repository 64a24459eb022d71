package org.footfall.crowd;

import java.util.Optional;
import org.footfall.math.Dice;
import org.footfall.math.Point;
import org.footfall.route.Region;
import org.footfall.scenario.Attraction;
import org.footfall.track.Primitive;

/** An exhibit as it is during a run. */
sealed interface Draw permits Stand, Rover {
    Attraction attraction();

    /** How the truth names it. */
    String target();

    /** Its nearest point. */
    Point nearest(Point from);

    /** The share of its viewing room that is taken. */
    double crowding();

    /** Where a party in a region would go to see it, if it can get there at all. */
    Optional<Point> vantage(Region region, Point from);

    /** The start of a party's visit. */
    Activity visit(double seconds, Dice dice);

    default boolean induces(Primitive primitive) {
        return attraction().induces().contains(primitive);
    }
}
