package org.footfall.simulation.behaviour;

import org.footfall.math.Point;

/**
 * One of a party who steers: a person on foot, or a vehicle with its pusher. Whatever its orders, it avoids walls and
 * other bodies. Lengths are in metres, and speeds in m/s.
 */
public interface MemberView {
    /** No order may ask for more. */
    double TOP_SPEED = 5;

    Point position();

    boolean isVehicle();

    /** How much further its front is from its position than its sides are; 0 for a person. */
    double overhang();

    /** The viewing place that is kept for it, or the position of a moving exhibit. It is sent there at the start. */
    Point place();

    /** Orders it to take the shortest route to a goal, and to stop there. */
    void walkTo(Point goal, double speed);

    /** Orders it to stand and face a point. */
    void stand(Point focus);

    /** Orders it to keep a velocity, with no route. It faces the point when it comes to a stop. */
    void move(double vx, double vy, Point focus);

    /** The length of the route that is left to the goal of {@link #walkTo}. */
    double remaining();

    /** Whether that route has no more corners. */
    boolean isOnLastLeg();

    /** For how long it has got no nearer to that goal. */
    double secondsStalled();
}
