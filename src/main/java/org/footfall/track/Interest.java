package org.footfall.track;

import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What holds one body's interest at one tick.
 *
 * @param target an exhibit's or a door's id, {@code #} and a track's id, or {@link #NONE}
 */
public record Interest(
        long tick,
        int id,
        String target,
        double probability,
        @Nullable Primitive primitive) {
    public static final String NONE = "none";

    private static final Pattern TRACK = Pattern.compile("#-?\\d{1,9}");

    /** The target's id, if it is a track. */
    public OptionalInt track() {
        return target.startsWith("#") && TRACK.matcher(target).matches()
                ? OptionalInt.of(Integer.parseInt(target.substring(1)))
                : OptionalInt.empty();
    }

    public static String targetOf(int track) {
        return "#" + track;
    }
}
