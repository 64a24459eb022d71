package org.footfall.io;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The units that a file of tracks may name. */
public final class Units {
    static final String FRAME = "frame";

    /** How many make a second. A frame's length is not known from its name. */
    public static final Map<String, Double> OF_TIME =
            Map.of("s", 1.0, "sec", 1.0, "seconds", 1.0, "ms", 1000.0, FRAME, Double.NaN, "frames", Double.NaN);

    /** In metres. */
    public static final Map<String, Double> OF_LENGTH = lengths();

    private Units() {}

    private static Map<String, Double> lengths() {
        Map<String, Double> lengths =
                new HashMap<>(Map.of("m", 1.0, "cm", 0.01, "mm", 0.001, "ft", 0.3048, "foot", 0.3048, "feet", 0.3048));
        for (String metre : List.of("metre", "metres", "meter", "meters")) {
            lengths.putAll(Map.of(metre, 1.0, "centi" + metre, 0.01, "milli" + metre, 0.001));
        }
        return Map.copyOf(lengths);
    }
}
