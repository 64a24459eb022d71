package org.footfall.simulation.walking;

import java.util.ArrayList;
import java.util.List;
import org.footfall.math.CellList;
import org.footfall.math.Plane;
import org.footfall.math.Segment;

/**
 * What bodies can tell of each other at the start of a step, frozen so that the order of planning does not matter. It
 * is one array with a row for each body, sorted by cell, so that neighbours on the floor are neighbours in memory.
 */
final class CrowdState {
    static final int X = 0;
    static final int Y = 1;
    static final int VX = 2;
    static final int VY = 3;

    /** The direction in which it wants to go, or zero. */
    static final int ALONG_X = 4;

    static final int ALONG_Y = 5;
    static final int REACH = 6;
    static final int PARTY = 7;

    /** 1 for a vehicle or a pusher, and else 0. */
    static final int WHEELS = 8;

    /** From its centre to one end of its axis. A pusher's is the arm to the vehicle, since that is no place for others. */
    static final int AXIS_X = 9;

    static final int AXIS_Y = 10;
    static final int ROW = 11;

    final CellList cells = new CellList(Surroundings.SIGHT);
    double[] rows = new double[0];

    /** The reach of the largest body that there has been. */
    double largest;

    private double[] noted = new double[0];
    private double[] x = new double[0];
    private double[] y = new double[0];
    private Mover[] movers = new Mover[0];
    private int size;

    CrowdState() {
        sort();
    }

    int size() {
        return size;
    }

    /** Notes all of a list that has changed. */
    void noteAll(List<Mover> bodies) {
        size = bodies.size();
        if (x.length < size) {
            x = new double[size + size / 4];
            y = new double[x.length];
            movers = new Mover[x.length];
            noted = new double[ROW * x.length];
            rows = new double[ROW * x.length];
        }
        for (int index = 0; index < size; index++) {
            movers[index] = bodies.get(index);
            note(index, movers[index]);
        }
    }

    /** Notes the body that has an index in the list. Others see that after the next {@link #sort}. */
    void note(int index, Mover mover) {
        x[index] = mover.x;
        y[index] = mover.y;
        int row = ROW * index;
        int wants = Plane.under(0, mover.helm.wanted);
        noted[row + X] = mover.x;
        noted[row + Y] = mover.y;
        noted[row + VX] = mover.vx;
        noted[row + VY] = mover.vy;
        noted[row + ALONG_X] = wants * mover.helm.alongX;
        noted[row + ALONG_Y] = wants * mover.helm.alongY;
        noted[row + REACH] = mover.reach;
        noted[row + PARTY] = mover.party;
        noted[row + WHEELS] = mover.vehicle || mover.hitch != null ? 1 : 0;
        Segment arm = mover.vehicle || mover.hitch == null ? null : mover.hitch.arm();
        noted[row + AXIS_X] = arm == null ? mover.axisX() : arm.ax() - mover.x;
        noted[row + AXIS_Y] = arm == null ? mover.axisY() : arm.ay() - mover.y;
    }

    void sort() {
        cells.rebuild(x, y, size);
        for (int index = 0; index < size; index++) {
            System.arraycopy(noted, ROW * index, rows, ROW * cells.slot(index), ROW);
        }
    }

    Mover inSlot(int slot) {
        return movers[cells.point(slot)];
    }

    /** The bodies whose centres were within a distance of a place. Not for several threads. */
    List<Mover> near(double atX, double atY, double distance) {
        int count = cells.near(atX, atY, distance);
        List<Mover> near = new ArrayList<>(count);
        for (int k = 0; k < count; k++) {
            near.add(movers[cells.found(k)]);
        }
        return near;
    }
}
