package org.footfall.site.route;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.footfall.io.Text;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Figure;
import org.footfall.site.Walls;

/** A gap between two walls that is too narrow for some body. */
public record Pinch(Segment gap) {
    private static final double BESIDE_REGION = 0.8;

    /**
     * The gap that keeps a wide body in its region, on the way that a narrow body would take to a goal. Of the gaps on
     * that way, it is the last that the wide body can get to: it could go round the earlier ones.
     */
    public static Optional<Pinch> find(Walls walls, Region narrow, Region wide, Point goal, Point beyond) {
        Point start = wide.nearest(goal);
        List<Point> way = new ArrayList<>(List.of(start));
        narrow.route(start, goal).forEach(corner -> way.add(corner.at()));
        Collections.addAll(way, narrow.nearest(goal), beyond);
        double needed = 2 * FreeSpace.margin(wide.radius());
        Pinch last = null;
        for (Segment leg : new Figure(way, false).sides()) {
            List<Segment> near = walls.solid().stream()
                    .filter(wall -> wall.distance(leg) < needed)
                    .toList();
            last = near.stream()
                    .flatMap(one -> near.stream()
                            .filter(other -> one.distance(other) > 0)
                            .map(one::linkTo))
                    .filter(gap -> gap.length() < needed && gap.distance(leg) < 1e-6)
                    .filter(gap -> wide.nearest(gap.at(0.5)).distance(gap.at(0.5)) < BESIDE_REGION)
                    .min(Comparator.comparingDouble(Segment::length))
                    .map(Pinch::new)
                    .orElse(last);
        }
        return Optional.ofNullable(last);
    }

    @Override
    public String toString() {
        return Text.format("the way is only %.2f m wide at %s", gap.length(), gap.at(0.5));
    }
}
