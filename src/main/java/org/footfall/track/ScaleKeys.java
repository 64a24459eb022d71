package org.footfall.track;

import static org.footfall.io.Values.number;

import org.footfall.io.Key;
import org.footfall.io.Section;
import org.footfall.io.Setting;

/** The keys by which a scenario or a study states a {@link Scale}. */
public final class ScaleKeys {
    private static final Section KEYS = Section.of("Scale", "What a file of tracks does not say itself.");
    public static final Key<Double> FRAME_RATE = KEYS.optional(
            "frame_rate",
            number(Scale.FRAME_RATE, "frames a second"),
            "The rate of a [track file](run-folder.md#files-that-footfall-reads) that counts in frames and does "
                    + "not state its rate.");
    public static final Key<Double> UNIT = KEYS.optional(
            "unit",
            number(Scale.UNIT, "m"),
            "The length of one unit, for a track file that is not in metres and does not state its unit.");

    private ScaleKeys() {}

    public static Scale read(Setting owner) {
        return new Scale(owner.find(FRAME_RATE), owner.find(UNIT));
    }
}
