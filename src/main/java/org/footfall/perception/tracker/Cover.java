package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.List;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.track.Ticks;

/**
 * How a body sits in the shadows that the scanners see.
 *
 * @param exposed the largest share of its breadth through which one scanner's beams passed
 * @param certainty less than 1 if those beams may just as well have been lost
 */
record Cover(List<Edge> edges, double exposed, double certainty) {
    static final Cover NONE = new Cover(List.of(), 0, 0);

    /** Legs are thin and often dark, and give no echo in many scans. */
    private static final double CERTAINTY_WITHOUT_ECHO = 0.3;

    /** A beam has passed a body when it ends this far beyond its middle. */
    private static final double BEYOND = 0.15;

    /** Narrower gaps are lost beams, or the holes in a frame. */
    private static final double GAP_IN_A_PERSON = 0.04;

    private static final double GAP_IN_A_FRAME = 0.09;
    private static final double GAP_UNDER_A_FRAME = 0.14;
    private static final double GAP_BETWEEN_LEGS = 0.7;

    /** Even a frame stops this share of the beams, when there are enough of them to tell. */
    private static final double THINNEST_FRAME = 0.3;

    private static final int LEAST_BEAMS = 8;
    private static final double EDGE_ERROR = 0.05;

    /** A shadow to hide in is looked for this far to either side. */
    private static final double MARGIN = 0.25;

    /** A line along a beam, which a body does not cross. The normal points away from the body. */
    record Edge(double nx, double ny, double offset) {
        void addTo(Equations equations, Outline outline) {
            double gap = offset - nx * outline.x() - ny * outline.y() - outline.support(nx, ny);
            if (gap < 0) {
                Point tip = outline.tip(nx, ny);
                double[] jacobian =
                        Equations.jacobianOfGap(outline, tip.x(), tip.y(), nx, ny, 0, new double[Belief.SIZE]);
                equations.add(gap, jacobian, 1 / (EDGE_ERROR * EDGE_ERROR));
            }
        }
    }

    static Cover of(Belief belief, Shadows shadows) {
        List<Edge> edges = new ArrayList<>();
        double exposed = 0;
        double certainty = 0;
        for (PosedScan view : shadows.views()) {
            double share = fit(belief, view, shadows.tick(), edges);
            if (share > exposed || (share == exposed && share > 0 && certainty < 1)) {
                int beam = view.low ? view.beamToward(belief.x(), belief.y()) : -1;
                exposed = share;
                certainty = beam < 0 || view.scan.isValid(beam) ? 1 : CERTAINTY_WITHOUT_ECHO;
            }
        }
        return new Cover(edges, exposed, certainty);
    }

    /** Finds the shadow that holds most of the body, adds its edges, and gives the share of the body in no shadow. */
    private static double fit(Belief belief, PosedScan view, long tick, List<Edge> edges) {
        Outline outline = belief.outline();
        double toX = outline.x() - view.x;
        double toY = outline.y() - view.y;
        double range = Plane.length(toX, toY);
        if (range < outline.reach() + MARGIN || range > view.scan.maxRange()) {
            return 0;
        }
        double perRange = 1 / range;
        double alongX = toX * perRange;
        double alongY = toY * perRange;
        double acrossX = -alongY * Math.signum(view.beamsPerRadian);
        double acrossY = alongX * Math.signum(view.beamsPerRadian);
        double pitch = range * Math.abs(view.scan.step());
        double perMetre = perRange * Math.abs(view.beamsPerRadian);
        double middle = view.beamAlong(toX, toY);
        double delay = view.scan.timeOf((int) middle) - Ticks.seconds(tick);
        middle += delay * (belief.vx() * acrossX + belief.vy() * acrossY) * perMetre;
        double depth = range + delay * (belief.vx() * alongX + belief.vy() * alongY) + BEYOND + belief.rmsError();
        double half = outline.support(acrossX, acrossY);
        Point tip = outline.tip(acrossX, acrossY);
        double slant = (tip.x() * alongX + tip.y() * alongY) / half;
        boolean vehicle = belief.form.isVehicle();
        boolean legs = view.low && !vehicle;
        double leastGap =
                legs ? GAP_BETWEEN_LEGS : !vehicle ? GAP_IN_A_PERSON : view.low ? GAP_UNDER_A_FRAME : GAP_IN_A_FRAME;
        int leastBeams = Math.max(vehicle ? 5 : 2, (int) (leastGap * perMetre));

        int first = (int) Math.floor(middle - (half + MARGIN) * perMetre);
        int last = (int) Math.ceil(middle + (half + MARGIN) * perMetre);
        double covered = 0;
        int stopped = 0;
        double most = -MARGIN;
        double from = 0;
        double to = 0;
        int start = first - 1;
        int end = start;
        for (int beam = first; beam <= last + leastBeams + 1; beam++) {
            double aside = Plane.clamp((beam - middle) * pitch, -half, half);
            if (beam <= last && !view.passes(beam, depth + slant * aside)) {
                start = start < first ? beam : start;
                end = beam;
                stopped += Math.abs(aside) < half ? 1 : 0;
            } else if (start >= first && beam - end >= leastBeams) {
                double low = (start - 1 - middle) * pitch;
                double high = (end + 1 - middle) * pitch;
                double overlap = Math.min(high, half) - Math.max(low, -half);
                covered += Math.max(0, overlap);
                if (overlap > most && high - low > half) {
                    most = overlap;
                    from = low;
                    to = high;
                }
                start = first - 1;
            }
        }
        if (vehicle && half > LEAST_BEAMS * pitch && stopped * pitch < 2 * half * THINNEST_FRAME) {
            return 1;
        }
        if (legs) {
            return most > -MARGIN || covered > 0 ? 0 : 1;
        }
        if (most > -MARGIN) {
            double centre = acrossX * outline.x() + acrossY * outline.y();
            edges.add(new Edge(acrossX, acrossY, centre + to));
            edges.add(new Edge(-acrossX, -acrossY, -centre - from));
        }
        return 1 - covered / (2 * half);
    }
}
