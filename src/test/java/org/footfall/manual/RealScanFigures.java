package org.footfall.manual;

import static org.footfall.manual.Markdown.column;
import static org.footfall.manual.Markdown.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.footfall.io.Output;
import org.footfall.io.Yaml;
import org.footfall.perception.calibration.PoseError;
import org.footfall.perception.tracker.RealScans;
import org.footfall.recording.Recording;
import org.footfall.run.Footfall;
import org.footfall.run.RunOptions;
import org.footfall.simulation.laser.RangeNoise;
import org.footfall.site.Rig;
import org.footfall.track.PairFile;
import org.footfall.track.TrackTable;

/** What can be measured on real scans, for which nobody recorded true positions. */
final class RealScanFigures {
    /** The counts are model-labelled. {@code pairs} and {@code rig} are null where there are none. */
    private record Labelled(String recording, int walkers, Integer pairs, String rig) {}

    private record Found(Labelled labels, int tracks, int pairs) {}

    private static final List<Labelled> RECORDINGS = List.of(
            new Labelled("ros2/hall-01", 1, null, null),
            new Labelled("ros2/hall-03", 0, null, null),
            new Labelled("ros2/hall-06", 2, 1, null),
            new Labelled("ros2/hall-07", 5, 1, null),
            new Labelled("ros2/hall-09", 5, null, null),
            new Labelled("ros2/legs-2", 3, null, null),
            new Labelled("ros2/legs-3", 2, 1, null),
            new Labelled("ros2/legs-6", 2, 0, null),
            new Labelled("ros1/lms1xx-bz2.bag", 0, null, null),
            new Labelled("ros1/three-walkers.bag", 3, null, null),
            new Labelled(
                    "ros1/two-scanners.bag",
                    1,
                    null,
                    "scanners: [{id: front, at: [0.236, 0]}, {id: rear, at: [-0.238, 0.005], heading: 180}]"));

    private RealScanFigures() {}

    static Map<String, String> measure(Path data) {
        return Map.of("walkers", walkers(data), "noise", noise(data), "poses", poses(data), "robot", robot(data));
    }

    private static String robot(Path data) {
        try {
            return table(
                    List.of(RealScans.robot(data.resolve("scans/moving"))),
                    List.of(
                            column("Labelled positions of walkers", robot -> "" + robot.labelled()),
                            column("Found within 0.75 m", robot -> "" + robot.found()),
                            column("Tracks in all", robot -> "" + robot.tracks()),
                            column("Tracks on a labelled walker", robot -> "" + robot.tracksOnWalkers())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String walkers(Path data) {
        return table(
                RECORDINGS.parallelStream().map(labels -> track(data, labels)).toList(),
                List.of(
                        column("Recording", found -> Markdown.code(found.labels.recording)),
                        column("Walkers: labelled, tracked", found -> found.labels.walkers + ", " + found.tracks),
                        column(
                                "Pairs: labelled, found",
                                found -> found.labels.pairs == null ? "" : found.labels.pairs + ", " + found.pairs)));
    }

    private static Found track(Path data, Labelled labels) {
        Rig rig = labels.rig == null ? null : Rig.read(Yaml.parse("rig", labels.rig));
        return Output.inScratchFolder(out -> {
            Footfall.track(
                    new Recording(data.resolve("scans/" + labels.recording), rig), null, RunOptions.plainInto(out));
            return new Found(
                    labels,
                    TrackTable.read(out.resolve("tracks.csv")).spans().size(),
                    PairFile.readCoherent(out.resolve(PairFile.FILE)).size());
        });
    }

    private static String noise(Path data) {
        return table(
                RangeNoise.bands().stream()
                        .map(band -> RangeNoise.compare(band, data))
                        .toList(),
                List.of(
                        column("Scanner", noise -> Markdown.code(noise.band().model())),
                        column(
                                "Range, m",
                                noise -> Markdown.number(noise.band().near(), 1) + " to "
                                        + Markdown.number(noise.band().far(), 1)),
                        column(
                                "σ in mm: simulated, real",
                                noise -> Markdown.number(
                                                1000 * noise.simulated().sigma(), 1) + ", "
                                        + Markdown.number(1000 * noise.real().sigma(), 1)),
                        column(
                                "Correlation: simulated, real",
                                noise -> Markdown.number(noise.simulated().correlation(), 2) + ", "
                                        + Markdown.number(noise.real().correlation(), 2))));
    }

    private static String poses(Path data) {
        List<PoseError> simulated = PoseError.simulations().parallelStream()
                .flatMap(simulation -> PoseError.inSimulation(simulation).stream())
                .toList();
        return table(
                List.of(
                        Map.entry("The rear scanner of `two-scanners.bag`", List.of(PoseError.onTheRobot(data))),
                        Map.entry("All scanners of " + PoseError.simulations().size() + " simulated runs", simulated)),
                List.of(
                        column("Calibrated", Map.Entry::getKey),
                        column(
                                "Position error, cm",
                                row -> Markdown.range(row.getValue().stream().map(error -> 100 * error.metres()), 1)),
                        column(
                                "Heading error, degrees",
                                row -> Markdown.range(row.getValue().stream().map(PoseError::degrees), 2))));
    }
}
