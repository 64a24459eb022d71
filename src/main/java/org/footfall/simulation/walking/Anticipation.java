package org.footfall.simulation.walking;

import static org.footfall.simulation.walking.CrowdState.ALONG_X;
import static org.footfall.simulation.walking.CrowdState.ALONG_Y;
import static org.footfall.simulation.walking.CrowdState.PARTY;
import static org.footfall.simulation.walking.CrowdState.REACH;
import static org.footfall.simulation.walking.CrowdState.ROW;
import static org.footfall.simulation.walking.CrowdState.VX;
import static org.footfall.simulation.walking.CrowdState.VY;
import static org.footfall.simulation.walking.CrowdState.X;
import static org.footfall.simulation.walking.CrowdState.Y;

import org.footfall.math.Plane;

/**
 * How a body plans for those ahead of it. It swerves from where they will be. Against oncoming people it keeps right,
 * and falls in behind those who go its way, which makes lanes. It slows as the crowd before it thickens. The model sets
 * a direction and a speed, not a force, so nothing overshoots. {@code docs/crowd.md} explains each constant.
 */
final class Anticipation {
    // Strengths are relative to the wanted direction, which has length 1.
    private static final double SWERVE = 0.5;
    private static final double HORIZON = 1.8;
    private static final double BERTH = 0.7;

    /** One swerves this much more from a vehicle, which cannot do its half. */
    private static final double HEED_OF_VEHICLES = 1.5;

    private static final double LARGEST_PERSON = 0.3;
    private static final double RIGHT_BIAS = 0.06;
    private static final double SPURT = 0.3;
    private static final double KEEP_RIGHT = 0.15;
    private static final double SHUN = 0.55;
    private static final double FOLLOW = 0.09;

    private static final double MOST_TURN = 1.5;
    private static final double WALL_PUSH = 0.35;
    private static final double WALL_RANGE = 0.25;

    private static final double VIEW_LENGTH = 1.9;
    private static final double VIEW_HALF_WIDTH = 0.5;
    private static final double RECEDING = 0.24;
    private static final double PASSING = 0.9;
    private static final double CAPACITY = 0.98;
    private static final double JAM_DENSITY = 11;
    private static final double SHUFFLE = 0.09;
    private static final double CROWD_RADIUS = 1.5;

    private final Surroundings around;
    private double offWalls;

    Anticipation(Surroundings around) {
        this.around = around;
    }

    /** One pass over a mover's neighbours. It has no branches, since a processor cannot guess where people are. */
    void look(Mover mover) {
        around.gatherAhead(mover);
        Helm helm = mover.helm;
        double[] rows = around.frozen.rows;
        double ex = helm.alongX;
        double ey = helm.alongY;
        // Somebody in a queue does not swerve from those ahead, whom they are not catching up.
        double pace = helm.wanted - Plane.positive(helm.wanted - mover.speed() - SPURT);
        double swerve = 0;
        double crowd = 0;
        double oncoming = 0;
        double shun = 0;
        double follow = 0;
        for (int k = 0, end = keepThoseAhead(mover); k < end; k++) {
            int row = ROW * around.slots[k];
            double dx = rows[row + X] - mover.x;
            double dy = rows[row + Y] - mover.y;
            double ahead = dx * ex + dy * ey;
            double left = dy * ex - dx * ey;
            int stranger = Plane.under(0.5, Math.abs(rows[row + PARTY] - mover.party));

            double touching = mover.reach + rows[row + REACH];

            double receding = rows[row + VX] * ex + rows[row + VY] * ey;
            double closing = Plane.positive(pace - receding) + 1e-6;
            double time = Plane.positive(ahead - touching) / closing;
            double miss = left + (rows[row + VY] * ex - rows[row + VX] * ey) * time + RIGHT_BIAS;
            double urgency = Plane.positive(1 - Math.abs(miss) / (touching + stranger * BERTH))
                    * fade(time * (1 / HORIZON))
                    * (1 + HEED_OF_VEHICLES * Plane.under(LARGEST_PERSON, rows[row + REACH]));
            swerve -= Plane.under(0.05, closing) * Math.copySign(urgency, miss);

            double inView = stranger * bump(ahead * (1 / VIEW_LENGTH));
            double agreement = rows[row + ALONG_X] * ex + rows[row + ALONG_Y] * ey;
            double opposed = Plane.positive(-agreement);
            crowd += inView
                    * bump(left * (1 / VIEW_HALF_WIDTH))
                    * (1 - PASSING * (1 - agreement - opposed))
                    / (1 + RECEDING * Plane.positive(receding));

            oncoming += inView * opposed;
            shun -= Math.copySign(inView * opposed, left + RIGHT_BIAS);
            follow += inView * (agreement + opposed) * left;
        }

        double lanes = (SHUN * shun + oncoming * (FOLLOW * follow - KEEP_RIGHT)) / (1 + oncoming);
        double density = crowd / (2 / 3.0 * VIEW_LENGTH * VIEW_HALF_WIDTH * heedWalls(mover));
        double turn = mover.agility * Plane.clamp(SWERVE * swerve + lanes, -MOST_TURN, MOST_TURN) + offWalls;
        double perLength = 1 / Math.sqrt(1 + turn * turn);
        helm.plannedX = (ex - turn * ey) * perLength;
        helm.plannedY = (ey + turn * ex) * perLength;
        helm.facing = Plane.bearing(helm.plannedX, helm.plannedY);
        double allowed = SHUFFLE + Plane.positive(CAPACITY / (density + 1e-3) - (CAPACITY / JAM_DENSITY + SHUFFLE));
        helm.allowed = helm.wanted - Plane.positive(helm.wanted - allowed);
    }

    /** Counts who is near, and then keeps only those ahead, since nobody else is heeded. */
    private int keepThoseAhead(Mover mover) {
        int strangers = 0;
        int close = 0;
        int kept = 0;
        for (int k = 0; k < around.count; k++) {
            double dx = around.get(k, X) - mover.x;
            double dy = around.get(k, Y) - mover.y;
            double square = dx * dx + dy * dy;
            double clear = mover.reach + around.get(k, REACH) + Surroundings.CLEAR;
            strangers += Plane.under(0.5, Math.abs(around.get(k, PARTY) - mover.party))
                    & Plane.under(square, CROWD_RADIUS * CROWD_RADIUS);
            close += Plane.under(square, clear * clear);
            around.slots[kept] = around.slots[k];
            kept += Plane.under(0, dx * mover.helm.alongX + dy * mover.helm.alongY);
        }
        mover.helm.strangers = strangers;
        // The one is itself.
        mover.helm.alone = close == 1;
        return kept;
    }

    /** Sets the turn away from walls, and gives the integral of the view's weight across the way, up to the walls. */
    private double heedWalls(Mover mover) {
        Helm helm = mover.helm;
        double freeLeft = 1;
        double freeRight = 1;
        offWalls = 0;
        for (int k = 0; k < around.wallCount; k++) {
            double distance = around.wallDistance[k];
            double left = (around.wallY[k] * helm.alongX - around.wallX[k] * helm.alongY) / distance;
            double free = distance / (Math.abs(left) * VIEW_HALF_WIDTH);
            freeLeft = left > 0 && free < freeLeft ? free : freeLeft;
            freeRight = left < 0 && free < freeRight ? free : freeRight;
            // A wall only turns people aside, or a narrow door would turn them back.
            offWalls -= WALL_PUSH * fade(Plane.positive(distance - mover.side()) * (1 / WALL_RANGE)) * left;
        }
        return 0.01
                + freeLeft
                + freeRight
                - (freeLeft * freeLeft * freeLeft + freeRight * freeRight * freeRight) * (1 / 3.0);
    }

    /** From 1 at 0 down to nothing at 1 and beyond. */
    static double fade(double x) {
        return Plane.positive(1 - x) * (1 - x);
    }

    /** From 1 at 0 down to nothing at ±1 and beyond. */
    static double bump(double x) {
        return Plane.positive(1 - x * x);
    }
}
