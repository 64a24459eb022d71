package org.footfall.scenario;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.util.FastMath;
import org.footfall.io.Setting;
import org.footfall.io.Text;
import org.footfall.math.Plane;
import org.footfall.math.Point;
import org.footfall.site.Door;
import org.footfall.site.route.FreeSpace;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;

/** Takes from recorded tracks when and where each party enters, and the door that it is bound for. */
final class ArrivalTracks {
    /** A track that starts further than this from the free floor was not recorded on it. */
    private static final double MOST_OFF_THE_FLOOR = 1;

    private ArrivalTracks() {}

    static Arrival.Recorded read(Setting arrival, List<Door> doors, FreeSpace space) {
        Playback recording = Playback.read(arrival, "arrivals.INDEX");
        TrackTable tracks = recording.tracks();
        long end = Ticks.nearest(recording.duration()) - 1;
        List<Arrival.Entry> entries = new ArrayList<>();
        tracks.spans().forEach((id, span) -> {
            Point first = tracks.position(span.from());
            Point last = tracks.position(span.to() - 1);
            // Somebody who is still under way when the recording stops may be anywhere.
            boolean cutOff = tracks.tick(span.to() - 1) == end;
            ToDoubleFunction<Door> miss = cutOff
                    ? door -> Math.abs(Plane.wrap(bearing(first, door.line().at(0.5)) - bearing(first, last)))
                    : door -> door.line().distance(last.x(), last.y());
            Arrival.Entry entry = new Arrival.Entry(
                    Ticks.seconds(tracks.tick(span.from())),
                    first,
                    bearing(first, tracks.position(Math.min(span.to() - 1, span.from() + Ticks.PER_SECOND))),
                    doors.stream().min(Comparator.comparingDouble(miss)).stream()
                            .toList());
            if (entry.region(space)
                    .filter(region -> region.nearest(first).distance(first) <= MOST_OFF_THE_FLOOR)
                    .isEmpty()) {
                throw arrival.get(ArrivalKeys.TRACKS)
                        .error(Text.format(
                                "track %d starts at %s, over %s m from any floor with room for its party",
                                id, first, Text.number(MOST_OFF_THE_FLOOR)));
            }
            entries.add(entry);
        });
        entries.sort(Comparator.comparingDouble(Arrival.Entry::time));
        return new Arrival.Recorded(entries, recording);
    }

    private static double bearing(Point from, Point to) {
        return FastMath.atan2(to.y() - from.y(), to.x() - from.x());
    }
}
