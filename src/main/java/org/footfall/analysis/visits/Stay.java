package org.footfall.analysis.visits;

import java.util.List;

/**
 * An unbroken time for which one visitor viewed one exhibit.
 *
 * @param tracks the ids of the visitor's tracks, in order of time
 * @param start its first tick
 * @param end the tick after its last
 */
record Stay(List<Integer> tracks, String exhibit, long start, long end) {
    public int visitor() {
        return tracks.get(0);
    }
}
