package org.footfall.simulation.crowd;

import java.util.Optional;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Point;
import org.footfall.math.RandomStream;
import org.footfall.scenario.Attraction;
import org.footfall.site.route.Region;
import org.footfall.track.Interest;
import org.footfall.track.Ticks;

/** An exhibit or a guide that goes round its path, pausing at each point. */
final class Rover extends Draw {
    private static final double ARRIVED = 0.5;

    final Member member;
    private final Attraction.Moving script;
    private Patience patience = new Patience();
    private int next = 1;
    private long ticksOfPause;
    int followers;

    Rover(Attraction attraction, Attraction.Moving script, Member member) {
        super(attraction);
        this.script = script;
        this.member = member;
        Point start = script.path().get(0);
        Point second = script.path().get(1);
        member.place(start, FastMath.atan2(second.y() - start.y(), second.x() - start.x()));
    }

    void drive() {
        Point goal = script.path().get(next);
        if (ticksOfPause-- > 0) {
            member.stand(null);
            return;
        }
        member.walkTo(goal, script.speed());
        double remaining = member.navigator.remaining(member.mover.position());
        if (remaining < ARRIVED || patience.runsOut(remaining)) {
            next = (next + 1) % script.path().size();
            ticksOfPause = Ticks.nearest(script.pause());
            patience = new Patience();
        }
    }

    double distance() {
        return script.distance();
    }

    boolean isPaused() {
        return ticksOfPause > 0;
    }

    @Override
    String target() {
        return Interest.targetOf(member.mover.id);
    }

    @Override
    Point nearest(Point from) {
        return member.mover.position();
    }

    @Override
    int capacity() {
        return script.capacity();
    }

    @Override
    double crowding() {
        return Math.min(1, followers / 8.0);
    }

    @Override
    Optional<Point> vantage(Region region, Point from) {
        return Optional.of(member.mover.position())
                .filter(at -> member.mover.isOnFloor() && region.nearest(at).distance(at) < 1);
    }

    @Override
    Activity visit(double seconds, RandomStream dice) {
        return new Following(this, seconds, new Admission(this, dice));
    }
}
