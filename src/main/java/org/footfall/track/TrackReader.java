package org.footfall.track;

import java.nio.file.Path;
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

    final SampleRows rows = new SampleRows();
    final Description description = new Description();

    /** Whether nothing but the column's name says that its times are seconds, and they all could count frames. */
    boolean mayBeFrames;

    private final Path file;
    private final Plausibility plausibility;
    private long count;

    TrackReader(Path file) {
        this.file = file;
        plausibility = new Plausibility(file);
    }

    void add(int line, double seconds, double id, double x, double y, Kind kind) {
        if (id != (int) id) {
            throw new InputException(
                    file + ":" + line, "the id " + Text.number(id) + " is not a whole number of up to nine digits");
        }
        add(line, new Sample(seconds, (int) id, x, y, kind, true), false);
    }

    /** {@code named} says that the id stands for a name. */
    void add(int line, Sample sample, boolean named) {
        if (!Ticks.TIME.holds(sample.time()) || !COORDINATE.holds(sample.x()) || !COORDINATE.holds(sample.y())) {
            throw new InputException(file + ":" + line, "the time or the place is out of range");
        }
        plausibility.checkPlace(line, sample.x(), sample.y());
        mayBeFrames = mayBeFrames && sample.time() == Math.rint(sample.time()) && sample.time() < MOST_FRAMES;
        rows.add(sample, named, line);
        if (++count == FIRST_LOOK) {
            checkTheStart();
        }
    }

    /** The start of a shuffled file lacks samples, so its steps say nothing. */
    private void checkTheStart() {
        Steps steps = new Steps(rows.read(), (id, line, other) -> {});
        if (steps.areInOrder()) {
            plausibility.checkMotion(steps, false);
        }
        plausibility.checkCrowd(steps);
    }

    /** Steps of up to {@code longestStep} seconds are joined even where they are long for this file. */
    TrackFile finish(double longestStep) {
        Steps steps = new Steps(rows.read(), this::refuseClash);
        mayBeFrames &= !steps.isEmpty();
        plausibility.checkMotion(steps, mayBeFrames);
        if (mayBeFrames) {
            description.notices.add(
                    "the times are whole numbers, and were taken as seconds since people then walk at a usual speed; if they are frames, give --frame-rate");
        }
        plausibility.checkSpread(steps);
        plausibility.checkCrowd(steps);
        return new TrackFile(rows, description, steps, longestStep);
    }

    private void refuseClash(int id, int line, int other) {
        throw new InputException(
                file + ":" + other,
                "track " + description.ids.describe(id) + " is in another place at the same time, on line " + line);
    }
}
