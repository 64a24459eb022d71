package org.footfall.simulation.walking;

import static org.footfall.simulation.walking.Anticipation.bump;
import static org.footfall.simulation.walking.Anticipation.fade;

import org.footfall.math.Plane;
import org.footfall.math.Segment;

/** How a body reacts to those who are close: it bends away from them, keeps a time gap, and turns its shoulders. */
final class Avoidance {
    private static final double PUSH = 1.15;
    private static final double PUSH_RANGE = 0.3;
    private static final double TIME_GAP = 0.245;

    /** The share of two half widths within which somebody is directly ahead. */
    private static final double IN_LINE = 0.62;

    /** People who touch still edge on at this speed. Wheels are left room to manoeuvre instead. */
    private static final double CREEP = 0.03;

    private static final double SAME_WAY = 0.3;
    private static final double SQUEEZE = 0.055;
    private static final double ROOM_FOR_WHEELS = 0.15;
    private static final double VEHICLE_WALL_RANGE = 0.4;

    /** The results: a unit direction, and how far to turn the shoulders, from -1 to 1. */
    double directionX;

    double directionY;
    double shoulders;

    private final Surroundings around;
    private double allowed;

    /** For each close body: the offset to it, the distance at which the two touch, and the room that is left. */
    private double[] offsetX = new double[0];

    private double[] offsetY = new double[0];
    private double[] touching = new double[0];
    private double[] room = new double[0];

    Avoidance(Surroundings around) {
        this.around = around;
    }

    void bend(Mover mover) {
        directionX = mover.helm.plannedX;
        directionY = mover.helm.plannedY;
        allowed = mover.helm.allowed;
        shoulders = 0;
        if (mover.vehicle) {
            steerAlongWalls(mover);
        }
        if (around.count > 0) {
            keepOffBodies(mover);
        }
        double perLength = 1 / (Plane.length(directionX, directionY) + 1e-12);
        directionX *= perLength;
        directionY *= perLength;
    }

    /** A person slides along a wall on touching it. A vehicle must steer along it beforehand. */
    private void steerAlongWalls(Mover mover) {
        for (int k = 0; k < around.wallCount; k++) {
            double distance = around.wallDistance[k];
            double into = Plane.positive(around.wallX[k] * directionX + around.wallY[k] * directionY)
                    * fade(Plane.positive(distance - mover.radius) / VEHICLE_WALL_RANGE)
                    / (distance * distance);
            if (!around.walls.isDoor(around.wall[k])) {
                directionX -= into * around.wallX[k];
                directionY -= into * around.wallY[k];
            }
        }
    }

    private void keepOffBodies(Mover mover) {
        if (room.length < around.count) {
            room = new double[2 * around.count];
            offsetX = new double[room.length];
            offsetY = new double[room.length];
            touching = new double[room.length];
        }
        double ex = mover.helm.alongX;
        double ey = mover.helm.alongY;
        for (int k = 0; k < around.count; k++) {
            double dx = around.get(k, CrowdState.X) - mover.x;
            double dy = around.get(k, CrowdState.Y) - mover.y;
            double widths = mover.reach + around.get(k, CrowdState.REACH);
            boolean onWheels = mover.vehicle || around.get(k, CrowdState.WHEELS) > 0;
            if (onWheels) {
                if (mover.hitch != null && mover.hitch == around.body(k).hitch) {
                    room[k] = Double.POSITIVE_INFINITY;
                    continue;
                }
                Segment link = mover.axis().linkTo(around.axis(k));
                dx = link.bx() - link.ax();
                dy = link.by() - link.ay();
                widths = mover.radius + around.radius(k);
            }
            double distance = Plane.length(dx, dy);
            double agreement = around.get(k, CrowdState.ALONG_X) * ex + around.get(k, CrowdState.ALONG_Y) * ey;
            // People who pass each other turn their shoulders, and so come nearer.
            double passing = onWheels ? 0 : Plane.positive(SAME_WAY - agreement) * (1 / (1 + SAME_WAY));
            double gap = Plane.positive(distance - widths + SQUEEZE * passing);
            offsetX[k] = dx;
            offsetY[k] = dy;
            touching[k] = distance - gap;
            room[k] = onWheels ? Plane.positive(gap - ROOM_FOR_WHEELS) : gap + CREEP * TIME_GAP;
            double perDistance = 1 / distance;
            double ahead = (dx * ex + dy * ey) * perDistance;
            double push = mover.agility * PUSH / 2 * fade(gap * (1 / PUSH_RANGE)) * (1 + ahead) * perDistance;
            // A vehicle is only turned aside, since it cannot step back.
            double back = mover.vehicle ? ahead * distance : 0;
            directionX -= push * (dx - back * ex);
            directionY -= push * (dy - back * ey);
            double squeeze = passing * Plane.under(-0.5, ahead) * fade(gap * (1 / Surroundings.CLOSE));
            shoulders = squeeze > Math.abs(shoulders) ? Math.copySign(squeeze, dy * ex - dx * ey) : shoulders;
        }
    }

    /** As much of a speed as is allowed along a unit direction. */
    double limit(double alongX, double alongY, double speed) {
        double free = (speed - Plane.positive(speed - allowed)) * TIME_GAP;
        for (int k = 0; k < around.count; k++) {
            if (room[k] < free && offsetX[k] * alongX + offsetY[k] * alongY > 0) {
                double inLine = bump((offsetY[k] * alongX - offsetX[k] * alongY) / (IN_LINE * touching[k]));
                free = room[k] < free * inLine ? room[k] / inLine : free;
            }
        }
        return free * (1 / TIME_GAP);
    }
}
