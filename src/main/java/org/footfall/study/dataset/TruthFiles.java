package org.footfall.study.dataset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.footfall.io.CsvWriter;
import org.footfall.io.Output;
import org.footfall.io.Text;
import org.footfall.math.Segment;
import org.footfall.run.RunFolder;
import org.footfall.scenario.Scenario;
import org.footfall.simulation.laser.Labels;
import org.footfall.track.Kind;
import org.footfall.track.Pair;
import org.footfall.track.PairFile;
import org.footfall.track.Relation;
import org.footfall.track.Ticks;
import org.footfall.track.TrackTable;
import org.footfall.track.TrackWriter;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** What a dataset adds to a finished run's truth: the groups, the walls that labels name, and other tools' formats. */
final class TruthFiles {
    /** MOTChallenge scores boxes, so each body is a square of this many centimetres, in a picture with a pixel for each. */
    private static final int FOOTPRINT = 60;

    /** A box's flag and class. TrackEval counts a pedestrian, and drops a distractor with any box that matches it. */
    private static final String PEDESTRIAN = "1,1";

    private static final String DISTRACTOR = "0,8";

    private final Path run;
    private final Path truth;
    private final Scenario scenario;
    private final Pedestrians pedestrians;
    private final TrackTable tracks;
    private final @Nullable Map<Long, Relation> pairs;

    TruthFiles(Path run, Scenario scenario, Pedestrians pedestrians) {
        this.run = run;
        this.scenario = scenario;
        this.pedestrians = pedestrians;
        truth = run.resolve(RunFolder.TRUTH);
        tracks = TrackTable.read(truth.resolve(TrackWriter.FILE));
        pairs = Files.exists(truth.resolve(PairFile.FILE)) ? PairFile.readCoherent(truth.resolve(PairFile.FILE)) : null;
    }

    void write(List<Export> exports, String name) {
        if (pairs != null) {
            Map<Integer, Integer> groups = Pair.groups(pairs.keySet());
            CsvWriter.replace(
                    truth.resolve("groups.csv"),
                    List.of("id", "group"),
                    csv -> tracks.spans()
                            .keySet()
                            .forEach(id -> csv.row()
                                    .integer(id)
                                    .integer(groups.getOrDefault(id, id))
                                    .end()));
        }
        List<Segment> walls = scenario.site().walls().solid();
        CsvWriter.replace(
                truth.resolve("walls.csv"),
                List.of("label", "x1", "y1", "x2", "y2"),
                csv -> IntStream.range(0, walls.size())
                        .forEach(k -> csv.row()
                                .integer(Labels.ofWall(k))
                                .decimal(walls.get(k).ax(), 3)
                                .decimal(walls.get(k).ay(), 3)
                                .decimal(walls.get(k).bx(), 3)
                                .decimal(walls.get(k).by(), 3)
                                .end()));
        if (exports.contains(Export.PEDPY)) {
            writePedPy();
        }
        if (exports.contains(Export.MOT)) {
            writeMot(name);
        }
    }

    private void writePedPy() {
        StringBuilder text = new StringBuilder(
                "# simulated by footfall\n# framerate: " + Ticks.PER_SECOND + " fps\n# id frame x/m y/m z/m\n");
        for (int row = 0; row < tracks.size(); row++) {
            text.append(tracks.id(row) + " " + tracks.tick(row) + " " + Text.number(tracks.x(row)) + " "
                    + Text.number(tracks.y(row)) + " 0\n");
        }
        Output.write(run.resolve("pedpy.txt"), text.toString());
    }

    /** The ninth value is the visibility. */
    private void writeMot(String name) {
        Envelope floor = scenario.site().outline().geometry().getEnvelopeInternal();
        StringBuilder text = new StringBuilder();
        for (long tick : tracks.ticks()) {
            for (int row : tracks.rowsAt(tick)) {
                text.append((tick + 1) + "," + tracks.id(row) + ","
                        + Text.number(100 * (tracks.x(row) - floor.getMinX()) - FOOTPRINT / 2.0) + ","
                        + Text.number(100 * (floor.getMaxY() - tracks.y(row)) - FOOTPRINT / 2.0) + "," + FOOTPRINT + ","
                        + FOOTPRINT + "," + (pedestrians.contains(tracks.id(row)) ? PEDESTRIAN : DISTRACTOR) + ","
                        + (tracks.isVisible(row) ? 1 : 0) + ",-1\n");
            }
        }
        Output.makeFolder(run.resolve("gt"));
        Output.write(run.resolve("gt/gt.txt"), text.toString());
        Output.write(
                run.resolve("seqinfo.ini"),
                "[Sequence]\nname=" + name + "\nframeRate=" + Ticks.PER_SECOND + "\nseqLength="
                        + Ticks.nearest(scenario.duration()) + "\nimWidth=" + Math.round(100 * floor.getWidth())
                        + "\nimHeight=" + Math.round(100 * floor.getHeight()) + "\n");
    }

    void count(Map<String, Double> statistics) {
        List<Kind> kinds =
                tracks.spans().keySet().stream().map(tracks::usualKind).toList();
        Arrays.stream(Kind.values())
                .forEach(kind -> statistics.put(Text.label(kind), (double) Collections.frequency(kinds, kind)));
        if (pairs != null) {
            statistics.put("pairs", (double) pairs.size());
            statistics.put("groups", (double)
                    Set.copyOf(Pair.groups(pairs.keySet()).values()).size());
        }
        statistics.put("rows", (double) tracks.size());
        statistics.put("hidden_rows", (double) IntStream.range(0, tracks.size())
                .filter(row -> !tracks.isVisible(row))
                .count());
    }
}
