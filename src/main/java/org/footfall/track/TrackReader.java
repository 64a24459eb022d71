package org.footfall.track;

import com.carrotsearch.hppc.IntArrayList;
import java.nio.file.Path;
import java.util.Arrays;
import org.footfall.io.Bounds;
import org.footfall.io.InputException;
import org.footfall.io.Text;

/** Gathers the rows of a track file, and refuses one that cannot be in metres and seconds. */
final class TrackReader {
    /** The bound admits map projections. */
    static final Bounds COORDINATE = new Bounds(-1e7, 1e7);

    /** No recording has this many frames, so a later time is Unix time. */
    private static final double MOST_FRAMES = 1e9;

    /** After this many rows, a long file is judged by its start. */
    static final int FIRST_LOOK = 50_000;

    final Samples samples = new Samples();

    /** Whether nothing but the column's name says that its times are seconds. */
    boolean timeIsUnstated;

    private final Path file;
    private final Plausibility plausibility;
    private final IntArrayList lines = new IntArrayList();

    TrackReader(Path file) {
        this.file = file;
        plausibility = new Plausibility(file);
    }

    void add(int line, double seconds, double id, double x, double y, Kind kind) {
        if (id != (int) id || !Ticks.TIME.holds(seconds) || !COORDINATE.holds(x) || !COORDINATE.holds(y)) {
            throw new InputException(
                    file + ":" + line,
                    id != (int) id
                            ? "the id " + Text.number(id) + " is not a whole number of up to nine digits"
                            : "the time or the place is out of range");
        }
        plausibility.checkPlace(line, x, y);
        samples.add(seconds, (int) id, x, y, kind);
        lines.add(line);
        if (lines.size() == FIRST_LOOK) {
            checkTheStart();
        }
    }

    /** The start of a shuffled file lacks samples, so its steps say nothing. */
    private void checkTheStart() {
        int[] order = samples.order();
        Steps steps = new Steps(samples, order, (row, other) -> {});
        if (steps.areInOrder()) {
            plausibility.checkMotion(steps, false);
        }
        plausibility.checkCrowd(new TrackTable(samples, order, 0));
    }

    /** Steps of up to {@code longestStep} seconds are joined even where they are long for this file. */
    TrackTable table(double longestStep) {
        int[] order = samples.order();
        Steps steps = new Steps(samples, order, this::refuseClash);
        boolean mayBeFrames = timeIsUnstated
                && !steps.isEmpty()
                && Arrays.stream(samples.time.buffer, 0, order.length)
                        .allMatch(time -> time == Math.rint(time) && time < MOST_FRAMES);
        plausibility.checkMotion(steps, mayBeFrames);
        if (mayBeFrames) {
            samples.notices.add(
                    "the times are whole numbers, and were taken as seconds since people then walk at a usual speed; if they are frames, give --frame-rate");
        }
        TrackTable table = new TrackTable(
                samples, order, Math.max(longestStep, 1.5 * Math.max(steps.usualInterval(), Ticks.SECONDS)));
        plausibility.checkSpread(table);
        plausibility.checkCrowd(table);
        return table;
    }

    private void refuseClash(int row, int other) {
        throw new InputException(
                file + ":" + lines.get(other),
                "track " + samples.ids.describe(samples.id.get(other))
                        + " is in another place at the same time, on line " + lines.get(row));
    }
}
