package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.List;
import org.footfall.math.CellList;
import org.footfall.math.Plane;
import org.footfall.scan.Scan;
import org.footfall.site.Scanner;
import org.footfall.track.Ticks;
import org.jspecify.annotations.Nullable;

/** The foreground points of all scanners at one tick, on the floor's axes, in order of scan and beam. */
final class Cloud {
    /** Beams that land closer together than this say nothing new, and share a point. */
    private static final double GRAIN = 0.03;

    /** A surface is followed over this many points, since some beams pass through a frame or get lost. */
    private static final int POINTS_BACK = 4;

    private static final double TOUCHING = 0.07;
    private static final double FLICKER = 0.25;

    /** The likelihood of a point that no body gave. */
    private static final double CLUTTER = 0.08;

    private static final double DOUBTFUL_CLUTTER = 0.6;

    /** Where one beam, or a few neighbouring ones, met something. */
    static final class Echo {
        final Scan scan;
        final int beam;
        final double x;
        final double y;

        /** The unit direction of the beam. */
        final double beamX;

        final double beamY;

        /** Seconds after the tick. */
        final double delay;

        /** How far it is from a known surface along its beam; infinite against open space. */
        final float clearance;

        int beams = 1;

        /** Whether it is from another scan than the one nearest to the tick. */
        boolean glimpse;

        /** The unbroken surface that it is on, as its scan saw it. */
        List<Echo> run = List.of();

        /** Whether its scanner sees legs, and not trunks. */
        boolean low;

        /** Whether its scanner moves. */
        boolean moving;

        /** Whether somebody stands beside it. */
        boolean accompanied;

        /** Its likelihood if no body gave it. */
        double clutter;

        /** The sum of its likelihoods under clutter and under every body. */
        double likelihood;

        @Nullable
        Target owner;

        Echo(Scanner scanner, Scan scan, int beam, float clearance, long tick) {
            this.scan = scan;
            this.beam = beam;
            this.clearance = clearance;
            double direction = scanner.direction(scan.angle(beam));
            beamX = Plane.cos(direction);
            beamY = Plane.sin(direction);
            x = scanner.at().x() + scan.ranges()[beam] * beamX;
            y = scanner.at().y() + scan.ranges()[beam] * beamY;
            delay = scan.timeOf(beam) - Ticks.seconds(tick);
        }

        /** One beam on its own is often a mixed pixel. */
        boolean isLone() {
            return beams == 1 && run.size() == 1;
        }

        /** Whether it may well be a mixed pixel, or the flicker of a surface. */
        boolean isDoubtful() {
            return isLone() || clearance < FLICKER;
        }

        /** Whether it hides something that was seen before. */
        boolean isOccluding() {
            return !glimpse && clearance >= FLICKER && clearance < Float.POSITIVE_INFINITY;
        }

        /** The distance between neighbouring beams here. */
        double spacing() {
            return Math.abs(scan.step()) * scan.ranges()[beam];
        }

        double distance(Echo other) {
            return Plane.length(x - other.x, y - other.y);
        }
    }

    final List<Echo> echoes = new ArrayList<>();
    final List<List<Echo>> runs = new ArrayList<>();

    private final CellList cells = new CellList(0.6);
    private long tick;

    /** Whether any point is from a scanner that sees legs. */
    boolean hasLegs;

    void clear(long newTick) {
        tick = newTick;
        // A claim may hold on to an old point, which must not hold on to the past in turn.
        echoes.forEach(echo -> echo.owner = null);
        runs.forEach(List::clear);
        echoes.clear();
        runs.clear();
    }

    @SuppressWarnings("ReferenceEquality")
    void add(Scanner scanner, Scan scan, int beam, float clearance) {
        Echo last = echoes.isEmpty() ? null : echoes.get(echoes.size() - 1);
        if (last != null
                && last.scan == scan
                && last.beam + last.beams == beam
                && Plane.length(last.beams * last.spacing(), scan.ranges()[beam] - scan.ranges()[last.beam]) < GRAIN) {
            last.beams++;
            return;
        }
        Echo echo = new Echo(scanner, scan, beam, clearance, tick);
        for (int k = echoes.size() - 1; k >= Math.max(0, echoes.size() - POINTS_BACK) && echo.run.isEmpty(); k--) {
            Echo earlier = echoes.get(k);
            int skipped = Math.min(3, beam - earlier.beam - earlier.beams + 1);
            if (earlier.scan == scan && echo.distance(earlier) < TOUCHING + (skipped + 0.5) * echo.spacing()) {
                echo.run = earlier.run;
            }
        }
        if (echo.run.isEmpty()) {
            echo.run = new ArrayList<>();
            runs.add(echo.run);
        }
        echo.run.add(echo);
        echoes.add(echo);
    }

    /** Makes the points ready for {@link #near} and for claims. */
    void index() {
        hasLegs = false;
        for (Echo echo : echoes) {
            hasLegs |= echo.low;
            echo.clutter = echo.isDoubtful() ? DOUBTFUL_CLUTTER : CLUTTER;
            echo.likelihood = echo.clutter;
        }
        cells.rebuild(echoes, echo -> echo.x, echo -> echo.y);
    }

    /** Counts the points within a radius. Until the next query, {@link #found} gives them. */
    int near(double x, double y, double radius) {
        return cells.near(x, y, radius);
    }

    Echo found(int k) {
        return echoes.get(cells.found(k));
    }
}
