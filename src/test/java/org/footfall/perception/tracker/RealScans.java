package org.footfall.perception.tracker;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.footfall.io.Output;
import org.footfall.math.Point;
import org.footfall.recording.Recording;
import org.footfall.run.Footfall;
import org.footfall.run.RunFolder;
import org.footfall.run.RunOptions;
import org.footfall.scan.Scan;
import org.footfall.track.Samples;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;

/** The finished tracks of a real recording. */
public record RealScans(TrackTable tracks, List<String> notices) {
    /** The walkers' labelled positions, how many have a track within 0.75 m, and the tracks in all and on a walker. */
    public record Robot(int labelled, int found, int tracks, int tracksOnWalkers) {}

    /** The first scanner is turned by some degrees after two fifths of the time. */
    static RealScans track(Recording recording, double bump) {
        Samples found = new Samples();
        Tracker tracker = new Tracker(
                recording.rig(),
                null,
                frame -> frame.tracks()
                        .forEach(track ->
                                found.add(Ticks.seconds(frame.tick()), track.id(), track.x(), track.y(), track.kind())),
                new Tracker.Witness() {});
        recording.play(scan -> {
            double turn = scan.scanner() == 0 && scan.time() > 0.4 * recording.duration() ? Math.toRadians(bump) : 0;
            tracker.accept(new Scan(
                    scan.scanner(),
                    scan.time(),
                    scan.beamInterval(),
                    scan.firstAngle() + turn,
                    scan.step(),
                    scan.minRange(),
                    scan.maxRange(),
                    scan.ranges(),
                    scan.odometry()));
            return true;
        });
        tracker.finish();
        return new RealScans(found.table(), tracker.notices());
    }

    public static Robot robot(Path folder) throws IOException {
        TrackTable tracks = Output.inScratchFolder(scratch -> {
            try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("corridors.bag.zip"))) {
                Path bag = Files.copy(
                        zip.getPath("general_tracking_moving_1.bag"),
                        Files.createDirectories(scratch).resolve("robot.bag"));
                RunFolder run =
                        Footfall.track(new Recording(bag, null), null, RunOptions.plainInto(scratch.resolve("run")));
                if (Files.readAllLines(run.path().resolve("gaps.csv")).size() > 1) {
                    throw new AssertionError(
                            "this scanner is never out: " + run.manifest().notices());
                }
                return TrackTable.read(run.path().resolve("tracks.csv"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        List<String[]> labels = Files.readAllLines(folder.resolve("corridors.truth.csv")).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .filter(cells -> Integer.parseInt(cells[1]) < 1000)
                .toList();
        int found = 0;
        Set<Integer> onWalkers = new HashSet<>();
        for (String[] cells : labels) {
            Point label = new Point(Double.parseDouble(cells[2]), Double.parseDouble(cells[3]));
            boolean hit = false;
            for (int row : tracks.rowsAt(Ticks.nearest(Double.parseDouble(cells[0])))) {
                if (tracks.position(row).distance(label) < 0.75) {
                    hit = true;
                    onWalkers.add(tracks.id(row));
                }
            }
            found += hit ? 1 : 0;
        }
        return new Robot(labels.size(), found, tracks.spans().size(), onWalkers.size());
    }
}
