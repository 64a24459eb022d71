package org.footfall.simulation.crowd;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.math.Segment;
import org.footfall.site.Walls;

/** Finds a mover's way out of a {@link Reservation}: to a spot that is clear of it, near, and past as few bodies as possible. */
record Eviction(Mover mover, Reservation claim, List<Mover> near, Walls walls) {
    private static final int DIRECTIONS = 16;
    private static final double[] DISTANCES = {0.5, 1, 1.8};

    /** The mover may already touch a wall, so the first part of a way out is only tested for crossing one. */
    private static final double FIRST_STEP = 0.3;

    private record Option(double alongX, double alongY, double merit) {}

    void carryOut() {
        List<Option> options = new ArrayList<>();
        double offset = mover.dice.uniform();
        for (int k = 0; k < DIRECTIONS; k++) {
            double angle = Plane.TURN * (k + offset) / DIRECTIONS;
            addOptions(FastMath.cos(angle), FastMath.sin(angle), options);
        }
        options.stream()
                .max(Comparator.comparingDouble(Option::merit))
                .ifPresent(best ->
                        mover.precedence.yieldTo(claim.owner.precedence.rank() + 1, best.alongX(), best.alongY()));
    }

    private void addOptions(double alongX, double alongY, List<Option> options) {
        Point start = mover.position();
        for (double distance : DISTANCES) {
            Point spot = start.plus(distance * alongX, distance * alongY);
            Segment path = new Segment(start.plus(FIRST_STEP * alongX, FIRST_STEP * alongY), spot);
            if (!walls.isPassable(new Segment(start, spot), 0) || !walls.isPassable(path, 0.9 * mover.radius)) {
                return;
            }
            options.add(new Option(
                    alongX, alongY, safety(spot) - 0.1 * distance - obstruction(path) + ease(alongX, alongY)));
        }
    }

    /** In a corridor no spot is clear of the claim, and then the furthest from its owner is best. */
    private double safety(Point spot) {
        return Math.min(0.3, claim.gap(mover, spot))
                + 0.25 * Math.min(2.5, claim.owner.position().distance(spot));
    }

    private double obstruction(Segment path) {
        double cost = 0;
        for (Mover other : near) {
            if (other != mover && other != mover.hitch && path.distance(other.axis()) < mover.radius + other.radius) {
                cost += other == claim.owner ? 3 : other.isVehicle() ? 0.35 : 0.15;
            }
        }
        return cost;
    }

    /** A vehicle prefers to roll straight on or back, and anybody prefers to keep to an earlier choice. */
    private double ease(double alongX, double alongY) {
        Precedence own = mover.precedence;
        return (mover.isVehicle() ? 0.2 * Math.abs(alongX * mover.headingX + alongY * mover.headingY) : 0)
                + (own.isYielding() ? 0.1 * (alongX * own.yieldX + alongY * own.yieldY) : 0);
    }
}
