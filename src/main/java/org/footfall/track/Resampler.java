package org.footfall.track;

import com.carrotsearch.hppc.DoubleArrayDeque;
import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.cursors.DoubleCursor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the tracks at rising times, by linear interpolation. It holds only the samples near the present time. */
public final class Resampler {
    /** Settles on which side a sample lies that is exactly a margin away. */
    private static final double TIE = 1e-5;

    private final Supplier<@Nullable Sample> source;
    private final double longestStep;
    private final double margin;
    private final double tolerance;

    private final IntObjectHashMap<Window> byId = new IntObjectHashMap<>();
    private final List<Window> windows = new ArrayList<>();
    private boolean windowsAreSorted = true;

    /** The different times of the samples that were read and are still to come. */
    private final DoubleArrayDeque stamps = new DoubleArrayDeque();

    private double readUntil = Double.NEGATIVE_INFINITY;

    /** One track's last sample before the present time, and those since. */
    private static final class Window {
        final int id;
        final ArrayDeque<Sample> ahead = new ArrayDeque<>(4);

        @Nullable
        Sample before;

        Window(int id) {
            this.id = id;
        }
    }

    /**
     * All lengths are in seconds.
     *
     * @param source samples in order of time, and then null
     * @param longestStep between two samples of a track that is no gap
     * @param margin before and after a track, in which it is {@linkplain Snapshot#bordering bordering}
     * @param tolerance within which a sample is taken as it is
     */
    Resampler(Supplier<@Nullable Sample> source, double longestStep, double margin, double tolerance) {
        this.source = source;
        this.longestStep = longestStep;
        this.margin = margin;
        this.tolerance = tolerance;
    }

    /** Gives the tracks at each tick on which there are any, in order of id. */
    static Iterator<Snapshot> onTicks(Supplier<@Nullable Sample> source, double longestStep) {
        Resampler tracks = new Resampler(source, longestStep, 0, Sample.SAME_TIME);
        return Stream.iterate(
                        tracks.onTickAfter(Double.NEGATIVE_INFINITY),
                        snapshot -> !snapshot.isEmpty(),
                        snapshot -> tracks.onTickAfter(snapshot.time()))
                .iterator();
    }

    /** The tracks at the next tick that has any; none at the end. Empty stretches are skipped, however long they are. */
    private Snapshot onTickAfter(double last) {
        long tick = Ticks.nearest(last);
        for (double stamp = Double.isFinite(last) ? last : stampAfter(last); Double.isFinite(stamp); ) {
            tick = Math.max(tick + 1, Ticks.nearest(stamp));
            Snapshot snapshot = at(Ticks.seconds(tick));
            if (!snapshot.present().isEmpty()) {
                return snapshot;
            }
            stamp = stampAfter(snapshot.time());
        }
        return new Snapshot(last, List.of(), List.of());
    }

    /** Times must rise. */
    public Snapshot at(double time) {
        readPast(time + Math.max(longestStep, Math.max(margin, tolerance)));
        while (!stamps.isEmpty() && stamps.getFirst() <= time) {
            stamps.removeFirst();
        }
        if (!windowsAreSorted) {
            windows.sort(Comparator.comparingInt(window -> window.id));
            windowsAreSorted = true;
        }
        Snapshot snapshot = new Snapshot(time, new ArrayList<>(windows.size()), new ArrayList<>());
        int kept = 0;
        for (int k = 0; k < windows.size(); k++) {
            Window window = windows.get(k);
            if (place(window, snapshot)) {
                windows.set(kept++, window);
            } else {
                byId.remove(window.id);
            }
        }
        windows.subList(kept, windows.size()).clear();
        return snapshot;
    }

    /** Adds a track to the snapshot if it belongs there, and says whether its samples are still needed. */
    private boolean place(Window window, Snapshot snapshot) {
        double time = snapshot.time();
        while (!window.ahead.isEmpty() && time - window.ahead.getFirst().time() > tolerance) {
            window.before = window.ahead.removeFirst();
        }
        Sample before = window.before;
        Sample after = window.ahead.peekFirst();
        if (after != null && after.time() - time <= tolerance) {
            snapshot.present().add(after);
        } else if (before != null && after != null && after.time() - before.time() <= longestStep) {
            snapshot.present().add(before.towards(after, time));
        } else if (before != null && time - before.time() <= margin + TIE) {
            snapshot.bordering().add(before);
        } else {
            window.before = null;
            if (after != null && after.time() - time <= margin - TIE) {
                snapshot.bordering().add(after);
            }
        }
        return after != null || window.before != null;
    }

    /** The first time of a sample after this one, which is not before the last snapshot. Infinite if there is none. */
    public double stampAfter(double time) {
        readPast(time);
        for (DoubleCursor stamp : stamps) {
            if (stamp.value > time) {
                return stamp.value;
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    /** Of the times of samples after {@code from} and up to {@code to}, the nearest to a target. Infinite if there is none. */
    public double stampNear(double target, double from, double to) {
        readPast(to);
        double nearest = Double.POSITIVE_INFINITY;
        for (DoubleCursor stamp : stamps) {
            if (stamp.value > from
                    && stamp.value <= to
                    && Math.abs(stamp.value - target) < Math.abs(nearest - target)) {
                nearest = stamp.value;
            }
        }
        return nearest;
    }

    private void readPast(double time) {
        while (readUntil <= time) {
            Sample sample = source.get();
            if (sample == null) {
                readUntil = Double.POSITIVE_INFINITY;
                return;
            }
            if (sample.time() > readUntil) {
                readUntil = sample.time();
                stamps.addLast(readUntil);
            }
            windowOf(sample.id()).ahead.add(sample);
        }
    }

    private Window windowOf(int id) {
        Window window = byId.get(id);
        if (window == null) {
            window = new Window(id);
            byId.put(id, window);
            windows.add(window);
            windowsAreSorted = false;
        }
        return window;
    }
}
