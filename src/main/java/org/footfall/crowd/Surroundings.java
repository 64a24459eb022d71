package org.footfall.crowd;

import java.util.Arrays;
import org.footfall.math.Plane;
import org.footfall.math.Segment;
import org.footfall.site.Door;
import org.footfall.site.Walls;

/**
 * The walls and bodies round one mover, walls first. Each is a unit direction toward its nearest point, the distance
 * to that point, and the gap that is left between the two surfaces. One instance serves every mover in turn.
 */
final class Surroundings {
    private static final double SIGHT = 2.5;
    private static final double WALL_SIGHT = 0.6;
    private static final double DOORWAY = 1.5;

    /** A pusher's chest is shallower than the disc that stands for the body, so it comes nearer to its own vehicle. */
    private static final double HITCH_GIVE = 0.02;

    private final Walls walls;
    final Snapshot frozen;

    int wallCount;
    int count;
    double[] towardX = new double[64];
    double[] towardY = new double[64];
    double[] distance = new double[64];
    double[] gap = new double[64];

    /** For a body, its index in {@link #frozen}. */
    int[] index = new int[64];

    /** The distance to the nearest wall, from the mover's axis. */
    double clearance;

    Surroundings(Walls walls, Snapshot frozen) {
        this.walls = walls;
        this.frozen = frozen;
    }

    void gather(int self) {
        Mover mover = frozen.movers[self];
        count = 0;
        gatherWalls(mover);
        wallCount = count;
        int near = frozen.cells.near(mover.x, mover.y, SIGHT);
        for (int k = 0; k < near; k++) {
            int other = frozen.cells.found(k);
            if (other != self) {
                addBody(mover, other, frozen.inTheOpen[self] && frozen.inTheOpen[other]);
            }
        }
    }

    Mover mover(int k) {
        return frozen.movers[index[k]];
    }

    /** A door that is not its way out keeps only a body's centre in, since it is open. */
    boolean isDoor(int k) {
        return k < wallCount && walls.isDoor(index[k]);
    }

    private void gatherWalls(Mover mover) {
        clearance = Walls.REACH;
        Door exit = mover.exit != null && isInDoorway(mover, mover.exit) ? mover.exit : null;
        for (int wall : walls.near(mover.x, mover.y)) {
            Segment line = walls.get(wall);
            // What lies on or beyond the open door's line is no obstacle, except for the jambs.
            if (exit != null && isBeyond(line, exit, walls.isDoor(wall) ? 1e-6 : -0.01)) {
                continue;
            }
            double toX;
            double toY;
            if (mover.halfAxis == 0 || walls.isDoor(wall)) {
                double share = line.nearestShare(mover.x, mover.y);
                toX = line.ax() + (line.bx() - line.ax()) * share - mover.x;
                toY = line.ay() + (line.by() - line.ay()) * share - mover.y;
            } else {
                Segment link = mover.axis().linkTo(line);
                toX = link.bx() - link.ax();
                toY = link.by() - link.ay();
            }
            double length = Plane.length(toX, toY);
            clearance = Math.min(clearance, length);
            double reach = walls.isDoor(wall) ? Entrance.AtDoor.JUST_INSIDE : mover.radius;
            if (length - reach < WALL_SIGHT) {
                add(wall, toX, toY, length, reach);
            }
        }
    }

    private static boolean isInDoorway(Mover mover, Door door) {
        double share = door.line().nearestShare(mover.x, mover.y);
        return mover.ticksOutside > 0 || (share > 0 && share < 1 && Math.abs(door.depth(mover.x, mover.y)) < DOORWAY);
    }

    private static boolean isBeyond(Segment line, Door door, double depth) {
        return door.depth(line.ax(), line.ay()) < depth && door.depth(line.bx(), line.by()) < depth;
    }

    private void addBody(Mover mover, int other, boolean inTheOpen) {
        double toX = frozen.x[other] - mover.x;
        double toY = frozen.y[other] - mover.y;
        double length = Plane.length(toX, toY);
        Segment sight = null;
        double reach = mover.radius + frozen.radius[other];
        if (mover.halfAxis + frozen.halfAxis[other] > 0) {
            sight = mover.axis().linkTo(frozen.movers[other].axis());
            toX = sight.bx() - sight.ax();
            toY = sight.by() - sight.ay();
            length = sight.length();
            reach -= frozen.movers[other] == mover.hitch ? HITCH_GIVE : 0;
        }
        if (inTheOpen
                || length < clearance
                || walls.inSight(
                        sight != null ? sight : new Segment(mover.x, mover.y, frozen.x[other], frozen.y[other]))) {
            add(other, toX, toY, length, reach);
        }
    }

    private void add(int which, double toX, double toY, double length, double reach) {
        if (count == gap.length) {
            towardX = Arrays.copyOf(towardX, 2 * count);
            towardY = Arrays.copyOf(towardY, 2 * count);
            distance = Arrays.copyOf(distance, 2 * count);
            gap = Arrays.copyOf(gap, 2 * count);
            index = Arrays.copyOf(index, 2 * count);
        }
        double scale = length > 0 ? 1 / length : 0;
        towardX[count] = toX * scale;
        towardY[count] = toY * scale;
        distance[count] = length;
        gap[count] = Math.max(0, length - reach);
        index[count++] = which;
    }
}
