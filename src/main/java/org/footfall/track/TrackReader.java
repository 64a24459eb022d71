package org.footfall.track;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.footfall.io.Bounds;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.footfall.math.Plane;

/** Gathers the rows of a track file, and refuses one that cannot be in metres and seconds. */
final class TrackReader {
    /** The bound admits map projections. */
    static final Bounds COORDINATE = new Bounds(-1e7, 1e7);

    /** No recording has this many frames, so a later time is Unix time. */
    private static final double MOST_FRAMES = 1e9;

    final Samples samples = new Samples();

    /** Whether nothing but the column's name says that its times are seconds. */
    boolean timeIsUnstated;

    private final Path file;
    private final IntArrayList lines = new IntArrayList();
    private final DoubleArrayList gaps = new DoubleArrayList();
    private final DoubleArrayList speeds = new DoubleArrayList();

    TrackReader(Path file) {
        this.file = file;
    }

    void add(int line, double seconds, double id, double x, double y, Kind kind) {
        if (id != (int) id || !Ticks.TIME.holds(seconds) || !COORDINATE.holds(x) || !COORDINATE.holds(y)) {
            throw new InputException(
                    file + ":" + line,
                    id != (int) id
                            ? "the id " + Text.number(id) + " is not a whole number of up to nine digits"
                            : "the time or the place is out of range");
        }
        samples.add(seconds, (int) id, x, y, kind);
        lines.add(line);
    }

    /** Steps of up to {@code longestStep} seconds are joined even where they are long for this file. */
    TrackTable table(double longestStep) {
        int[] order = samples.order();
        for (int k = 1; k < order.length; k++) {
            if (samples.id.get(order[k - 1]) == samples.id.get(order[k])) {
                noteStep(order[k - 1], order[k]);
            }
        }
        double interval = quantile(gaps, 50, Ticks.SECONDS);
        boolean mayBeFrames = timeIsUnstated
                && !gaps.isEmpty()
                && Arrays.stream(samples.time.buffer, 0, order.length)
                        .allMatch(time -> time == Math.rint(time) && time < MOST_FRAMES);
        Plausibility plausibility = new Plausibility(file);
        plausibility.checkMotion(interval, quantile(speeds, 50, 0), quantile(speeds, 95, 0), mayBeFrames);
        if (mayBeFrames) {
            samples.notices.add(
                    "the times are whole numbers, and were taken as seconds since people then walk at a usual speed; if they are frames, give --frame-rate");
        }
        TrackTable table =
                new TrackTable(samples, order, Math.max(longestStep, 1.5 * Math.max(interval, Ticks.SECONDS)));
        plausibility.checkSpread(table);
        return table;
    }

    private void noteStep(int from, int to) {
        double gap = samples.time.get(to) - samples.time.get(from);
        double distance =
                Plane.length(samples.x.get(to) - samples.x.get(from), samples.y.get(to) - samples.y.get(from));
        if (gap > 0) {
            gaps.add(gap);
            speeds.add(distance / gap);
        } else if (distance > 0) {
            throw new InputException(
                    file + ":" + lines.get(to),
                    "track " + samples.ids.describe(samples.id.get(to))
                            + " is in another place at the same time, on line " + lines.get(from));
        }
    }

    private static double quantile(DoubleArrayList values, double percent, double fallback) {
        return values.isEmpty() ? fallback : new Percentile().evaluate(values.buffer, 0, values.size(), percent);
    }
}
