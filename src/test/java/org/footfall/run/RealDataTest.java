package org.footfall.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.LongStream;
import org.footfall.Prerequisites;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Text;
import org.footfall.io.Yaml;
import org.footfall.recording.Recording;
import org.footfall.site.Rig;
import org.footfall.track.PairFile;
import org.footfall.track.TrackTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealDataTest {
    @TempDir
    Path folder;

    private TrackTable track(String recording, Rig rig) {
        Footfall.track(new Recording(Prerequisites.data("scans/" + recording), rig), null, RunOptions.into(folder));
        return TrackTable.read(folder.resolve("tracks.csv"));
    }

    @ParameterizedTest
    @CsvSource({
        "ros2/hall-01, 1",
        "ros2/hall-03, 0",
        "ros2/hall-06, 2",
        "ros2/hall-07, 5",
        "ros2/hall-07-mcap, 5",
        "ros2/hall-09, 5",
        "ros2/legs-2, 3",
        "ros2/legs-3, 2",
        "ros2/legs-6, 2",
        "ros1/lms1xx-bz2.bag, 0"
    })
    void countsTheWalkers(String recording, int walkers) {
        assertThat(track(recording, null).spans()).hasSize(walkers);
    }

    @ParameterizedTest
    @CsvSource({"hall-06, 1", "hall-07, 1", "legs-3, 1", "legs-6, 0"})
    void findsThePairs(String recording, int pairs) {
        track("ros2/" + recording, null);
        assertThat(PairFile.readCoherent(folder.resolve(PairFile.FILE))).hasSize(pairs);
    }

    @Test
    void threeWalkersAreThreeNearlyAllTheTime() {
        TrackTable tracks = track("ros1/three-walkers.bag", null);
        // All three stand still for the first seconds, and two of them again for the last.
        long withThree = LongStream.range(70, 1160)
                .filter(tick -> tracks.rowsAt(tick).length == 3)
                .count();
        System.out.println(
                "three-walkers.bag: " + tracks.spans().size() + " ids, three at " + withThree + " of 1090 ticks");
        assertThat(tracks.spans()).hasSizeBetween(3, 5);
        assertThat(withThree).isGreaterThan(1040);
    }

    @Test
    void fusesTwoScanners() {
        Rig rig = Rig.read(Yaml.parse(
                "rig", "scanners: [{id: front, at: [0.236, 0]}, {id: rear, at: [-0.238, 0.005], heading: 180}]"));
        assertThat(track("ros1/two-scanners.bag", rig).spans()).hasSize(1);
    }

    @Test
    void invalidCodesAreNoRanges() {
        TrackTable tracks = track("ros1/mixed-invalid-codes.bag", null);
        assertThat(new RunFolder(folder).manifest().complete()).isTrue();
        assertThat(tracks.extent().maxExtent()).isBetween(1.0, 25.0);
    }

    @Test
    void thePapersModelOnItsOwnData() {
        int hits = 0;
        int errors = 0;
        int labelled = 0;
        for (int part = 1; part <= 10; part++) {
            Path data = Prerequisites.data(Text.format("tracks/apt/part%02d", part));
            RunOptions options = RunOptions.into(folder.resolve("part" + part)).with(Model.PAPER);
            Metrics.PairScores scores = Footfall.analyze(
                            data.resolve("tracks.csv"), data.resolve("pairs.csv"), null, options)
                    .metrics()
                    .orElseThrow()
                    .coherence();
            hits += scores.truePositives();
            errors += scores.falsePositives() + scores.falseNegatives();
            labelled += scores.truePositives() + scores.falseNegatives();
        }
        double f1 = 2.0 * hits / (2 * hits + errors);
        System.out.println(Text.format("APT parts 1-10, model paper: pooled F1 %.3f on %d pairs", f1, labelled));
        assertThat(labelled).isEqualTo(88);
        assertThat(f1).isGreaterThanOrEqualTo(0.87);
    }
}
