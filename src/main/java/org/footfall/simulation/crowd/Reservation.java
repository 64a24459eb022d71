package org.footfall.simulation.crowd;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Door;
import org.footfall.site.Figure;
import org.footfall.site.Walls;

/** The stretch of floor that one jammed mover has been granted: its own place, and the next few metres of its route. */
final class Reservation {
    private static final double LENGTH = 3.5;
    private static final int MOST_IN_A_ROW = 8;
    private static final double MARGIN = 0.25;
    private static final int TICKS_WITHOUT_PROGRESS = 150;
    private static final double ENOUGH_PROGRESS = 2;

    final Mover owner;
    private final Navigator navigator;
    private final int inARow;
    private final Point start;
    private final Point far;
    private List<Segment> way = List.of();
    private Point mark;
    private double progress;
    private int ticksSinceProgress;

    Reservation(Mover owner, Navigator navigator, int inARow) {
        this.inARow = inARow;
        start = owner.position();

        far = navigator.pointAhead(start, LENGTH);
        this.owner = owner;
        this.navigator = navigator;
        mark = owner.position();
        update();
    }

    void update() {
        List<Point> stops = navigator.ahead(owner.position(), LENGTH);
        Door exit = owner.exit;
        if (exit != null) {
            Point last = stops.get(stops.size() - 1);
            stops.add(exit.inside(exit.line().nearestShare(last.x(), last.y()), -1));
        }
        Mover pusher = owner.hitch;
        stops.add(0, pusher != null ? pusher.position() : owner.position());
        way = new Figure(stops, false).sides();
        ticksSinceProgress++;
        double gained = navigator.remaining(mark) - navigator.remaining(owner.position());
        if (mark.distance(owner.position()) > 0.5 && gained > -0.2) {
            progress += mark.distance(owner.position());
            mark = owner.position();
            ticksSinceProgress = 0;
        }
    }

    /** It has got through, or has had its turn and failed. */
    boolean isOver(boolean wayIsClear) {
        Mover last = owner.hitch != null ? owner.hitch : owner;
        return last.ticksOutside > 0
                || owner.wantedSpeed() == 0
                || ticksSinceProgress > TICKS_WITHOUT_PROGRESS
                || progress > (wayIsClear ? ENOUGH_PROGRESS : 4 * ENOUGH_PROGRESS);
    }

    /** The gap between the claim and a mover, if that stood at a place; negative inside the claim. */
    double gap(Mover mover, Point at) {
        double reach = owner.radius + mover.radius + mover.halfAxis + MARGIN;
        double toWay = nearest(at).distance(at.x(), at.y());
        return Math.min(toWay, owner.position().distance(at) - owner.halfAxis) - reach;
    }

    /** Whether a mover is on the way ahead and bound along it, and so best gets out of the way by going on. */
    boolean isLedBy(Mover mover) {
        Segment leg = nearest(mover.position());
        double along = ((leg.bx() - leg.ax()) * mover.wantX + (leg.by() - leg.ay()) * mover.wantY) / leg.length();
        return way.indexOf(leg) > 0
                && leg.distance(mover.x, mover.y) < owner.radius + 0.1
                && along > 0.6 * mover.wantedSpeed();
    }

    /** Whether somebody on foot is bound the same way as an owner on foot, and so goes along in the same turn. */
    boolean isSharedBy(Mover mover) {
        Navigator route = mover.navigator;
        if (owner.isVehicle() || mover.isVehicle() || route == null) {
            return false;
        }
        Point end = route.pointAhead(mover.position(), LENGTH);
        return end.distance(far) < 1
                || (end.x() - mover.x) * (far.x() - start.x()) + (end.y() - mover.y) * (far.y() - start.y()) > 0;
    }

    /** The claim of whoever follows next in the same turn, if the turn has not yet gone on too long. */
    Optional<Reservation> passOn(List<Mover> near) {
        Segment direction = new Segment(start, far);
        return near.stream()
                .filter(mover -> progress > ENOUGH_PROGRESS
                        && inARow < MOST_IN_A_ROW
                        && isSharedBy(mover)
                        && direction.nearestShare(mover.x, mover.y) < 0.1)
                .filter(mover -> start.distance(mover.position()) < 1.5)
                .min(Comparator.comparingDouble(mover -> start.distance(mover.position())))
                .map(mover -> new Reservation(mover, Objects.requireNonNull(mover.navigator), inARow + 1));
    }

    boolean isInSightOf(Mover mover, Walls walls) {
        return walls.inSight(
                new Segment(mover.position(), nearest(mover.position()).nearest(mover.x, mover.y)));
    }

    private Segment nearest(Point at) {
        return Collections.min(way, Comparator.comparingDouble(leg -> leg.distance(at.x(), at.y())));
    }
}
