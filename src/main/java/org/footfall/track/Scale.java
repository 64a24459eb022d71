package org.footfall.track;

import org.footfall.io.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about a file that counts in frames or in another unit than metres.
 *
 * @param frameRate frames a second
 * @param unit metres for each unit of length
 */
public record Scale(@Nullable Double frameRate, @Nullable Double unit) {
    public static final Scale UNSTATED = new Scale(null, null);
    public static final Bounds FRAME_RATE = new Bounds(0.2, 1000);
    public static final Bounds UNIT = new Bounds(0.001, 1);
}
