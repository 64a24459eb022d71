package org.footfall.tracking;

import org.footfall.math.Plane;
import org.footfall.track.Ticks;

/**
 * A constant-velocity Kalman filter's estimate at one tick. Noise is the same along x and y, so both axes share one
 * covariance of position and velocity: {@code pp}, {@code pv} and {@code vv}.
 */
record Motion(double x, double y, double vx, double vy, double pp, double pv, double vv) {
    /** Spectral density of acceleration, in m²/s³. */
    private static final double AGILITY = 0.5;

    private static final double DT = Ticks.SECONDS;

    static Motion firstSeen(double x, double y, double variance) {
        return new Motion(x, y, 0, 0, variance, 0, 1);
    }

    Motion predict() {
        return new Motion(
                x + vx * DT,
                y + vy * DT,
                vx,
                vy,
                pp + DT * (2 * pv + DT * vv) + AGILITY * DT * DT * DT / 3,
                pv + DT * vv + AGILITY * DT * DT / 2,
                vv + AGILITY * DT);
    }

    Motion update(double seenX, double seenY, double variance) {
        double position = pp / (pp + variance);
        double velocity = pv / (pp + variance);
        return new Motion(
                x + position * (seenX - x),
                y + position * (seenY - y),
                vx + velocity * (seenX - x),
                vy + velocity * (seenY - y),
                (1 - position) * pp,
                (1 - position) * pv,
                vv - velocity * pv);
    }

    /** One backward step of the Rauch-Tung-Striebel smoother, given the smoothed estimate of the next tick. */
    Motion smooth(Motion next) {
        Motion guess = predict();
        double determinant = guess.pp * guess.vv - guess.pv * guess.pv;
        double a = ((pp + DT * pv) * guess.vv - pv * guess.pv) / determinant;
        double b = (pv * guess.pp - (pp + DT * pv) * guess.pv) / determinant;
        double c = ((pv + DT * vv) * guess.vv - vv * guess.pv) / determinant;
        double d = (vv * guess.pp - (pv + DT * vv) * guess.pv) / determinant;
        double dpp = next.pp - guess.pp;
        double dpv = next.pv - guess.pv;
        double dvv = next.vv - guess.vv;
        return new Motion(
                x + a * (next.x - guess.x) + b * (next.vx - guess.vx),
                y + a * (next.y - guess.y) + b * (next.vy - guess.vy),
                vx + c * (next.x - guess.x) + d * (next.vx - guess.vx),
                vy + c * (next.y - guess.y) + d * (next.vy - guess.vy),
                pp + a * a * dpp + 2 * a * b * dpv + b * b * dvv,
                pv + a * c * dpp + (a * d + b * c) * dpv + b * d * dvv,
                vv + c * c * dpp + 2 * c * d * dpv + d * d * dvv);
    }

    double speed() {
        return Plane.length(vx, vy);
    }
}
