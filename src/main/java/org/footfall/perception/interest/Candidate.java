package org.footfall.perception.interest;

import java.util.List;
import java.util.stream.Stream;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Site;
import org.footfall.track.Covariance;
import org.footfall.track.Interest;
import org.footfall.track.Track;

/** Something that may hold a person's interest: an exhibit, a door or another track. */
record Candidate(String id, List<Segment> outline, double vx, double vy, Covariance covariance, boolean canBeCircled) {
    private static final Covariance EXACT = new Covariance(0, 0, 0);

    static List<Candidate> of(Site site) {
        return Stream.concat(
                        site.exhibits().stream()
                                .map(exhibit -> new Candidate(
                                        exhibit.id(), exhibit.figure().sides(), 0, 0, EXACT, true)),
                        site.doors().stream()
                                .map(door -> new Candidate(door.id(), List.of(door.line()), 0, 0, EXACT, false)))
                .toList();
    }

    static Candidate of(Track track) {
        Segment point = new Segment(track.x(), track.y(), track.x(), track.y());
        return new Candidate(
                Interest.targetOf(track.id()), List.of(point), track.vx(), track.vy(), track.covariance(), true);
    }

    Point nearest(double x, double y) {
        Segment best = outline.get(0);
        for (Segment side : outline) {
            best = side.distance(x, y) < best.distance(x, y) ? side : best;
        }
        return best.nearest(x, y);
    }

    /** The point of the outline that lies most nearly in a unit direction. */
    Point mostAhead(double x, double y, double alongX, double alongY) {
        Point best = outline.get(0).at(0);
        double bestCosine = Double.NEGATIVE_INFINITY;
        for (Segment side : outline) {
            double hit = side.rayDistance(x, y, alongX, alongY);
            if (hit < Double.POSITIVE_INFINITY) {
                return new Point(x + hit * alongX, y + hit * alongY);
            }
            for (int end = 0; end <= 1; end++) {
                Point corner = side.at(end);
                double cosine = ((corner.x() - x) * alongX + (corner.y() - y) * alongY) / corner.distance(x, y);
                if (cosine > bestCosine) {
                    best = corner;
                    bestCosine = cosine;
                }
            }
        }
        return best;
    }
}
