package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.scenario.Attraction;
import org.footfall.site.route.Region;
import org.jspecify.annotations.Nullable;

/** A still exhibit, and which of its viewing places are taken. */
final class Stand extends Draw {
    /** Walking this many metres more is worth standing one metre nearer. */
    private static final double WORTH_OF_NEARNESS = 3;

    private static final class Spot {
        final Point at;

        /** What its distance from the exhibit is worth, in metres of walking. */
        final double handicap;

        @Nullable
        Orders holder;

        Spot(Point at, double handicap) {
            this.at = at;
            this.handicap = handicap;
        }
    }

    private final Attraction.Fixed fixed;
    private final Segment[] sides;
    private final List<Spot> spots;
    private final Map<Region, Spot[]> reachable = new HashMap<>();
    private final Map<Region, List<Point>> waysRound = new HashMap<>();

    /** The row that it hangs in, if any. */
    @Nullable
    ExhibitRow row;

    Stand(Attraction attraction, Attraction.Fixed fixed) {
        super(attraction);
        this.fixed = fixed;
        sides = fixed.figure().sides().toArray(Segment[]::new);
        spots = fixed.places()
                .map(at -> new Spot(at, WORTH_OF_NEARNESS * at.distance(nearest(at))))
                .toList();
    }

    Point middle() {
        return fixed.figure().middle();
    }

    /** The viewing place that is nearest to its middle. */
    Point front() {
        return fixed.places()
                .min(Comparator.comparingDouble(middle()::distance))
                .orElseThrow();
    }

    @Override
    String target() {
        return id();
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
    @Nullable
    Point vantage(Region region, Point from) {
        Spot best = best(region, from, 1, false);
        return best == null ? null : best.at;
    }

    /** Places next to each other, or none if too few are free. Alone there, a party makes do with fewer. */
    @Override
    boolean reserve(List<Orders> members) {
        List<Spot> taken = new ArrayList<>(members.size());
        for (Orders member : members) {
            Region region = member.member.region();
            Spot spot =
                    taken.isEmpty() ? best(region, member.position(), 1, true) : best(region, taken.get(0).at, 0, true);
            if (spot != null) {
                spot.holder = member;
                taken.add(spot);
                member.place = spot.at;
            } else if (admitted == 0 && !taken.isEmpty()) {
                member.place = taken.get(0).at;
            } else {
                release(members);
                return false;
            }
        }
        return true;
    }

    @Override
    void release(List<Orders> members) {
        for (Spot spot : spots) {
            if (spot.holder != null && members.contains(spot.holder)) {
                spot.holder = null;
            }
        }
    }

    /** {@code weight} is how much nearness to the exhibit counts. */
    private @Nullable Spot best(Region region, Point from, double weight, boolean onlyFree) {
        Spot best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Spot spot : spots(region)) {
            double cost = from.distance(spot.at) + weight * spot.handicap;
            if (cost < least && !(onlyFree && spot.holder != null)) {
                best = spot;
                least = cost;
            }
        }
        return best;
    }

    private Spot[] spots(Region region) {
        return reachable.computeIfAbsent(
                region,
                key -> spots.stream().filter(spot -> key.contains(spot.at)).toArray(Spot[]::new));
    }

    /** Along the second row, so as not to block the view. */
    @Override
    List<Point> wayRound(Region region) {
        return waysRound.computeIfAbsent(region, key -> {
            List<Point> back = fixed.back().stream().filter(key::contains).toList();
            return back.size() > 2
                    ? back
                    : Arrays.stream(spots(key)).map(spot -> spot.at).toList();
        });
    }

    @Override
    public Point nearest(Point from) {
        double x = 0;
        double y = 0;
        double least = Double.POSITIVE_INFINITY;
        for (Segment side : sides) {
            Point on = side.nearest(from.x(), from.y());
            double square = (on.x() - from.x()) * (on.x() - from.x()) + (on.y() - from.y()) * (on.y() - from.y());
            if (square < least) {
                x = on.x();
                y = on.y();
                least = square;
            }
        }
        return new Point(x, y);
    }

    @Override
    public double distance() {
        return fixed.distance();
    }

    @Override
    public boolean hasPath() {
        return false;
    }

    @Override
    public boolean isMoving() {
        return false;
    }

    @Override
    public double vx() {
        return 0;
    }

    @Override
    public double vy() {
        return 0;
    }
}
