package org.footfall.simulation.crowd;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.footfall.math.CellList;
import org.footfall.math.Plane;
import org.footfall.site.Walls;

/** Everybody's state at the start of a step, frozen so that the order of planning does not matter. */
final class CrowdState {
    /** What others can tell of one mover. These are small and used again, so a crowd's fit in the processor's caches. */
    static final class Still {
        double x;
        double y;
        double radius;

        /** The free floor round a disc. Where two of these meet, no wall is between the two. A vehicle never has any. */
        double room;

        double vx;
        double vy;
        double wantX;
        double wantY;
        int party;
        boolean isVehicle;
        boolean isYielding;

        double wantedSpeed() {
            return Plane.length(wantX, wantY);
        }
    }

    final CellList cells = new CellList(Surroundings.SIGHT);
    Mover[] movers = new Mover[0];
    Still[] stills = new Still[0];
    int size;

    private final Walls walls;
    private double[] x = new double[0];
    private double[] y = new double[0];

    CrowdState(Walls walls) {
        this.walls = walls;
        place(List.of());
    }

    /** Notes who is where. */
    void place(List<Mover> present) {
        size = present.size();
        if (x.length < size) {
            x = new double[2 * size];
            y = new double[x.length];
            movers = new Mover[x.length];
            stills = Arrays.copyOf(stills, x.length);
        }
        for (int i = 0; i < size; i++) {
            Mover mover = present.get(i);
            if (movers[i] != mover) {
                movers[i] = mover;
                stills[i] = Objects.requireNonNullElseGet(stills[i], Still::new);
            }
            x[i] = mover.x;
            y[i] = mover.y;
        }
        cells.rebuild(x, y, size);
    }

    /** Notes the rest about one of them, once its wish is final. */
    void freeze(int i) {
        Mover mover = movers[i];
        Still still = stills[i];
        still.x = mover.x;
        still.y = mover.y;
        still.radius = mover.radius;
        still.room = mover.isVehicle() ? Double.NEGATIVE_INFINITY : walls.clearance(mover.x, mover.y);
        still.vx = mover.vx;
        still.vy = mover.vy;
        Mover pushed = mover.isPusher() ? mover.hitch : null;
        still.wantX = mover.wantX + (pushed == null ? 0 : pushed.vx);
        still.wantY = mover.wantY + (pushed == null ? 0 : pushed.vy);
        still.party = mover.party;
        still.isVehicle = mover.isVehicle();
        still.isYielding = mover.precedence.isYielding();
    }
}
