package org.footfall.perception.tracker;

import java.util.List;
import org.footfall.math.Point;
import org.footfall.scan.Scan;

/** What one scanner would see if nobody were in the way. */
interface Background {
    /** A nearer echo comes from the scanner's own window or mount. */
    float NEAREST = 0.2f;

    /** Learns from a scan, and adds its foreground to a cloud. */
    void subtract(PosedScan view, long tick, Cloud foreground);

    /** Adds the foreground that another scan of the same tick has, and the first lacks. Nothing is learned from it. */
    default void glimpse(PosedScan view, Scan other, Cloud foreground) {}

    /** Notes a foreground beam. One that stays is learned, unless it is {@code spared} as somebody who may be standing. */
    void note(Scan scan, int beam, long tick, boolean spared);

    /** Learns a foreground beam at once. */
    default void absorb(Scan scan, int beam) {}

    /** After an outage nobody knows what stayed all the while. */
    void interrupt();

    /** Whether the scanner sees a place when nobody is in the way. */
    boolean reaches(PosedScan view, double x, double y);

    /** Whether a surface that has stood for a while lies within a distance of a place. */
    default boolean isNear(PosedScan view, double x, double y, double distance, long tick) {
        return false;
    }

    /** The middles of the things in it that have the size of people. */
    default List<Point> possibleBodies() {
        return List.of();
    }

    /** Scans of its surfaces, to match others against. */
    List<PosedScan> references(PosedScan view);

    /** Whether a beam ended on something in the room. */
    static boolean isEcho(Scan scan, int beam) {
        return scan.isValid(beam) && scan.ranges()[beam] >= NEAREST && !isMixedPixel(scan, beam);
    }

    /** A range that lies well between those of its two neighbours is a blend of them. */
    static boolean isMixedPixel(Scan scan, int beam) {
        float[] ranges = scan.ranges();
        if (beam == 0 || beam == ranges.length - 1) {
            return false;
        }
        float rise = ranges[beam] - ranges[beam - 1];
        float next = ranges[beam + 1] - ranges[beam];
        return rise * next > 0
                && Math.min(Math.abs(rise), Math.abs(next)) > 0.04
                && Math.abs(rise + next) > 0.3
                && scan.isValid(beam - 1)
                && scan.isValid(beam + 1);
    }
}
