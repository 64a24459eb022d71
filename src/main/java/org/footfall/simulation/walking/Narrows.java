package org.footfall.simulation.walking;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.footfall.math.CellList;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Walls;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * The places of a plan where two bodies may not get past each other. Each is a neck: a line across the way from a wall
 * to the nearest point of another, with no third wall near its middle. A corridor has one at every metre.
 */
final class Narrows {
    /** Two crowds need this many times the width in which two of their bodies get past each other. */
    static final double CROWDED = 1.3;

    private static final double SPACING = 1;
    private static final double LEAST_WIDTH = 0.4;

    /** Between necks that are nearer than this to each other there is no room to wait, so they are one passage. */
    private static final double ROOM_TO_WAIT = 2.5;

    /** One of the two ways through a neck. The other way's {@code lane} differs in the last bit. */
    record Crossing(Segment neck, int lane) {}

    private final List<Segment> necks = new ArrayList<>();

    /** Each neck is found from both of its ends. */
    private final Set<List<Long>> places = new HashSet<>();

    private final CellList middles = new CellList(2);
    private final double widest;

    /** Half of the longest neck. */
    private final double half;

    /** {@code widest} is the width of a passage that the widest body takes up. */
    Narrows(Walls walls, double widest) {
        this.widest = widest;
        half = CROWDED * widest;
        STRtree index = new STRtree();
        walls.solid().forEach(wall -> index.insert(new Envelope(wall.ax(), wall.bx(), wall.ay(), wall.by()), wall));
        for (Segment wall : walls.solid()) {
            int steps = (int) Math.ceil(wall.length() / SPACING);
            for (int step = 0; step <= steps; step++) {
                Point from = wall.at((double) step / Math.max(1, steps));
                Envelope near = new Envelope(
                        from.x() - 2 * half, from.x() + 2 * half, from.y() - 2 * half, from.y() + 2 * half);
                index.query(
                        near,
                        other -> addNeck(walls, new Segment(from, ((Segment) other).nearest(from.x(), from.y()))));
            }
        }
        middles.rebuild(necks, neck -> neck.at(0.5).x(), neck -> neck.at(0.5).y());
    }

    private void addNeck(Walls walls, Segment neck) {
        Point middle = neck.at(0.5);
        if (neck.length() > LEAST_WIDTH
                && matters(neck, widest)
                && walls.clearance(middle.x(), middle.y()) > 0.45 * neck.length()
                && places.add(List.of(
                        Math.round(10 * middle.x()), Math.round(10 * middle.y()), Math.round(10 * neck.length())))) {
            necks.add(neck);
        }
    }

    private boolean matters(Segment neck, double width) {
        return neck.length() < CROWDED * (width + widest) - 1e-6;
    }

    int size() {
        return necks.size();
    }

    /** How far a member is from the nearest neck that matters to it, up to some distance. */
    double distance(Member member, double most) {
        double least = most;
        for (int k = middles.near(member.mover.x, member.mover.y, most + half) - 1; k >= 0; k--) {
            Segment neck = necks.get(middles.found(k));
            least = matters(neck, member.width())
                    ? Math.min(least, neck.distance(member.mover.x, member.mover.y))
                    : least;
        }
        return least;
    }

    /** The least width of the necks within about a metre. */
    double widthNear(Point at) {
        double least = Double.POSITIVE_INFINITY;
        for (int k = middles.near(at.x(), at.y(), half + SPACING) - 1; k >= 0; k--) {
            Segment neck = necks.get(middles.found(k));
            least = neck.distance(at.x(), at.y()) < 1.5 * SPACING ? Math.min(least, neck.length()) : least;
        }
        return least;
    }

    /** The crossings of a route's first passage, if that begins within a distance, for a body of some width. */
    List<Crossing> along(List<Point> route, double within, double width) {
        List<Crossing> crossings = new ArrayList<>();
        double left = within;
        for (int leg = 1; leg < route.size() && left > 0; leg++) {
            Segment line = new Segment(route.get(leg - 1), route.get(leg));
            int pieces = (int) Math.ceil(line.length() / SPACING);
            for (int piece = 0; piece < pieces && left > 0; piece++) {
                Segment step = new Segment(line.at((double) piece / pieces), line.at((piece + 1.0) / pieces));
                left -= line.length() / pieces;
                for (int k = middles.near(step.at(0.5).x(), step.at(0.5).y(), half + SPACING / 2) - 1; k >= 0; k--) {
                    Segment neck = necks.get(middles.found(k));
                    if (matters(neck, width) && step.crosses(neck)) {
                        boolean leftward = neck.side(step.bx(), step.by()) > neck.side(step.ax(), step.ay());
                        crossings.add(new Crossing(neck, 2 * middles.found(k) + (leftward ? 1 : 0)));
                        left = Math.max(left, ROOM_TO_WAIT);
                    }
                }
            }
        }
        return crossings;
    }
}
