package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Attraction;
import org.footfall.site.route.Region;
import org.footfall.track.Primitive;

/** A fixed exhibit, and which of its viewing places are taken. */
final class Stand extends Draw {
    /** Walking this many metres more is worth standing one metre nearer. */
    private static final double WORTH_OF_NEARNESS = 3;

    private final Attraction.Fixed fixed;
    private final Set<Point> taken = new HashSet<>();
    private final Map<Region, List<Point>> reachable = new HashMap<>();

    Stand(Attraction attraction, Attraction.Fixed fixed) {
        super(attraction);
        this.fixed = fixed;
    }

    @Override
    String target() {
        return attraction.id();
    }

    @Override
    Point nearest(Point from) {
        return fixed.figure().nearest(from.x(), from.y());
    }

    @Override
    int capacity() {
        return fixed.capacity();
    }

    @Override
    double crowding() {
        return (double) admitted / capacity();
    }

    @Override
    Optional<Point> vantage(Region region, Point from) {
        return places(region).stream().min(byMerit(from));
    }

    @Override
    Activity visit(double seconds, RandomStream dice) {
        boolean circles = induces(Primitive.FOLLOW) && (!induces(Primitive.PROXIMITY) || dice.chance(0.5));
        if (circles) {
            return new Approaching(this, new Circling(this, seconds, dice.chance(0.5), new Admission(this, dice)));
        }
        return new Approaching(
                this, induces(Primitive.PROXIMITY) ? new Viewing(this, seconds, new Admission(this, dice)) : null);
    }

    private List<Point> places(Region region) {
        return reachable.computeIfAbsent(
                region, any -> fixed.places().filter(region::contains).toList());
    }

    /** The way round it, in order: along the second row, so as not to block the view. */
    List<Point> tour(Region region) {
        List<Point> back = fixed.back().stream().filter(region::contains).toList();
        return back.size() > 2 ? back : places(region);
    }

    /** Takes places next to each other for some members, or none if too few are free. Alone there, they make do with fewer. */
    List<Point> take(List<Member> members, Point from) {
        List<Point> mine = new ArrayList<>();
        for (Member member : members) {
            Comparator<Point> merit =
                    mine.isEmpty() ? byMerit(from) : Comparator.comparingDouble(mine.get(0)::distance);
            places(member.region).stream()
                    .filter(place -> !taken.contains(place) && !mine.contains(place))
                    .min(merit)
                    .ifPresent(mine::add);
        }
        if (!taken.isEmpty() && mine.size() < members.size()) {
            return List.of();
        }
        taken.addAll(mine);
        return mine;
    }

    void release(List<Point> places) {
        places.forEach(taken::remove);
    }

    private Comparator<Point> byMerit(Point from) {
        return Comparator.comparingDouble(place ->
                from.distance(place) + WORTH_OF_NEARNESS * nearest(place).distance(place));
    }
}
