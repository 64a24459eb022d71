package org.footfall.report;

import gg.jte.Content;
import gg.jte.TemplateOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.footfall.io.Json;
import org.footfall.run.Manifest;
import org.footfall.scan.Gap;
import org.footfall.site.Figure;
import org.footfall.site.Site;
import org.footfall.track.Pair;
import org.footfall.track.Relation;
import org.footfall.track.Ticks;

/** The data of the replay, for {@code replay.js}. It covers the whole run at a bounded size, in whole centimetres. */
final class Replay implements Content {
    private static final int MOST_CORNERS = 400_000;
    private static final int MOST_SPANS = 30_000;

    /** A fixed target. */
    record Place(String id, List<int[]> corners, boolean closed) {}

    /**
     * Pairs are a, b, and 1 for tandem. {@code onTruth} says that they and the interest belong to the true bodies.
     *
     * @param span the run's first and last tick; empty for tracks from a file, which keep their own times
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Data(
            List<int[]> outline,
            List<Place> obstacles,
            List<Place> doors,
            List<Place> exhibits,
            List<Manifest.Pose> scanners,
            List<Long> span,
            List<Gap> gaps,
            PackedInts still,
            List<ReplayPoints.Moment> points,
            long pointStep,
            List<ReplayPaths.Stretch> truth,
            List<ReplayPaths.Stretch> tracks,
            List<int[]> pairs,
            long[] interest,
            boolean onTruth) {}

    final ReplayPaths truth = new ReplayPaths(MOST_CORNERS);
    final ReplayPaths tracks = new ReplayPaths(MOST_CORNERS);
    final ReplayInterest interest = new ReplayInterest(MOST_SPANS);
    final ReplayPoints points = new ReplayPoints();

    private final RunData run;
    private final Gaps gaps;

    Replay(RunData run, Gaps gaps) {
        this.run = run;
        this.gaps = gaps;
    }

    /** What was thinned. */
    List<String> notes() {
        List<String> notes = Stream.of(
                        truth.note("true bodies"), tracks.note("tracks"), interest.note(), points.note(), gaps.note())
                .flatMap(Optional::stream)
                .toList();
        return notes.isEmpty()
                ? notes
                : List.of("The replay is thinned to keep this page small; the scores use every row. "
                        + String.join(" ", notes));
    }

    /** JSON, compressed and in base 64, so that no text of the user's can end the script that holds it. */
    @Override
    public void writeTo(TemplateOutput page) {
        OutputStream text = new OutputStream() {
            @Override
            public void write(int letter) {
                page.writeContent(Character.toString(letter));
            }

            @Override
            public void write(byte[] letters, int from, int length) {
                page.writeContent(new String(letters, from, length, StandardCharsets.US_ASCII));
            }
        };
        // The usual level takes several times as long.
        GzipParameters quick = new GzipParameters();
        quick.setCompressionLevel(3);
        try {
            Json.compact(
                    data(), new GzipCompressorOutputStream(Base64.getEncoder().wrap(text), quick));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Data data() {
        Site site = run.site();
        Manifest manifest = run.manifest();
        List<Place> doors = places(Site::doors, door -> place(door.id(), door.figure()));
        List<Place> exhibits = places(Site::exhibits, exhibit -> place(exhibit.id(), exhibit.figure()));
        return new Data(
                site == null ? List.of() : place("", site.outline()).corners(),
                places(Site::obstacles, figure -> place("", figure)),
                doors,
                exhibits,
                manifest.scanners(),
                manifest.input() == Manifest.Input.TRACKS || manifest.input() == Manifest.Input.DETECTIONS
                        ? List.of()
                        : List.of(0L, Ticks.nearest(manifest.duration())),
                gaps.inReplay(),
                points.still(),
                points.moments(),
                points.step(),
                truth.stretches(),
                tracks.stretches(),
                run.shownPairs().entrySet().stream()
                        .map(pair -> new int[] {
                            Pair.first(pair.getKey()),
                            Pair.second(pair.getKey()),
                            pair.getValue() == Relation.TANDEM ? 1 : 0
                        })
                        .toList(),
                interest.spans(Stream.concat(doors.stream(), exhibits.stream())
                        .map(Place::id)
                        .toList()),
                run.tracks() == null);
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
}
