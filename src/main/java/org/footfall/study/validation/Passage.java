package org.footfall.study.validation;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.footfall.math.Segment;
import org.footfall.site.Door;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;
import org.footfall.truth.CrowdFigures;

/** Measures of getting through and out. */
final class Passage {
    /** Flow is taken while the middle 60% pass, as in the Jülich measurements. */
    private static final double TAIL = 0.2;

    /** A body's last row lies within a step of the door that it leaves by. */
    private static final double LAST_STEP = 0.35;

    private Passage() {}

    /** When the last body left; NaN if somebody never did. */
    static double clearingTime(ObservedRun seen) {
        return leftBehind(seen) == 0 ? Ticks.seconds(lastTick(seen.tracks()) + 1) : Double.NaN;
    }

    /** Bodies that never left, and parties that never got in. */
    static int leftBehind(ObservedRun seen) {
        CrowdFigures figures = seen.figures();
        return figures == null ? 0 : figures.bodies() - figures.left() + figures.waitingParties();
    }

    /** Tracks a second that end in a stretch of time. Those that reach the last tick were cut off, and do not count. */
    static double outflow(TrackTable tracks, double from, double until) {
        long start = Ticks.nearest(from);
        long end = Math.min(Ticks.nearest(until), lastTick(tracks));
        long leavers = tracks.spans().values().stream()
                .mapToLong(span -> tracks.tick(span.to() - 1))
                .filter(tick -> tick >= start && tick < end)
                .count();
        return end > start ? leavers / Ticks.seconds(end - start) : Double.NaN;
    }

    private static long lastTick(TrackTable tracks) {
        return Arrays.stream(tracks.ticks()).max().orElse(0);
    }

    /** People a second who cross a line, or leave the floor on it. */
    static double flow(TrackTable tracks, Segment line) {
        long[] crossings = tracks.spans().values().stream()
                .flatMapToLong(span -> IntStream.range(span.from() + 1, span.to())
                        .filter(row -> (row == span.to() - 1 && endsAt(tracks, span, line))
                                || line.crosses(new Segment(tracks.position(row - 1), tracks.position(row))))
                        .limit(1)
                        .mapToLong(tracks::tick))
                .sorted()
                .toArray();
        int first = (int) (TAIL * crossings.length);
        int last = crossings.length - 1 - first;
        return last > first ? (last - first) / Ticks.seconds(crossings[last] - crossings[first]) : Double.NaN;
    }

    /** Of those who start in a zone, the share who leave by a door. */
    static double exitShare(TrackTable tracks, Zone start, Door door) {
        return tracks.spans().values().stream()
                .filter(span -> start.holds(tracks, span.from()))
                .mapToInt(span -> endsAt(tracks, span, door.line()) ? 1 : 0)
                .average()
                .orElse(Double.NaN);
    }

    private static boolean endsAt(TrackTable tracks, TrackTable.Span span, Segment line) {
        return line.distance(tracks.x(span.to() - 1), tracks.y(span.to() - 1)) < LAST_STEP;
    }
}
