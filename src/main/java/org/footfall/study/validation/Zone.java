package org.footfall.study.validation;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.footfall.io.Setting;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;

/** An area of the floor during a stretch of time, and what can be measured in it. */
final class Zone {

    /** Speed is taken over a second, which leaves out the sway of the gait. */
    private static final int HALF_WINDOW = Ticks.PER_SECOND / 2;

    private static final double LANE_HALF_WIDTH = 0.3;
    private static final double LANE_LENGTH = 4;

    private final double area;
    private final IndexedPointInAreaLocator locator;
    private final long from;
    private final long until;

    Zone(Setting measure) {
        Geometry polygon = measure.read(MeasureKeys.AREA).geometry();
        area = polygon.getArea();
        locator = new IndexedPointInAreaLocator(polygon);
        from = Ticks.nearest(measure.read(MeasureKeys.FROM));
        until = Ticks.nearest(measure.read(MeasureKeys.UNTIL));
    }

    boolean holds(TrackTable tracks, int row) {
        return tracks.tick(row) >= from
                && tracks.tick(row) <= until
                && locator.locate(new Coordinate(tracks.x(row), tracks.y(row))) != Location.EXTERIOR;
    }

    private IntStream rows(TrackTable tracks) {
        return IntStream.range(0, tracks.size()).filter(row -> holds(tracks, row));
    }

    /** People per square metre. */
    double density(TrackTable tracks) {
        long last = Arrays.stream(tracks.ticks()).max().orElse(from);
        return rows(tracks).count() / area / (Math.min(until, last) - from + 1);
    }

    double speed(TrackTable tracks) {
        return rows(tracks)
                .mapToDouble(row -> {
                    int before = tracks.row(tracks.id(row), tracks.tick(row) - HALF_WINDOW);
                    int after = tracks.row(tracks.id(row), tracks.tick(row) + HALF_WINDOW);
                    return before < 0 || after < 0
                            ? -1
                            : tracks.position(before).distance(tracks.position(after));
                })
                .filter(speed -> speed >= 0)
                .average()
                .orElse(Double.NaN);
    }

    /** Seconds, as a mean over those who enter it. */
    double timeInside(TrackTable tracks) {
        return Ticks.seconds(rows(tracks).count())
                / rows(tracks).map(tracks::id).distinct().count();
    }

    /** The most people in it at once. */
    double peakCount(TrackTable tracks) {
        return Arrays.stream(tracks.ticks())
                .map(tick -> Arrays.stream(tracks.rowsAt(tick))
                        .filter(row -> holds(tracks, row))
                        .count())
                .max()
                .orElse(0);
    }

    /** In a corridor along x: of those in line with a person, the share who are bound the same way. Chance gives a half. */
    double laneOrder(TrackTable tracks) {
        return rows(tracks)
                .filter(row -> tracks.tick(row) % Ticks.PER_SECOND == 0)
                .flatMap(row -> Arrays.stream(tracks.rowsAt(tracks.tick(row)))
                        .filter(other -> other != row
                                && Math.abs(tracks.y(other) - tracks.y(row)) < LANE_HALF_WIDTH
                                && Math.abs(tracks.x(other) - tracks.x(row)) < LANE_LENGTH)
                        .map(other -> isEastbound(tracks, other) == isEastbound(tracks, row) ? 1 : 0))
                .average()
                .orElse(Double.NaN);
    }

    private static boolean isEastbound(TrackTable tracks, int row) {
        TrackTable.Span span = Objects.requireNonNull(tracks.spans().get(tracks.id(row)));
        return tracks.x(span.to() - 1) > tracks.x(span.from());
    }
}
