package org.footfall.tracking;

import org.footfall.math.Plane;
import org.footfall.track.Covariance;
import org.footfall.track.Kind;
import org.footfall.track.Ticks;
import org.footfall.track.Track;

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

    /** The prediction for somebody who stands out of sight: the same place, a little less certainly. */
    Motion hold() {
        return new Motion(x, y, 0, 0, Math.min(0.04, pp + 0.001), 0, 0.1);
    }

    Motion movedTo(double newX, double newY) {
        return new Motion(newX, newY, vx, vy, pp, pv, vv);
    }

    /** The estimate some ticks along a straight line to a later one. */
    Motion toward(Motion later, long ticks, long ticksApart) {
        double speedX = (later.x - x) / Ticks.seconds(ticksApart);
        double speedY = (later.y - y) / Ticks.seconds(ticksApart);
        double unsure = pp + 0.01 * Math.min(ticks, ticksApart - ticks);
        return new Motion(
                x + speedX * Ticks.seconds(ticks), y + speedY * Ticks.seconds(ticks), speedX, speedY, unsure, 0, vv);
    }

    Track track(int id, Kind kind) {
        return new Track(id, x, y, vx, vy, kind, new Covariance(Math.abs(pp), 0, Math.abs(pp)));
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
