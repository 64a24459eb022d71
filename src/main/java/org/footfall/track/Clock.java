package org.footfall.track;

import org.footfall.io.Bounds;
import org.footfall.io.CsvReader;
import org.footfall.io.Units;
import org.jspecify.annotations.Nullable;

/**
 * Reads the column {@code time} of a CSV file as seconds.
 *
 * @param rate its units in a second; null if neither the user nor the header says, and they are taken to be seconds
 */
record Clock(CsvReader csv, int column, @Nullable Double rate) {
    /** Of frames, which may be milliseconds since 1970. */
    private static final Bounds COUNT = new Bounds(-1e13, 1e13);

    static Clock of(CsvReader csv, @Nullable Double frameRate) {
        Double rate = csv.unit("time", Units.OF_TIME, frameRate, "--frame-rate");
        return new Clock(csv, csv.column("time"), rate);
    }

    double seconds() {
        return rate == null || rate == 1 ? csv.time(column, Ticks.TIME) : csv.number(column, COUNT) / rate;
    }
}
