package org.footfall.site;

import org.footfall.io.Bounds;
import org.footfall.io.Setting;
import org.footfall.io.Text;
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
    public double firstAngle() {
        return -step * (beams - 1) / 2;
    }

    /** Seconds from one beam to the next: the mirror makes one turn for each scan. */
    public double beamInterval() {
        return step / Plane.TURN / rate;
    }

    static ScannerModel read(Setting model) {
        model.checkFormat(1);
        model.allowKeys("format", "name", "source", "beams", "step", "rate", "min_range", "max_range", "noise");

        int beams = model.get("beams").integer(new Bounds(2, Scan.MOST_BEAMS));
        double step = model.get("step").number(new Bounds(0.001, 10));
        if ((beams - 1) * step > 360) {
            throw model.get("beams").error(beams + " beams of " + Text.number(step) + " degrees span more than a turn");
        }
        double minRange = model.get("min_range").number(new Bounds(0, 10), 0.1);
        return new ScannerModel(
                model.get("name").text("scanner"),
                beams,
                Math.toRadians(step),
                model.get("rate").number(new Bounds(1, 200)),
                minRange,
                model.get("max_range").number(new Bounds(minRange, Scan.FARTHEST)),
                Noise.read(model.get("noise")));
    }
}
