package org.footfall.simulation.walking;

import org.footfall.math.Plane;
import org.footfall.math.Segment;
import org.footfall.site.Door;
import org.footfall.site.Walls;
import org.footfall.track.Ticks;

/** The walls and bodies round one mover. One instance serves every mover in turn. */
final class Surroundings {
    /** A mover heeds those within a circle, whose centre lies a little way in the direction that it wants to go. */
    static final double SIGHT = 2;

    /** Somebody who has just seen nobody within this gap need not look for close bodies. */
    static final double CLEAR = 0.45;

    private static final double FORESIGHT = 0.7;
    private static final double WALL_SIGHT = 0.9;
    private static final double WALL_HEED = 0.35;
    private static final double DOORWAY = 1.5;

    /** The gap within which a body is close. It is wider for somebody who runs. */
    static final double CLOSE = 0.3;

    final Walls walls;
    final CrowdState frozen;

    /** For each near wall, its index and the offset to its nearest point. */
    int wallCount;

    int[] wall = new int[0];
    double[] wallX = new double[0];
    double[] wallY = new double[0];
    double[] wallDistance = new double[0];

    /** The slots of the bodies that no wall hides, as last gathered. */
    int count;

    int[] slots = new int[0];

    Surroundings(Walls walls, CrowdState frozen) {
        this.walls = walls;
        this.frozen = frozen;
    }

    /** Only for what does not change, since the body may already have taken its step. */
    Mover body(int k) {
        return frozen.inSlot(slots[k]);
    }

    /** One of the values in a body's row. */
    double get(int k, int column) {
        return frozen.rows[CrowdState.ROW * slots[k] + column];
    }

    Segment axis(int k) {
        double x = get(k, CrowdState.X);
        double y = get(k, CrowdState.Y);
        double axisX = get(k, CrowdState.AXIS_X);
        double axisY = get(k, CrowdState.AXIS_Y);
        return isPusher(k)
                ? new Segment(x, y, x + axisX, y + axisY)
                : new Segment(x - axisX, y - axisY, x + axisX, y + axisY);
    }

    /** How far a body reaches from its {@link #axis}. */
    double radius(int k) {
        return isPusher(k) ? get(k, CrowdState.REACH) : body(k).radius;
    }

    private boolean isPusher(int k) {
        return get(k, CrowdState.WHEELS) > 0 && !body(k).vehicle;
    }

    /** Those in sight, with the mover itself among them. */
    void gatherAhead(Mover mover) {
        find(mover.x + FORESIGHT * mover.helm.alongX, mover.y + FORESIGHT * mover.helm.alongY, SIGHT);
        gatherWalls(mover, mover.reach + WALL_HEED);
    }

    /** Those that are close, to a mover in a slot. */
    void gatherClose(Mover mover, int self) {
        double before = Math.abs(mover.steadyX) + Math.abs(mover.steadyY);
        double step = (before + Plane.positive(mover.helm.wanted - before) + Contacts.SWAYING) * Ticks.SECONDS;
        double reach = mover.reach + CLOSE + Plane.positive(2 * step - CLOSE);
        count = 0;
        if (!mover.helm.alone || 2 * step > CLEAR) {
            find(mover.x, mover.y, reach + frozen.largest);
        }
        mover.helm.alone = false;
        int kept = 0;
        for (int k = 0; k < count; k++) {
            double dx = get(k, CrowdState.X) - mover.x;
            double dy = get(k, CrowdState.Y) - mover.y;
            double near = reach + get(k, CrowdState.REACH);
            slots[kept] = slots[k];
            kept += Plane.under(dx * dx + dy * dy, near * near) & Integer.signum(slots[k] ^ self);
        }
        count = kept;
        gatherWalls(
                mover, mover.reach + step + (mover.vehicle || mover.hitch != null ? WALL_SIGHT / 2 : Contacts.SKIN));
    }

    private void find(double x, double y, double radius) {
        if (slots.length <= frozen.size()) {
            slots = new int[2 * frozen.size()];
        }
        count = frozen.cells.slotsNear(x, y, radius, slots);
    }

    /** Walls are looked up only if one may be within a distance, or may hide one of the bodies. Those are dropped. */
    private void gatherWalls(Mover mover, double distance) {
        double square = 0;
        for (int k = 0; k < count; k++) {
            double dx = get(k, CrowdState.X) - mover.x;
            double dy = get(k, CrowdState.Y) - mover.y;
            square += Plane.positive(dx * dx + dy * dy - square);
        }
        wallCount = 0;
        if (mover.clearance < distance || mover.clearance * mover.clearance < square) {
            findWalls(mover, Math.sqrt(square));
        }
    }

    private void findWalls(Mover mover, double farthestBody) {
        int[] near = walls.near(mover.x, mover.y);

        if (wall.length < near.length) {
            wall = new int[2 * near.length];
            wallX = new double[wall.length];
            wallY = new double[wall.length];
            wallDistance = new double[wall.length];
        }
        Door exit = mover.exit != null && isInDoorway(mover, mover.exit) ? mover.exit : null;
        double sight = mover.reach + WALL_SIGHT;
        double within = Plane.clamp(farthestBody + WALL_HEED, Walls.REACH - 0.5, 3);
        double least = Walls.REACH * Walls.REACH < within * within ? Walls.REACH * Walls.REACH : within * within;
        for (int k = 0, end = walls.countWithin(mover.x, mover.y, within); k < end; k++) {
            int index = near[k];
            Segment line = walls.get(index);
            // What lies on or beyond the open door's line is no obstacle, except for the jambs.
            if (exit != null && isBeyond(line, exit, walls.isDoor(index) ? 1e-6 : -0.01)) {
                continue;
            }
            double share = line.nearestShare(mover.x, mover.y);
            double toX = line.ax() + (line.bx() - line.ax()) * share - mover.x;
            double toY = line.ay() + (line.by() - line.ay()) * share - mover.y;
            double square = toX * toX + toY * toY;
            least = square < least ? square : least;
            if (square < farthestBody * farthestBody && walls.divides(index)) {
                dropHidden(mover, line);
            }
            if (square < sight * sight) {
                wall[wallCount] = index;
                wallX[wallCount] = toX;
                wallY[wallCount] = toY;
                wallDistance[wallCount++] = Math.sqrt(square) + 1e-12;
            }
        }
        // A door that was left out counts again as soon as it is no longer the way out.
        mover.clearance = exit == null ? Math.sqrt(least) : 0;
    }

    private void dropHidden(Mover mover, Segment line) {
        double side = line.side(mover.x, mover.y);
        int kept = 0;
        for (int k = 0; k < count; k++) {
            double x = get(k, CrowdState.X);
            double y = get(k, CrowdState.Y);
            slots[kept] = slots[k];
            // One who is close may still be touched round the wall's end.
            boolean hidden = side * line.side(x, y) < 0
                    && line.crosses(new Segment(mover.x, mover.y, x, y))
                    && (Plane.length(x - mover.x, y - mover.y) > 1.5 || !mayTouch(mover, k, line));
            kept += hidden ? 0 : 1;
        }
        count = kept;
    }

    private boolean mayTouch(Mover mover, int k, Segment line) {
        return (mover.vehicle || body(k).vehicle) && !line.crosses(mover.axis().linkTo(axis(k)));
    }

    private static boolean isInDoorway(Mover mover, Door door) {
        double share = door.line().nearestShare(mover.x, mover.y);
        return mover.ticksOutside > 0 || (share > 0 && share < 1 && Math.abs(door.depth(mover.x, mover.y)) < DOORWAY);
    }

    private static boolean isBeyond(Segment line, Door door, double depth) {
        return door.depth(line.ax(), line.ay()) < depth && door.depth(line.bx(), line.by()) < depth;
    }
}
