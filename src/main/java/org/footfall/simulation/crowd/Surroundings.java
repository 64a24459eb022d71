package org.footfall.simulation.crowd;

import org.footfall.math.Plane;
import org.footfall.math.Segment;
import org.footfall.site.Door;
import org.footfall.site.Walls;

/**
 * The walls and bodies round one mover, walls first. Each is a unit direction toward its nearest point, the distance
 * to that point, and the gap that is left between the two surfaces. One instance serves every mover in turn.
 */
final class Surroundings {
    /** A mover heeds those within a circle, whose centre lies a little way in the direction that it wants to go. */
    static final double SIGHT = 2;

    private static final double FORESIGHT = 0.5;
    private static final double WALL_SIGHT = 0.6;
    private static final double DOORWAY = 1.5;

    /** A pusher's chest is shallower than the disc that stands for the body, so it comes nearer to its own vehicle. */
    private static final double HITCH_GIVE = 0.02;

    private final Walls walls;
    final CrowdState frozen;

    int wallCount;
    int count;
    double[] towardX = new double[64];
    double[] towardY = new double[64];
    double[] distance = new double[64];
    double[] gap = new double[64];

    /** For a body, its index in {@link #frozen}. */
    int[] index = new int[64];

    /** The least of the gaps. Most rules need no look at the rest when it is wide. */
    double leastGap;

    /** The distance to the nearest wall, from the mover's axis. */
    private double clearance;

    private int[] found = new int[0];

    Surroundings(Walls walls, CrowdState frozen) {
        this.walls = walls;
        this.frozen = frozen;
    }

    void gather(int self) {
        Mover mover = frozen.movers[self];
        int[] nearWalls = walls.near(mover.x, mover.y);
        double lead = FORESIGHT / (mover.wantedSpeed() + 1e-9);
        if (found.length <= frozen.size) {
            found = new int[2 * frozen.size];
        }
        int near = frozen.cells.near(mover.x + lead * mover.wantX, mover.y + lead * mover.wantY, SIGHT, found);
        makeRoom(nearWalls.length + near);
        gatherWalls(mover, nearWalls);
        CrowdState.Still own = frozen.stills[self];
        int unsure = 0;
        int next = wallCount;
        for (int k = 0; k < near; k++) {
            CrowdState.Still other = frozen.stills[found[k]];
            set(next, found[k], other.x - own.x, other.y - own.y, own.radius + other.radius);
            unsure += Plane.under(own.room + other.room, distance[next]);
            // Leaves the mover itself out, without a branch.
            next += Integer.signum(found[k] ^ self);
        }
        count = next;
        if (unsure > 0) {
            lookCloser(self);
        }
        double least = Double.POSITIVE_INFINITY;
        for (int k = 0; k < count; k++) {
            least = Math.min(least, gap[k]);
        }
        leastGap = least;
    }

    /** The part of the direction toward one of them that lies along a vector, and the part to the left of it. */
    double ahead(int k, double alongX, double alongY) {
        return towardX[k] * alongX + towardY[k] * alongY;
    }

    double left(int k, double alongX, double alongY) {
        return towardY[k] * alongX - towardX[k] * alongY;
    }

    CrowdState.Still still(int k) {
        return frozen.stills[index[k]];
    }

    /** Of the mover itself, only what planning leaves alone may be read. */
    Mover mover(int k) {
        return frozen.movers[index[k]];
    }

    /** A door that is not its way out keeps only a body's centre in, since it is open. */
    boolean isDoor(int k) {
        return k < wallCount && walls.isDoor(index[k]);
    }

    private void gatherWalls(Mover mover, int[] near) {
        wallCount = 0;
        clearance = Walls.REACH;
        Door exit = mover.exit != null && isInDoorway(mover, mover.exit) ? mover.exit : null;
        for (int wall : near) {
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
                set(wallCount++, wall, toX, toY, reach);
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

    /** Measures to and from the axes of vehicles, and drops the bodies that are behind a wall. */
    private void lookCloser(int self) {
        Mover mover = frozen.movers[self];
        int kept = wallCount;
        for (int k = wallCount; k < count; k++) {
            Mover other = mover(k);
            Segment sight = mover.halfAxis + other.halfAxis > 0
                    ? mover.axis().linkTo(other.axis())
                    : new Segment(mover.x, mover.y, other.x, other.y);
            if (distance[k] < frozen.stills[self].room + still(k).room
                    || sight.length() < clearance
                    || walls.inSight(sight)) {
                double reach = mover.radius + other.radius - (other == mover.hitch ? HITCH_GIVE : 0);
                set(kept++, index[k], sight.bx() - sight.ax(), sight.by() - sight.ay(), reach);
            }
        }
        count = kept;
    }

    private void makeRoom(int most) {
        if (most > gap.length) {
            towardX = new double[2 * most];
            towardY = new double[2 * most];
            distance = new double[2 * most];
            gap = new double[2 * most];
            index = new int[2 * most];
        }
    }

    private void set(int k, int which, double toX, double toY, double reach) {
        double length = Plane.length(toX, toY);
        double scale = 1 / (length + 1e-100);
        towardX[k] = toX * scale;
        towardY[k] = toY * scale;
        distance[k] = length;
        gap[k] = Plane.positive(length - reach);
        index[k] = which;
    }
}
