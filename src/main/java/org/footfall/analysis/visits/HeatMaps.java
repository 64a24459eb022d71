package org.footfall.analysis.visits;

import com.carrotsearch.hppc.IntHashSet;
import java.util.HashMap;
import java.util.Map;
import org.footfall.site.Grid;
import org.footfall.site.Site;
import org.footfall.site.Walls;
import org.footfall.track.Frame;
import org.footfall.track.Kind;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.track.TrackSink;

/** Sums up where people were. */
public final class HeatMaps implements TrackSink {
    private static final double SIDE = 0.4;

    private final Walls walls;
    private final Grid footfall;
    private final Grid dwell;
    private final Grid density;
    private final long[] samples;

    /** The squares that each present track has been in. */
    private final Map<Integer, IntHashSet> visited = new HashMap<>();

    public HeatMaps(Site site) {
        walls = site.walls();
        footfall = new Grid(site, SIDE);
        dwell = new Grid(site, SIDE);
        density = new Grid(site, SIDE);
        samples = new long[dwell.values.length];
    }

    @Override
    public void frame(Frame frame) {
        int[] around = Crowding.around(frame, walls);
        for (int k = 0; k < around.length; k++) {
            Track track = frame.tracks().get(k);
            if (track.kind() != Kind.CART) {
                int cell = dwell.cell(track.x(), track.y());
                boolean isNew = visited.computeIfAbsent(track.id(), any -> new IntHashSet())
                        .add(cell);
                footfall.values[cell] += isNew ? 1 : 0;
                dwell.values[cell] += Ticks.SECONDS / dwell.side() / dwell.side();
                density.values[cell] += (Crowding.density(around[k]) - density.values[cell]) / (double) ++samples[cell];
            }
        }
    }

    @Override
    public void ended(int id) {
        visited.remove(id);
    }

    /** How many came through each square. */
    public Grid footfall() {
        return footfall;
    }

    /** Seconds spent in each square, for each square metre. */
    public Grid dwell() {
        return dwell;
    }

    /** Bodies for each square metre round those who were in each square, on average. */
    public Grid density() {
        return density;
    }
}
