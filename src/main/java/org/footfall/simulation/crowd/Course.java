package org.footfall.simulation.crowd;

import org.apache.commons.math3.util.FastMath;
import org.footfall.math.Plane;
import org.footfall.track.Ticks;

/**
 * The direction in which somebody means to go. It turns toward the goal as a damped spring that stiffens as the goal
 * comes nearer, with the constants of Fajen and Warren's steering model.
 */
final class Course {
    private static final double DAMPING = 3.25;
    private static final double STIFFNESS = 7.5;
    private static final double DECAY_PER_METRE = 0.4;
    private static final double FAR_STIFFNESS = 0.4;

    /** Below this speed one turns on the spot. */
    private static final double STANDING = 0.3;

    private double direction;
    private double rate;

    void start(double facing) {
        direction = facing;
        rate = 0;
    }

    double direction() {
        return direction;
    }

    /** Takes one step, and gives the angle that is still left to turn. */
    double turnToward(double bearing, double distance, double speed) {
        double error = Plane.wrap(bearing - direction);
        if (speed < STANDING) {
            rate = error * Ticks.PER_SECOND / 2;
        } else {
            double spring = STIFFNESS * (FastMath.exp(-DECAY_PER_METRE * distance) + FAR_STIFFNESS);
            rate += (spring * error - DAMPING * rate) * Ticks.SECONDS;
        }
        direction += rate * Ticks.SECONDS;
        return error - rate * Ticks.SECONDS;
    }
}
