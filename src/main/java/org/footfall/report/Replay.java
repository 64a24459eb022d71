package org.footfall.report;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.footfall.io.Json;
import org.footfall.io.Text;
import org.footfall.run.Manifest;
import org.footfall.run.PointFile;
import org.footfall.site.Door;
import org.footfall.site.Exhibit;
import org.footfall.site.Figure;
import org.footfall.site.Site;
import org.footfall.track.Interest;
import org.footfall.track.Pair;
import org.footfall.track.Relation;
import org.footfall.track.Ticks;
import org.footfall.track.Track;
import org.footfall.track.TrackTable;
import org.jspecify.annotations.Nullable;

/**
 * The data of the replay, for {@code replay.js}. Lengths are whole centimetres, and each layer of a frame is one flat
 * list of numbers. A long run is cut, so that the page stays small.
 */
final class Replay {
    private static final int MOST_ROWS = 400_000;

    /** A fixed target. */
    record Place(String id, List<int[]> corners, boolean closed) {}

    /**
     * One tick.
     *
     * @param truth id, x, y, kind, heading in degrees
     * @param tracks the same
     * @param interest id, then 0 and an index into the places, or 1 and a track's id, then the probability in percent
     * @param points x, y
     */
    record Moment(long tick, List<Integer> truth, List<Integer> tracks, List<Integer> interest, List<Integer> points) {}

    /** Pairs are a, b, and 1 for tandem. {@code onTruth} says that they and the interest belong to the true bodies. */
    record Data(
            List<int[]> outline,
            List<Place> obstacles,
            List<Place> doors,
            List<Place> exhibits,
            List<Manifest.Pose> scanners,
            List<Integer> still,
            List<int[]> pairs,
            boolean onTruth,
            Collection<Moment> frames) {}

    private final RunData run;
    private final List<String> places;
    private final List<Place> doors;
    private final List<Place> exhibits;
    private final NavigableMap<Long, Moment> frames = new TreeMap<>();
    private final List<Integer> still = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private long lastTick = Long.MAX_VALUE;

    Replay(RunData run) {
        this.run = run;
        doors = places(Site::doors, door -> place(door.id(), door.figure()));
        exhibits = places(Site::exhibits, exhibit -> place(exhibit.id(), exhibit.figure()));
        addBodies();
        run.folder().file(PointFile.FILE).ifPresent(this::addPoints);
        Site site = run.site();
        places = site == null
                ? List.of()
                : Stream.concat(
                                site.doors().stream().map(Door::id),
                                site.exhibits().stream().map(Exhibit::id))
                        .toList();
    }

    List<String> notes() {
        return notes;
    }

    /** JSON, compressed and in base 64, so that no text of the user's can end the script that holds it. */
    String encode() {
        Site site = run.site();
        Data data = new Data(
                site == null ? List.of() : place("", site.outline()).corners(),
                places(Site::obstacles, figure -> place("", figure)),
                doors,
                exhibits,
                run.manifest().scanners(),
                still,
                run.shownPairs().entrySet().stream()
                        .map(pair -> new int[] {
                            Pair.first(pair.getKey()),
                            Pair.second(pair.getKey()),
                            pair.getValue() == Relation.TANDEM ? 1 : 0
                        })
                        .toList(),
                run.tracks() == null,
                frames.values());
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        // The usual level takes several times as long.
        GzipParameters quick = new GzipParameters();
        quick.setCompressionLevel(3);
        try (OutputStream zip = new GzipCompressorOutputStream(packed, quick)) {
            zip.write(Json.compact(data));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private <T> List<Place> places(Function<Site, List<T>> things, Function<T, Place> placed) {
        return Stream.ofNullable(run.site())
                .map(things)
                .flatMap(List::stream)
                .map(placed)
                .toList();
    }

    private static Place place(String id, Figure figure) {
        return new Place(
                id,
                figure.corners().stream()
                        .map(corner -> new int[] {Drawn.cm(corner.x()), Drawn.cm(corner.y())})
                        .toList(),
                figure.closed());
    }

    private Moment moment(long tick) {
        return frames.computeIfAbsent(
                tick,
                any -> new Moment(tick, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
    }

    private void addBodies() {
        long[] ticks = Stream.of(run.truth(), run.tracks())
                .filter(Objects::nonNull)
                .flatMapToLong(table -> Arrays.stream(table.ticks()))
                .sorted()
                .distinct()
                .toArray();
        Map<Integer, Integer> trueHeadings = new HashMap<>();
        Map<Integer, Integer> headings = new HashMap<>();
        int rows = 0;
        for (long tick : ticks) {
            if (rows > MOST_ROWS) {
                lastTick = frames.lastKey();
                notes.add("The replay ends at " + Text.number(Ticks.seconds(lastTick))
                        + " s, to keep this page small. Scores and charts cover the whole run.");
                return;
            }
            rows += add(run.truth(), tick, moment(tick).truth(), trueHeadings)
                    + add(run.tracks(), tick, moment(tick).tracks(), headings);
        }
    }

    private static int add(@Nullable TrackTable table, long tick, List<Integer> layer, Map<Integer, Integer> headings) {
        List<Track> tracks = table == null ? List.of() : table.frame(tick).tracks();
        for (Track track : tracks) {
            if (track.speed() > 0.2) {
                headings.put(track.id(), (int) Math.toDegrees(Math.atan2(track.vy(), track.vx())));
            }
            Collections.addAll(
                    layer,
                    track.id(),
                    Drawn.cm(track.x()),
                    Drawn.cm(track.y()),
                    Drawn.kind(track.kind()),
                    headings.getOrDefault(track.id(), 0));
        }
        return tracks.size();
    }

    private void addPoints(Path file) {
        long[] latest = {0};
        boolean full = PointFile.read(file, point -> {
            latest[0] = point.tick();
            if (point.tick() <= lastTick) {
                Collections.addAll(
                        point.moving() ? moment(point.tick()).points() : still,
                        Drawn.cm(point.x()),
                        Drawn.cm(point.y()));
            }
        });
        if (full && latest[0] < lastTick) {
            notes.add("Scan points are kept up to " + Text.number(Ticks.seconds(latest[0])) + " s.");
        }
    }

    void add(Interest interest) {
        if (interest.tick() <= lastTick && !interest.target().equals(Interest.NONE)) {
            OptionalInt track = interest.track();
            Collections.addAll(
                    moment(interest.tick()).interest(),
                    interest.id(),
                    track.isPresent() ? 1 : 0,
                    track.orElseGet(() -> places.indexOf(interest.target())),
                    Drawn.cm(interest.probability()));
        }
    }
}
