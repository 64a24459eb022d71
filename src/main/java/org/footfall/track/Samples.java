package org.footfall.track;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;

/** Positions of tracks as a program gives them: at any times, and in any order. */
public final class Samples {
    private final List<Sample> samples = new ArrayList<>();

    public void add(double seconds, int track, double atX, double atY, Kind sort) {
        samples.add(new Sample(seconds, track, atX, atY, sort, true));
    }

    public TrackTable table() {
        return table(1.5 * Ticks.SECONDS);
    }

    /** A table in which gaps of up to some seconds are filled. */
    public TrackTable table(double longestGap) {
        samples.sort(Comparator.comparingDouble(Sample::time));
        Iterator<Sample> rest = samples.iterator();
        TrackColumns rows = new TrackColumns();
        Resampler.onTicks(() -> rest.hasNext() ? rest.next() : null, longestGap).forEachRemaining(rows::add);
        return new TrackTable(rows, new Description());
    }
}
