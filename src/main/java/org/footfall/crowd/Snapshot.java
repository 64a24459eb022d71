package org.footfall.crowd;

import java.util.List;
import org.footfall.math.CellList;
import org.footfall.site.Walls;

/** Everybody's state at the start of a step, frozen in primitive arrays, so that the order of moving does not matter. */
final class Snapshot {
    final CellList cells = new CellList(1);
    Mover[] movers = new Mover[0];
    double[] x = new double[0];
    double[] y = new double[0];
    double[] vx = new double[0];
    double[] vy = new double[0];
    double[] radius = new double[0];
    double[] halfAxis = new double[0];
    int[] party = new int[0];

    /** Whether no wall is near. */
    boolean[] inTheOpen = new boolean[0];

    int size;

    private final Walls walls;

    Snapshot(Walls walls) {
        this.walls = walls;
        freeze(List.of());
    }

    void freeze(List<Mover> present) {
        size = present.size();
        if (x.length < size) {
            int room = 2 * size;
            x = new double[room];
            y = new double[room];
            vx = new double[room];
            vy = new double[room];
            radius = new double[room];
            halfAxis = new double[room];
            party = new int[room];
            inTheOpen = new boolean[room];
        }
        movers = present.toArray(movers);
        for (int i = 0; i < size; i++) {
            Mover mover = movers[i];
            x[i] = mover.x;
            y[i] = mover.y;
            vx[i] = mover.vx;
            vy[i] = mover.vy;
            radius[i] = mover.radius;
            halfAxis[i] = mover.halfAxis;
            party[i] = mover.party;
            inTheOpen[i] = walls.near(mover.x, mover.y).length == 0;
        }
        cells.rebuild(x, y, size);
    }
}
