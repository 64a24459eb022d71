package org.footfall.site;

import static org.footfall.io.Values.number;
import static org.footfall.io.Values.whole;

import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.io.Values;
import org.footfall.math.Plane;
import org.footfall.scan.Scan;

/**
 * What a type of scanner measures, and how well.
 *
 * @param step radians between beams, which are spread evenly about straight ahead
 * @param rate scans a second
 */
public record ScannerModel(
        String name, int beams, double step, double rate, double minRange, double maxRange, Noise noise) {
    public static final Section KEYS = Section.ofFile(
            "Scanner model",
            "What a type of scanner measures, and how well. The built-in models are such files, in "
                    + "`sensors/models/`.");
    private static final Key<String> NAME = KEYS.optional("name", Values.TEXT, "scanner", "The name of the type.");

    static {
        KEYS.optional("source", Values.TEXT, "A note on where the figures come from, and which of them are assumed.");
    }

    private static final Key<Integer> BEAMS = KEYS.needed(
            "beams",
            whole(2, Scan.MOST_BEAMS),
            "The number of beams in a scan. They spread evenly about the heading, over at most one turn.");
    private static final Key<Double> STEP =
            KEYS.needed("step", number(0.001, 10, "degrees"), "The angle between neighbouring beams.");
    private static final Key<Double> RATE =
            KEYS.needed("rate", number(1, 200, "scans a second"), "How often it scans.");
    private static final Key<Double> MIN_RANGE = KEYS.optional(
            "min_range", number(0, 10, "m"), 0.1, "A beam returns nothing from a surface that is nearer than this.");
    private static final Key<Double> MAX_RANGE = KEYS.needed(
            "max_range",
            number(0, Scan.FARTHEST, "m"),
            "A beam returns nothing from a surface that is farther than this. It must not be below `min_range`.");
    private static final Key<Setting> NOISE = KEYS.optional("noise", Noise.KEYS, "How its measurements err.");

    public double firstAngle() {
        return -step * (beams - 1) / 2;
    }

    /** Seconds from one beam to the next: the mirror makes one turn for each scan. */
    public double beamInterval() {
        return step / Plane.TURN / rate;
    }

    static ScannerModel read(Setting model) {
        model.checkFormat(1);
        KEYS.read(model);

        int beams = model.read(BEAMS);
        double step = model.read(STEP);
        if ((beams - 1) * step > 360) {
            throw model.get(BEAMS).error(beams + " beams of " + Text.number(step) + " degrees span more than a turn");
        }
        double minRange = model.read(MIN_RANGE);
        return new ScannerModel(
                model.read(NAME),
                beams,
                Math.toRadians(step),
                model.read(RATE),
                minRange,
                model.read(MAX_RANGE.withType(number(minRange, Scan.FARTHEST))),
                Noise.read(model.get(NOISE)));
    }
}
