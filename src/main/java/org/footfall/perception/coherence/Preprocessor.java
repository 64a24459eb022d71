package org.footfall.perception.coherence;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.footfall.track.Frame;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;
import org.footfall.track.TrackTable;

/**
 * The paper's preprocessing: a low-pass filter on positions, then velocity from the position two ticks before. The
 * filter is binomial over five ticks, and narrows at a track's ends. Frames come out two ticks late.
 */
public final class Preprocessor implements TrackSink {
    private static final double[][] WEIGHTS = {{1}, {2 / 4.0, 1 / 4.0}, {6 / 16.0, 4 / 16.0, 1 / 16.0}};
    private static final int HALF_WIDTH = 2;

    private static final class Stage {
        final Frame frame;
        final IntObjectHashMap<Track> raw = new IntObjectHashMap<>();
        final IntObjectHashMap<Track> smooth = new IntObjectHashMap<>();
        final IntArrayList endedAfter = new IntArrayList();

        Stage(Frame frame) {
            this.frame = frame;
            frame.tracks().forEach(track -> raw.put(track.id(), track));
        }
    }

    private final TrackSink sink;
    private final NavigableMap<Long, Stage> window = new TreeMap<>();
    private long released = Long.MIN_VALUE;

    public Preprocessor(TrackSink sink) {
        this.sink = sink;
    }

    /** Preprocesses a whole table. */
    public static void play(TrackTable tracks, TrackSink sink) {
        Preprocessor preprocessor = new Preprocessor(sink);
        tracks.play(preprocessor);
        preprocessor.finish();
    }

    @Override
    public void frame(Frame frame) {
        window.put(frame.tick(), new Stage(frame));
        releaseUpTo(frame.tick() - HALF_WIDTH);
    }

    @Override
    public void ended(int id) {
        window.lastEntry().getValue().endedAfter.add(id);
    }

    @Override
    public void finish() {
        releaseUpTo(Long.MAX_VALUE);
    }

    private void releaseUpTo(long tick) {
        for (Stage stage : window.tailMap(released, false).values()) {
            if (stage.frame.tick() <= tick) {
                release(stage);
            }
        }
        if (released != Long.MIN_VALUE) {
            window.headMap(released - HALF_WIDTH).clear();
        }
    }

    private void release(Stage stage) {
        released = stage.frame.tick();
        List<Stage> around = new ArrayList<>();
        for (long tick = released - HALF_WIDTH; tick <= released + HALF_WIDTH; tick++) {
            around.add(window.containsKey(tick) ? window.get(tick) : new Stage(new Frame(tick, List.of())));
        }
        List<Track> tracks = stage.frame.tracks().stream()
                .map(track -> smooth(track, around))
                .toList();
        tracks.forEach(track -> stage.smooth.put(track.id(), track));
        sink.frame(new Frame(released, tracks));
        for (int k = 0; k < stage.endedAfter.size(); k++) {
            sink.ended(stage.endedAfter.get(k));
        }
    }

    private static Track smooth(Track track, List<Stage> around) {
        int id = track.id();
        int half = 0;
        while (half < HALF_WIDTH
                && around.get(HALF_WIDTH - half - 1).raw.containsKey(id)
                && around.get(HALF_WIDTH + half + 1).raw.containsKey(id)) {
            half++;
        }
        double x = 0;
        double y = 0;
        for (int offset = -half; offset <= half; offset++) {
            Track sample = around.get(HALF_WIDTH + offset).raw.get(id);
            x += WEIGHTS[half][Math.abs(offset)] * sample.x();
            y += WEIGHTS[half][Math.abs(offset)] * sample.y();
        }
        Track before = around.get(HALF_WIDTH - 2).smooth.get(id);
        double vx = before == null ? 0 : (x - before.x()) / Ticks.seconds(2);
        double vy = before == null ? 0 : (y - before.y()) / Ticks.seconds(2);
        return new Track(id, x, y, vx, vy, track.kind(), track.covariance());
    }
}
