package org.footfall.analysis.visits;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.List;
import org.footfall.math.CellList;
import org.footfall.track.Frame;
import org.footfall.track.Interest;
import org.footfall.track.Kind;
import org.footfall.track.Track;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Observation}s of a frame. */
final class FrameObserver {
    /** Who is within this many metres of a cart or a wheelchair may be pushing it, and can get no nearer than it is. */
    private static final double PUSHING = 1.2;

    private final Exhibits exhibits;
    private final CellList cells = new CellList(PUSHING);

    FrameObserver(Exhibits exhibits) {
        this.exhibits = exhibits;
    }

    List<Observation> observe(Frame frame, List<Interest> interests) {
        IntObjectHashMap<Interest> byId = new IntObjectHashMap<>(interests.size());
        interests.forEach(interest -> byId.put(interest.id(), interest));
        List<Track> vehicles = frame.tracks().stream()
                .filter(track -> track.kind() != Kind.PERSON)
                .toList();
        cells.rebuild(vehicles, Track::x, Track::y);
        return frame.tracks().stream()
                .map(track -> observe(track, byId.get(track.id()), vehicles))
                .toList();
    }

    private Observation observe(Track track, @Nullable Interest interest, List<Track> vehicles) {
        int exhibit = interest == null ? Exhibits.NONE : exhibits.named(interest.target());
        double distance = exhibits.distance(exhibit, track);
        for (int k = cells.near(track.x(), track.y(), PUSHING) - 1; k >= 0; k--) {
            distance = Math.min(distance, exhibits.distance(exhibit, vehicles.get(cells.found(k))));
        }
        return new Observation(track, exhibit, distance, interest == null ? null : interest.primitive());
    }
}
