package org.footfall.perception.tracker;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.footfall.math.Point;
import org.footfall.track.Frame;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;

/**
 * Somebody who is still from the first scan is taken for background until they move. This draws their finished track back
 * to the start. For that it holds the first frames for as long as the background may have somebody in it, within limits.
 */
final class Backfill implements TrackSink {
    private static final int MOST_ROWS = 100_000;
    private static final int MOST_TICKS = 3600 * Ticks.PER_SECOND;

    private static final double OCCUPIED = 0.35;

    private final TrackSink sink;
    private final Vacated vacated;
    private final NavigableMap<Long, List<Track>> held = new TreeMap<>();

    /** The tracks that have ended, by the tick of the last frame before that. */
    private final NavigableMap<Long, List<Integer>> endings = new TreeMap<>();

    private final BitSet known = new BitSet();
    private long start = Long.MAX_VALUE;
    private long wanted = Long.MIN_VALUE;
    private boolean holding = true;
    private int rows;

    Backfill(TrackSink sink, Vacated vacated) {
        this.sink = sink;
        this.vacated = vacated;
    }

    boolean isHolding() {
        return holding;
    }

    /** Says that at a tick the background may still have somebody in it. */
    void holdPast(long tick) {
        start = Math.min(start, tick);
        wanted = tick + Vacated.TICKS_APART;
    }

    @Override
    public void frame(Frame frame) {
        releaseIfDue(frame.tick());
        if (!holding) {
            sink.frame(frame);
            return;
        }
        held.put(frame.tick(), new ArrayList<>(frame.tracks()));
        for (Track track : frame.tracks()) {
            rows++;
            if (!known.get(track.id())) {
                known.set(track.id());
                drawBack(track, frame.tick());
            }
        }
    }

    @Override
    public void framesKnownUntil(long tick) {
        releaseIfDue(tick);
        if (!holding) {
            sink.framesKnownUntil(tick);
        }
    }

    private void releaseIfDue(long tick) {
        if (holding && (tick > wanted || tick - start > MOST_TICKS || rows > MOST_ROWS)) {
            release();
        }
    }

    private void drawBack(Track track, long first) {
        Point seen = new Point(track.x(), track.y());
        if (!vacated.heldABody(seen, first)) {
            return;
        }
        List<Vacated.Surface> own = vacated.near(seen, Vacated.FIRST_STEP, first);
        long since = own.stream().mapToLong(Vacated.Surface::since).sorted().toArray()[own.size() / 2];
        double x = own.stream().mapToDouble(surface -> surface.at().x()).sum() / own.size();
        double y = own.stream().mapToDouble(surface -> surface.at().y()).sum() / own.size();
        Track standing = Motion.standing(x, y).track(track.id(), track.kind());
        for (long tick = first - 1; tick >= Math.max(since, start); tick--) {
            List<Track> tracks = held.computeIfAbsent(tick, any -> new ArrayList<>());
            if (tracks.stream().anyMatch(other -> new Point(x, y).distance(other.x(), other.y()) < OCCUPIED)) {
                return;
            }
            tracks.add(standing);
            tracks.sort(Comparator.comparingInt(Track::id));
            rows++;
        }
    }

    @Override
    public void ended(int id) {
        if (holding) {
            endings.computeIfAbsent(held.lastKey(), any -> new ArrayList<>()).add(id);
        } else {
            sink.ended(id);
        }
    }

    /** Passes on what it holds, and from now on all that comes. */
    void release() {
        holding = false;
        held.forEach((tick, tracks) -> {
            sink.frame(new Frame(tick, tracks));
            endings.getOrDefault(tick, List.of()).forEach(sink::ended);
        });
        held.clear();
        endings.clear();
    }
}
