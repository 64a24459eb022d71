package org.footfall.simulation.crowd;

import org.footfall.io.Text;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.simulation.behaviour.MemberView;
import org.footfall.simulation.walking.Member;
import org.jspecify.annotations.Nullable;

/** One member during a visit. It checks a behaviour's orders, and passes on those that are new. */
final class Orders implements MemberView {
    /** No floor reaches this far. */
    private static final double FURTHEST = 1e9;

    /** How far one may be jostled from a waiting place, and how far behind a moving exhibit's followers one waits. */
    private static final double BACK_IN_LINE = 0.5;

    private static final double TRAILING = 3;

    final Member member;
    private final Draw draw;

    /** At a still exhibit. */
    Point place;

    /** Whether it is near enough to the exhibit to be viewing it. */
    boolean isNear;

    private Point waitingPlace;
    private @Nullable Point goal;
    private double speed;

    Orders(Member member, Draw draw, Point place) {
        this.member = member;
        this.draw = draw;
        this.place = place;
        waitingPlace = place;
    }

    /** Call at the end of the approach. It comes back there after its turn. */
    void noteWaitingPlace() {
        waitingPlace = position();
    }

    /** Keeps to its waiting place, or trails a moving exhibit. */
    void await(double pace) {
        Point at = position();

        Point anchor = draw.hasPath() ? place() : waitingPlace;
        if (at.distance(anchor) > member.tail() + (draw.hasPath() ? draw.distance() + TRAILING : BACK_IN_LINE)) {
            walkTo(anchor, pace);
        } else {
            stand(draw.nearest(at));
        }
    }

    @Override
    public Point position() {
        return member.position();
    }

    @Override
    public boolean isVehicle() {
        return member.mover().isVehicle();
    }

    @Override
    public double overhang() {
        return member.mover().halfAxis();
    }

    @Override
    public Point place() {
        return draw.hasPath() ? draw.nearest(place) : place;
    }

    @Override
    public void walkTo(Point newGoal, double newSpeed) {
        if (newSpeed != speed || !newGoal.equals(goal)) {
            goal = checked(newGoal);
            speed = checked(newSpeed);
            member.walkTo(newGoal, newSpeed);
        }
    }

    @Override
    public void stand(Point focus) {
        goal = null;
        member.stand(checked(focus));
    }

    @Override
    public void move(double vx, double vy, Point focus) {
        goal = null;
        checked(Plane.length(vx, vy));
        member.move(vx, vy, checked(focus));
    }

    private static Point checked(Point point) {
        if (!(Math.abs(point.x()) < FURTHEST && Math.abs(point.y()) < FURTHEST)) {
            throw new IllegalArgumentException("(" + point.x() + ", " + point.y() + ") is not a place");
        }
        return point;
    }

    private static double checked(double speed) {
        if (!(speed >= 0 && speed <= TOP_SPEED + 1e-9)) {
            throw new IllegalArgumentException(
                    Text.format("a speed of %.2f m/s is out of range; allowed: 0 to %.0f", speed, TOP_SPEED));
        }
        return speed;
    }

    @Override
    public double remaining() {
        return goal == null ? 0 : member.remaining();
    }

    @Override
    public boolean isOnLastLeg() {
        return goal == null || member.isOnLastLeg();
    }

    @Override
    public double secondsStalled() {
        return goal == null ? 0 : member.secondsStalled();
    }
}
