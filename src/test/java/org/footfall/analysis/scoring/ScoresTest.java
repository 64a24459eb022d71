package org.footfall.analysis.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.footfall.Prerequisites;
import org.footfall.evaluation.Metrics;
import org.footfall.io.Json;
import org.footfall.io.Text;
import org.footfall.run.Footfall;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ScoresTest {
    @TempDir
    Path folder;

    /** Rows for a body that walks along a line of the floor. */
    private static String walk(int id, double y, int from, int to, String more) {
        return IntStream.range(from, to)
                .mapToObj(tick -> Text.format("%.1f,%d,%.1f,%.2f%s%n", tick / 10.0, id, tick / 10.0, y, more))
                .collect(Collectors.joining());
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }

    private Metrics score() {
        return Footfall.score(folder.resolve("found"), folder.resolve("true"));
    }

    @Test
    void equalsTrackEval() {
        Path data = Prerequisites.data("metrics");
        JsonNode expected = Json.read(data.resolve("expected.json"), JsonNode.class);
        Metrics.TrackingScores s = Footfall.score(data.resolve("tracks.csv"), data.resolve("truth.csv"))
                .tracking();
        String[] names = {
            "MOTA", "MOTP", "CLR_TP", "CLR_FN", "CLR_FP", "IDSW", "Frag", "MT", "PT", "ML", "IDF1", "HOTA", "DetA",
            "AssA"
        };
        double[] ours = {
            s.mota(),
            s.motp(),
            s.truePositives(),
            s.falseNegatives(),
            s.falsePositives(),
            s.idSwitches(),
            s.fragmentations(),
            s.mostlyTracked(),
            s.partlyTracked(),
            s.mostlyLost(),
            s.idf1(),
            s.hota(),
            s.deta(),
            s.assa()
        };
        assertThat(ours)
                .containsExactly(
                        Arrays.stream(names)
                                .mapToDouble(name -> expected.get(name).doubleValue())
                                .toArray(),
                        within(1e-9));
    }

    @Test
    void aTrackBrokenInHalf() throws IOException {
        write("true/tracks.csv", "time,id,x,y\n" + walk(1, 0, 0, 100, ""));
        write("found/tracks.csv", "time,id,x,y\n" + walk(7, 0, 0, 50, "") + walk(8, 0, 50, 100, ""));
        Metrics.TrackingScores scores = score().tracking();
        assertThat(new double[] {scores.mota(), scores.idf1(), scores.hota()})
                .containsExactly(new double[] {0.99, 0.5, Math.sqrt(0.5)}, within(1e-12));
        assertThat(scores.switches()).containsExactly(new Metrics.Switch(5, 1, 7, 8));
        assertThat(scores.kindAccuracy()).isNull();
    }

    @Test
    void theHeadlineCountsBodiesThatNoBeamHit() throws IOException {
        write(
                "true/tracks.csv",
                "time,id,x,y,visible\n" + walk(1, 0, 0, 20, ",1") + walk(1, 0, 20, 40, ",0") + walk(2, 5, 0, 40, ",0"));
        write("found/tracks.csv", "time,id,x,y\n" + walk(7, 0.1, 0, 40, ""));
        assertThat(score().tracking().mota()).isEqualTo(0.5);
        assertThat(score().tracking().visible().mota()).isEqualTo(1);
    }

    @Test
    void pairsAreChargedForBrokenAndMissedTracks() throws IOException {
        write(
                "true/tracks.csv",
                "time,id,x,y\n" + walk(1, 0, 0, 70, "") + walk(2, 1, 0, 70, "") + walk(3, 5, 0, 70, "")
                        + walk(4, 6, 0, 70, "") + walk(5, 7, 0, 10, ""));
        write("true/pairs.csv", "a,b,relation\n1,2,side_by_side\n3,4,tandem\n4,5,tandem\n");
        write(
                "found/tracks.csv",
                "time,id,x,y\n" + walk(11, 0, 0, 70, "") + walk(12, 1, 0, 40, "") + walk(13, 1, 40, 70, "")
                        + walk(14, 5, 0, 70, ""));
        write("found/pairs.csv", "a,b,relation\n12,11,tandem\n11,13,side_by_side\n11,14,none\n");
        Metrics.PairScores scores = score().coherence();
        assertThat(scores.confusion())
                .isEqualTo(Map.of(
                        "side_by_side",
                        Map.of("tandem", 1),
                        "tandem",
                        Map.of("none", 1),
                        "none",
                        Map.of("side_by_side", 1)));
        assertThat(scores.f1()).isEqualTo(0.5);
        assertThat(scores.formationAccuracy()).isZero();
        assertThat(scores.uncounted()).isEqualTo(1);
    }

    @Test
    void interestFollowsIdsAndIsChargedForMissedTracks() throws IOException {
        write("true/tracks.csv", "time,id,x,y\n" + walk(1, 0, 0, 4, "") + walk(2, 3, 0, 4, ""));
        write(
                "true/interest.csv",
                "time,id,target,primitive\n0,1,#2,follow\n0.1,1,#2,follow\n0.2,1,vase,proximity\n0.3,1,vase,proximity\n");
        write("found/tracks.csv", "time,id,x,y\n" + walk(2, 0, 0, 3, "") + walk(9, 3, 0, 4, ""));
        write("found/interest.csv", "time,id,target,primitive\n0,2,#9,follow\n0.1,2,#2,follow\n0.2,2,vase,proximity\n");
        assertThat(score().interest())
                .extracting("accuracy", "primitiveAccuracy", "samples")
                .containsExactly(0.5, 0.75, 4);
    }

    @Test
    void nothingToScoreIsNoPerfectScore() throws IOException {
        for (String side : List.of("true", "found")) {
            write(side + "/tracks.csv", "time,id,x,y\n");
            write(side + "/pairs.csv", "a,b,relation\n");
        }
        assertThat(score().tracking().mota()).isNull();
        assertThat(score().coherence().f1()).isNull();
    }
}
