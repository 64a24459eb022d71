package org.footfall.track;

import java.nio.file.Path;
import org.footfall.io.Bounds;
import org.footfall.io.InputException;
import org.footfall.io.Text;
import org.locationtech.jts.geom.Envelope;

/** Refuses tracks that cannot be of people, in metres and seconds. */
final class Plausibility {
    private static final double MOST_INTERVAL = 5;
    private static final double MOST_MEDIAN_SPEED = 10;
    private static final double MOST_BRISK_SPEED = 40;

    /** The speed that one step in twenty passes, where whole-number times are seconds and not frames. */
    private static final Bounds BRISK_WALK = new Bounds(0.9, 3);

    private static final double LEAST_ACROSS = 0.05;
    private static final double MOST_ACROSS = 5000;
    private static final double MOST_DENSITY = 100;
    private static final int SMALL_CROWD = 1000;

    private final Path file;
    private final Envelope seen = new Envelope();

    Plausibility(Path file) {
        this.file = file;
    }

    void checkPlace(int line, double x, double y) {
        seen.expandToInclude(x, y);
        if (seen.maxExtent() > MOST_ACROSS) {
            throw new InputException(
                    file + ":" + line,
                    Text.format(
                            "with this row the tracks are %.0f m across, over the limit of %.0f m; x and y must be in metres (--unit 0.001 reads millimetres), with no stand-ins for missing values",
                            seen.maxExtent(), MOST_ACROSS));
        }
    }

    /** {@code mayBeFrames} says that the times are whole numbers of an unknown unit. */
    void checkMotion(Steps steps, boolean mayBeFrames) {
        double interval = steps.usualInterval();
        double typical = steps.speed(50);
        double brisk = steps.speed(95);
        if (typical > MOST_MEDIAN_SPEED || brisk > MOST_BRISK_SPEED) {
            throw error(
                    "the median speed is %.0f m/s, and one step in twenty is over %.0f m/s; x and y must be in metres, and time in seconds (--unit 0.001 reads millimetres)",
                    typical, brisk);
        }
        if (interval > MOST_INTERVAL || (brisk > 0 && mayBeFrames && !BRISK_WALK.holds(brisk))) {
            throw error(
                    "samples are %s apart, and the brisker people move at %s m/s; time must be in seconds, not frames or milliseconds, with a sample at least every %s s (give --frame-rate: 1000 for milliseconds, or 1 if they are seconds)",
                    Text.number(interval), Text.number(brisk), Text.number(MOST_INTERVAL));
        }
    }

    void checkSpread(Steps steps) {
        double across = seen.maxExtent();
        if (across > 0 && across < LEAST_ACROSS && steps.mostAtOnce() > 1) {
            throw error(
                    "all tracks lie within %s m of one another; x and y must be in metres, and not degrees",
                    Text.significant(across, 2));
        }
    }

    void checkCrowd(Steps steps) {
        int most = steps.mostAtOnce();
        if (most > SMALL_CROWD && most > MOST_DENSITY * (seen.getWidth() + 1) * (seen.getHeight() + 1)) {
            throw error(
                    "%d people at once are over the limit of %.0f to a square metre; are the columns right?",
                    most, MOST_DENSITY);
        }
    }

    private InputException error(String pattern, Object... values) {
        return new InputException(file, Text.format(pattern, values));
    }
}
