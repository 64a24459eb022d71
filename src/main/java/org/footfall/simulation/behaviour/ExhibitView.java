package org.footfall.simulation.behaviour;

import org.footfall.math.Point;

/** An exhibit, as a {@link Behaviour} sees it. Lengths are in metres, and speeds in m/s. */
public interface ExhibitView {
    /** Its id in the scenario. */
    String id();

    /** The nearest point of its outline, or its position if it has a path. */
    Point nearest(Point from);

    /** How far from it visitors stand or follow: the scenario's {@code distance}. */
    double distance();

    /** How many people have a place at it now. */
    int audience();

    /** Whether it goes round a path. */
    boolean hasPath();

    /** Whether it is on its way from one point of its path to the next. */
    boolean isMoving();

    double vx();

    double vy();
}
