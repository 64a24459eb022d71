package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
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

    private static final double LEAST_ERROR = 0.02;
    private static final double DT = Ticks.SECONDS;

    static Motion firstSeen(Fix fix) {
        return new Motion(fix.x(), fix.y(), 0, 0, 1, 0, 1);
    }

    /** Of somebody whose place is known only from the side that they show. */
    static Motion standing(double x, double y) {
        return new Motion(x, y, 0, 0, 0.01, 0, 0);
    }

    /** The estimate at each tick from first to last, given the prediction for the first and some fixes in order. */
    static List<Motion> filter(Motion prior, long first, long last, Iterable<Fix> fixes) {
        List<Motion> estimates = new ArrayList<>();
        Iterator<Fix> coming = fixes.iterator();
        Fix fix = coming.next();
        for (long tick = first; tick <= last; tick++) {
            while (fix.tick() < tick && coming.hasNext()) {
                fix = coming.next();
            }
            Motion guess =
                    tick == first ? prior : estimates.get(estimates.size() - 1).predict();
            estimates.add(fix.tick() == tick ? guess.update(fix) : guess);
        }
        return estimates;
    }

    /** The same, with each estimate smoothed by the later ones. */
    static List<Motion> smooth(Motion prior, long first, long last, Iterable<Fix> fixes) {
        List<Motion> estimates = filter(prior, first, last, fixes);
        for (int k = estimates.size() - 2; k >= 0; k--) {
            estimates.set(k, estimates.get(k).smooth(estimates.get(k + 1)));
        }
        return estimates;
    }

    Motion predict() {
        return predict(DT);
    }

    Motion predict(double dt) {
        return new Motion(
                x + vx * dt,
                y + vy * dt,
                vx,
                vy,
                pp + dt * (2 * pv + dt * vv) + AGILITY * dt * dt * dt / 3,
                pv + dt * vv + AGILITY * dt * dt / 2,
                vv + AGILITY * dt);
    }

    Track track(int id, Kind kind) {
        return new Track(id, x, y, vx, vy, kind, new Covariance(Math.abs(pp), 0, Math.abs(pp)));
    }

    Motion update(Fix fix) {
        return update(fix.x(), fix.y(), fix.variance() + LEAST_ERROR * LEAST_ERROR);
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
