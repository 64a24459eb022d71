package org.footfall.track;

import com.carrotsearch.hppc.IntLongHashMap;
import com.carrotsearch.hppc.IntObjectHashMap;
import org.footfall.math.Plane;
import org.locationtech.jts.geom.Envelope;

/** The steps from each sample of a track to its next: how long they take, and how fast they are. */
final class Steps {
    /** Takes two lines that put one track in two places at one time. */
    interface Clash {
        void between(int id, int line, int other);
    }

    private static final class Last {
        double time;
        long tick = Long.MIN_VALUE;
        double x;
        double y;
        int line;
    }

    private final LogHistogram gaps = new LogHistogram();
    private final LogHistogram speeds = new LogHistogram();
    private final LogHistogram betweenStamps = new LogHistogram();
    private final IntObjectHashMap<Last> lasts = new IntObjectHashMap<>();
    private long tick;
    private int atOnce;
    private boolean inOrder = true;
    private boolean onGrid = true;
    private int mostAtOnce;

    final Envelope extent = new Envelope();

    /** The first and the last time; infinite, and the wrong way round, if there are no samples. */
    double start = Double.POSITIVE_INFINITY;

    double end = Double.NEGATIVE_INFINITY;

    Steps(SampleRows.Cursor rows, Clash clash) {
        for (Sample sample = rows.get(); sample != null; sample = rows.get()) {
            add(sample, rows.line(), clash);
        }
    }

    private void add(Sample sample, int line, Clash clash) {
        if (sample.time() > end) {
            addStamp(sample.time());
        }
        Last last = lasts.get(sample.id());
        if (last == null) {
            last = new Last();
            lasts.put(sample.id(), last);
        } else {
            addStep(last, sample, line, clash);
        }
        extent.expandToInclude(sample.x(), sample.y());
        atOnce += last.tick == tick ? 0 : 1;
        mostAtOnce = Math.max(mostAtOnce, atOnce);
        last.time = sample.time();
        last.tick = tick;
        last.x = sample.x();
        last.y = sample.y();
        last.line = line;
    }

    private void addStamp(double time) {
        if (time < start) {
            start = time;
        } else {
            betweenStamps.add(time - end);
        }
        end = time;
        atOnce = Ticks.nearest(time) == tick ? atOnce : 0;
        tick = Ticks.nearest(time);
        onGrid &= time == Ticks.seconds(tick);
    }

    private void addStep(Last from, Sample to, int line, Clash clash) {
        double gap = to.time() - from.time;
        double distance = Plane.length(to.x() - from.x, to.y() - from.y);
        inOrder &= from.line < line;
        if (gap > 0) {
            gaps.add(gap);
            speeds.add(distance / gap);
        } else if (distance > 0) {
            clash.between(to.id(), from.line, line);
        }
    }

    boolean isEmpty() {
        return gaps.isEmpty();
    }

    /** Whether each track's rows came in order of time. */
    boolean areInOrder() {
        return inOrder;
    }

    /** Whether every sample lies exactly on a tick, so that the grid leaves none out. */
    boolean areOnGrid() {
        return onGrid;
    }

    /** By id, the tick that is nearest to the track's last sample. */
    IntLongHashMap lastTicks() {
        IntLongHashMap ticks = new IntLongHashMap(lasts.size());
        for (var last : lasts) {
            ticks.put(last.key, last.value.tick);
        }
        return ticks;
    }

    /** The most tracks with a sample near one tick. */
    int mostAtOnce() {
        return mostAtOnce;
    }

    double usualInterval() {
        return isEmpty() ? Ticks.SECONDS : gaps.percentile(50);
    }

    double speed(double percent) {
        return isEmpty() ? 0 : speeds.percentile(percent);
    }

    /** Where no track has two samples, the stamps alone show it. */
    Cadence cadence() {
        return Cadence.of(isEmpty() ? betweenStamps : gaps);
    }
}
