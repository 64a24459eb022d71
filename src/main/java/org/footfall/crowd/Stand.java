package org.footfall.crowd;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.footfall.math.Point;
import org.footfall.route.Region;
import org.footfall.scenario.Attraction;

/** A fixed exhibit, and which of its viewing places are taken. */
final class Stand implements Draw {
    private final Attraction attraction;
    private final Attraction.Fixed fixed;
    private final Set<Point> taken = new HashSet<>();

    Stand(Attraction attraction, Attraction.Fixed fixed) {
        this.attraction = attraction;
        this.fixed = fixed;
    }

    @Override
    public Attraction attraction() {
        return attraction;
    }

    @Override
    public String target() {
        return attraction.id();
    }

    @Override
    public Point nearest(Point from) {
        return fixed.figure().nearest(from.x(), from.y());
    }

    @Override
    public double crowding() {
        return (double) taken.size() / fixed.places().size();
    }

    @Override
    public Optional<Point> vantage(Region region, Point from) {
        return best(fixed.places().stream(), region, from);
    }

    @Override
    public Activity visit(double seconds) {
        return new Viewing(this, seconds);
    }

    /** Takes the best free place, if there is one. */
    Optional<Point> take(Region region, Point from) {
        Optional<Point> place = best(fixed.places().stream().filter(each -> !taken.contains(each)), region, from);
        place.ifPresent(taken::add);
        return place;
    }

    void release(Point place) {
        taken.remove(place);
    }

    /** A front place is worth a detour. */
    private Optional<Point> best(Stream<Point> places, Region region, Point from) {
        return places.filter(region::contains)
                .min(Comparator.comparingDouble(
                        place -> from.distance(place) + 3 * nearest(place).distance(place)));
    }
}
