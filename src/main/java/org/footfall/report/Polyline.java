package org.footfall.report;

import com.carrotsearch.hppc.IntArrayList;

/**
 * Simplifies a path in time as it comes, by the swinging door algorithm: a corner is set only where no straight walk at
 * a steady speed passes within a tolerance of every sample since the last corner, along x and along y.
 */
final class Polyline {
    /** Ticks, x and y of each corner, as differences from the one before. The first is counted from zero. */
    private final IntArrayList steps = new IntArrayList();

    private final Axis x = new Axis();
    private final Axis y = new Axis();
    private int cornerTick;
    private int lastTick;

    /** One coordinate, and the speeds from the last corner that suit all samples since. */
    private static final class Axis {
        int corner;
        int last;
        double least = Double.NEGATIVE_INFINITY;
        double most = Double.POSITIVE_INFINITY;

        boolean admits(int value, double ticks) {
            double speed = (value - corner) / ticks;
            return speed >= least && speed <= most;
        }

        void add(int value, double ticks, double tolerance) {
            least = Math.max(least, (value - corner - tolerance) / ticks);
            most = Math.min(most, (value - corner + tolerance) / ticks);
            last = value;
        }

        int turn() {
            int step = last - corner;
            corner = last;
            least = Double.NEGATIVE_INFINITY;
            most = Double.POSITIVE_INFINITY;
            return step;
        }
    }

    /** Starts at tick 0. */
    Polyline(int firstX, int firstY) {
        x.last = firstX;
        y.last = firstY;
        turn();
    }

    /** Says whether this set a corner. */
    boolean add(int tick, int atX, int atY, int tolerance) {
        boolean turns = !x.admits(atX, tick - cornerTick) || !y.admits(atY, tick - cornerTick);
        if (turns) {
            turn();
        }
        x.add(atX, tick - cornerTick, tolerance);
        y.add(atY, tick - cornerTick, tolerance);
        lastTick = tick;
        return turns;
    }

    private void turn() {
        steps.add(lastTick - cornerTick, x.turn(), y.turn());
        cornerTick = lastTick;
    }

    /** Those between the first sample and the last. */
    int innerCorners() {
        return steps.size() / 3 - 1;
    }

    int lastTick() {
        return lastTick;
    }

    /** Sets a corner at the last sample, and gives them all. */
    int[] steps() {
        if (lastTick > cornerTick) {
            turn();
        }
        return steps.toArray();
    }

    /** Some {@link #steps}, simplified further. */
    static Polyline of(int[] steps, int tolerance) {
        Polyline line = new Polyline(steps[1], steps[2]);
        for (int k = 3; k < steps.length; k += 3) {
            line.add(line.lastTick + steps[k], line.x.last + steps[k + 1], line.y.last + steps[k + 2], tolerance);
        }
        return line;
    }
}
