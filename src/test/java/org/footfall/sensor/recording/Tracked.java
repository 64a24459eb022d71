package org.footfall.sensor.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.footfall.math.Point;
import org.footfall.recording.Recording;
import org.footfall.run.Footfall;
import org.footfall.run.Observer;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;

/** What tracking a {@link Room} gave. */
record Tracked(Room room, Path folder, String notices, List<Tracked.Row> rows, List<Tracked.Row> causal) {
    record Row(double time, int id, Point at) {}

    static Tracked of(Room room, Path folder) throws IOException {
        return of(room, room.write(folder), folder, null);
    }

    static Tracked of(Room room, Path bag, Path folder, Observer observer) throws IOException {
        RunOptions options = RunOptions.into(folder.resolve("run"));
        RunFolder run = Footfall.track(
                new Recording(bag, null), null, observer == null ? options : options.withObserver(observer));
        return new Tracked(
                room,
                run.path(),
                String.join("\n", run.manifest().notices()),
                rows(run.path().resolve("tracks.csv")),
                rows(run.path().resolve("causal/tracks.csv")));
    }

    private static List<Row> rows(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split(","))
                .map(cells -> new Row(
                        Double.parseDouble(cells[0]),
                        Integer.parseInt(cells[1]),
                        new Point(Double.parseDouble(cells[2]), Double.parseDouble(cells[3]))))
                .toList();
    }

    long tracks() {
        return rows.stream().map(Row::id).distinct().count();
    }

    List<String> gaps() throws IOException {
        return Files.readAllLines(folder.resolve("gaps.csv")).stream().skip(1).toList();
    }

    /** The finished rows that are on nobody. */
    List<Row> ghosts() {
        return rows.stream()
                .filter(row -> room.present(row.time).stream().noneMatch(body -> body.distance(row.at) < 0.5))
                .toList();
    }

    /** The share of a walker's ticks in view at which a finished track is on them; 1 if those are under a second. */
    double found(Room.Walker walker, DoublePredicate inView) {
        double[] times = IntStream.range(0, 2000)
                .mapToDouble(tick -> tick / 10.0)
                .filter(time -> walker.at(time) != null && inView.test(time))
                .toArray();
        long hits = Arrays.stream(times)
                .filter(time ->
                        rows.stream().anyMatch(row -> row.time == time && row.at.distance(walker.at(time)) < 0.3))
                .count();
        return times.length < 10 ? 1 : (double) hits / times.length;
    }

    void assertFindsAll(DoublePredicate inView) {
        assertThat(room.walkers)
                .as(notices)
                .allSatisfy(walker -> assertThat(found(walker, inView)).isGreaterThanOrEqualTo(0.9));
        assertThat(ghosts()).as(notices).hasSizeLessThan(4);
    }

    void assertNobodyBetween(double from, double to) {
        assertThat(rows).noneMatch(row -> row.time > from && row.time < to);
    }
}
