package org.footfall.simulation.walking;

import java.util.Arrays;
import org.footfall.math.Plane;
import org.footfall.math.Segment;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * The hard limits on a step. Neither end of a body's axis may close more than the gap to a wall, or half the gap to
 * another body, who may use the other half. So nobody ever passes through a wall or a neighbour. A motion that breaks
 * a limit is projected on to it, which slides a body along what it touches and turns its shoulders to fit a gap.
 */
final class Contacts {
    /** Sliding aims to keep this gap, so that the error of a few projections never stops a body dead. */
    static final double SKIN = 0.01;

    /** The most that the gait and sliding add to a wanted speed. */
    static final double SWAYING = 0.35;

    /** How far a wedged body may press into what holds it. */
    private static final double GIVE = 0.01;

    private static final int SWEEPS = 8;
    private static final double PINCHED = 0.01;

    private static final double VEHICLE_EASE = 3;
    private static final double PERSON_EASE = 48;
    private static final int LIMIT = 6;

    private final Surroundings around;

    /** For each limit: how fast vx, vy and the turn rate close the gap, the most that they may, that less the skin, and that with the give. */
    private double[] limits = new double[0];

    private int end;

    Contacts(Surroundings around) {
        this.around = around;
    }

    /** A quick test of a planned step, on the circles round the bodies. */
    boolean mayBind(Mover mover) {
        int binding = 0;
        for (int k = 0; k < around.wallCount; k++) {
            binding |= mayBind(mover, around.wallX[k], around.wallY[k], around.wallDistance[k], 0, 1);
        }
        for (int k = 0; k < around.count; k++) {
            double dx = around.get(k, CrowdState.X) - mover.x;
            double dy = around.get(k, CrowdState.Y) - mover.y;
            binding |= mayBind(mover, dx, dy, Plane.length(dx, dy), around.get(k, CrowdState.REACH), 0.5)
                    | (int) around.get(k, CrowdState.WHEELS);
        }
        return binding != 0;
    }

    private static int mayBind(Mover mover, double dx, double dy, double distance, double reach, double share) {
        double closing = Plane.positive(dx * mover.vx + dy * mover.vy) * Ticks.SECONDS;
        return Plane.under(share * (distance - mover.reach - reach - SKIN) * distance, closing);
    }

    /** Lists the limits that could bind a mover at a speed. */
    void gather(Mover mover, double speed) {
        end = 0;
        if (mover.hitch != null) {
            mover.hitch.limit(mover, around, this);
        }
        double step = mover.reach + speed * Ticks.SECONDS + SKIN;
        for (int k = 0; k < around.wallCount; k++) {
            if (around.wallDistance[k] < step + (mover.hitch == null || mover.vehicle ? 0 : Hitch.BERTH)) {
                addWall(mover, k);
            }
        }
        for (int k = 0; k < around.count; k++) {
            double dx = around.get(k, CrowdState.X) - mover.x;
            double dy = around.get(k, CrowdState.Y) - mover.y;
            double near = step + around.get(k, CrowdState.REACH) + speed * Ticks.SECONDS;
            if (dx * dx + dy * dy >= near * near) {
                continue;
            }
            if (mover.hitch != null && mover.hitch == around.body(k).hitch) {
                // Neither has taken its step yet, and the vehicle plans first.
                Mover other = around.body(k);
                add(mover, other.axis(), other.radius, 1, other.vehicle ? other : null);
            } else {
                add(mover, around.axis(k), around.radius(k), 0.5, null);
            }
        }
    }

    private void addWall(Mover mover, int k) {
        Segment wall = around.walls.get(around.wall[k]);
        if (around.walls.isDoor(around.wall[k])) {
            // A door that is not its way out keeps only its centre in, since it is open.
            double distance = around.wallDistance[k];
            double most = Plane.positive(distance - SKIN) * Ticks.PER_SECOND;
            put(around.wallX[k] / distance, around.wallY[k] / distance, 0, most, 1, 0);
        } else {
            add(mover, wall, mover.hitch == null ? 0 : mover.hitch.berth(mover, wall), 1, null);
        }
    }

    /** Adds a capsule, with its centre at an offset c and half of its axis w. A pusher knows how its vehicle will move. */
    private void add(Mover mover, Segment axis, double radius, double share, @Nullable Mover pushed) {
        double wx = (axis.bx() - axis.ax()) / 2;
        double wy = (axis.by() - axis.ay()) / 2;
        double cx = axis.ax() + wx - mover.x;
        double cy = axis.ay() + wy - mover.y;
        double ux = mover.axisX();
        double uy = mover.axisY();
        // The nearest points of the two axes are s·u and c + t·w.
        double s = Plane.clamp((cx * wy - cy * wx) / (ux * wy - uy * wx + 1e-18), -1, 1);
        double t = Plane.clamp(((s * ux - cx) * wx + (s * uy - cy) * wy) / (wx * wx + wy * wy + 1e-18), -1, 1);
        s = Plane.clamp(((cx + t * wx) * ux + (cy + t * wy) * uy) / (ux * ux + uy * uy + 1e-18), -1, 1);
        double nx = cx + t * wx - s * ux;
        double ny = cy + t * wy - s * uy;
        double distance = Plane.length(nx, ny) + 1e-12;
        nx /= distance;
        ny /= distance;
        double most = share * (distance - mover.radius - radius) * Ticks.PER_SECOND;
        if (pushed != null) {
            most += nx * pushed.vx + ny * pushed.vy + t * pushed.turnRate * (ny * wx - nx * wy);
        }
        double along = (nx * ux + ny * uy) * Ticks.PER_SECOND;
        double lever = ny * ux - nx * uy;
        put(nx, ny, lever, most + Math.abs(along) - along, share, GIVE);
        put(nx, ny, -lever, most + Math.abs(along) + along, share, GIVE);
    }

    /** Limits how fast a motion goes along a direction, where a turn counts by its lever. */
    void put(double nx, double ny, double lever, double most, double share, double give) {
        if (end == limits.length) {
            limits = Arrays.copyOf(limits, 2 * end + 16 * LIMIT);
        }
        limits[end++] = nx;
        limits[end++] = ny;
        limits[end++] = lever;
        limits[end++] = Plane.positive(most) + 1e-9;
        limits[end++] = most - share * SKIN * Ticks.PER_SECOND;
        limits[end++] = Plane.positive(most + share * give * Ticks.PER_SECOND);
    }

    boolean isFree() {
        return end == 0;
    }

    /** The share of a motion that keeps every limit. */
    double share(double vx, double vy, double turn) {
        double share = 1;
        for (int at = 0; at < end; at += LIMIT) {
            double closing = limits[at] * vx + limits[at + 1] * vy + limits[at + 2] * turn;
            share = closing * share > limits[at + 3] ? limits[at + 3] / closing : share;
        }
        return share;
    }

    boolean allowsWithGive(double vx, double vy, double turn) {
        for (int at = 0; at < end; at += LIMIT) {
            if (limits[at] * vx + limits[at + 1] * vy + limits[at + 2] * turn > limits[at + 5]) {
                return false;
            }
        }
        return true;
    }

    /** Changes a mover's motion as little as it can so that it keeps every limit, and a top speed and turn rate. */
    void slide(Mover mover, double topSpeed, double topTurn) {
        double vx = mover.vx;
        double vy = mover.vy;
        double turn = mover.turnRate;
        double ease = mover.vehicle ? VEHICLE_EASE : PERSON_EASE;
        boolean slid = end > 0;
        for (int sweep = 0; sweep < SWEEPS && slid; sweep++) {
            slid = false;
            for (int at = 0; at < end; at += LIMIT) {
                double lever = limits[at + 2];
                double excess = limits[at] * vx + limits[at + 1] * vy + lever * turn - limits[at + 4];
                if (excess > 1e-4) {
                    excess /= 1 + ease * lever * lever;
                    vx -= excess * limits[at];
                    vy -= excess * limits[at + 1];
                    turn -= excess * ease * lever;
                    slid = true;
                }
            }
        }
        if (end > 0) {
            double speed = Plane.length(vx, vy);
            double share = share(vx, vy, turn);
            share = share * speed > topSpeed ? topSpeed / speed : share;
            share = share * Math.abs(turn) > topTurn ? topTurn / Math.abs(turn) : share;
            if (share < PINCHED) {
                slipOut(mover);
            } else {
                mover.move(share * vx, share * vy, share * turn);
            }
        }
    }

    /** Between two things that it touches there is no room for the skin, so it goes along one of them, without turning. */
    private void slipOut(Mover mover) {
        double bestX = 0;
        double bestY = 0;
        for (int at = 0; at < end; at += LIMIT) {
            double along = limits[at] * mover.vy - limits[at + 1] * mover.vx;
            double vx = -along * limits[at + 1];
            double vy = along * limits[at];
            double share = share(vx, vy, 0);
            if (share * along * along > bestX * mover.vx + bestY * mover.vy) {
                bestX = share * vx;
                bestY = share * vy;
            }
        }
        mover.move(bestX, bestY, 0);
    }
}
