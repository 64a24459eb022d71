package org.footfall.simulation.crowd;

import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Point;
import org.footfall.scenario.Attraction;
import org.footfall.simulation.behaviour.Patience;
import org.footfall.simulation.walking.Member;
import org.footfall.site.route.Region;
import org.footfall.track.Interest;
import org.jspecify.annotations.Nullable;

/** An exhibit or a guide that goes round its path, pausing at each point. */
final class Rover extends Draw {
    private static final double ARRIVED = 0.5;

    /** With so many followers it seems as crowded as it can be. */
    private static final double THRONG = 8;

    final Member member;
    private final Attraction.Moving script;
    private final Patience patience = new Patience();
    private int next = 1;
    private boolean moving;
    private double endOfPause;
    private double endOfTour = Double.NEGATIVE_INFINITY;

    Rover(Attraction attraction, Attraction.Moving script, Member member) {
        super(attraction);
        this.script = script;
        this.member = member;
        Point start = script.path().get(0);
        Point second = script.path().get(1);
        member.place(start, FastMath.atan2(second.y() - start.y(), second.x() - start.x()));
    }

    /** At each tick, once it is on the floor. */
    void drive(double now) {
        if (moving && (member.remaining() < ARRIVED || patience.runsOut(now, member.remaining()))) {
            next = (next + 1) % script.path().size();
            endOfPause = now + script.pause();
            moving = false;
            member.stand(null);
        }
        if (!moving && now >= endOfPause) {
            moving = true;
            patience.renew();
            member.walkTo(script.path().get(next), script.speed());
        }
    }

    /** A tour begins with the first who joins it, and ends for all at once. */
    @Override
    double endOfStay(double now, double seconds) {
        if (!script.isTour()) {
            return now + seconds;
        }
        if (now + Decisions.SECONDS / 2 > endOfTour) {
            endOfTour = now + attraction.dwell();
        }
        return endOfTour;
    }

    @Override
    String target() {
        return Interest.targetOf(member.mover().id());
    }

    @Override
    int capacity() {
        return script.capacity();
    }

    /** A tour's group puts nobody off, as long as it has room. */
    @Override
    double crowding() {
        return script.isTour() ? (admitted < capacity() ? 0 : 1) : Math.min(1, admitted / THRONG);
    }

    @Override
    @Nullable
    Point vantage(Region region, Point from) {
        Point at = member.position();
        return member.mover().isOnFloor() && region.nearest(at).distance(at) < 1 ? at : null;
    }

    @Override
    public Point nearest(Point from) {
        return member.position();
    }

    @Override
    public double distance() {
        return script.distance();
    }

    @Override
    public boolean hasPath() {
        return true;
    }

    @Override
    public boolean isMoving() {
        return moving;
    }

    @Override
    public double vx() {
        return member.mover().vx();
    }

    @Override
    public double vy() {
        return member.mover().vy();
    }
}
