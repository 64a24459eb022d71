package org.footfall.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.footfall.io.Text;
import org.footfall.simulation.laser.Coverage;
import org.footfall.site.Rig;
import org.footfall.site.Site;
import org.footfall.track.TrackTable;
import org.footfall.truth.Body;

/** The report's maps of what the rig sees. */
final class CoverageMaps {
    private static final int MOMENTS = 60;

    private CoverageMaps() {}

    static Findings.Figure of(RunData run, Site site, Rig rig) {
        TrackTable crowd = run.truest();
        long[] ticks = crowd.ticks();
        List<List<Body>> moments = IntStream.range(0, Math.min(MOMENTS, ticks.length))
                .mapToObj(k ->
                        crowd
                                .frame(ticks[(int) ((k + 0.5) * ticks.length / Math.min(MOMENTS, ticks.length))])
                                .tracks()
                                .stream()
                                .map(Body::typical)
                                .toList())
                .toList();
        Coverage empty = Coverage.of(site, rig, List.of(List.of()));
        Coverage crowded = moments.isEmpty() ? empty : Coverage.of(site, rig, moments);
        double most = Math.max(1, Arrays.stream(empty.scanners().values).max().orElse(1));
        return new Findings.Figure(
                "What the scanners cover",
                Text.format(
                        "At least one sees %.1f%% of the empty floor, and %.1f%% among this run's crowd. White is seen by none.",
                        Math.floor(1000 * empty.seen()) / 10, Math.floor(1000 * crowded.seen()) / 10),
                List.of(
                        new PlanPicture(site, "Empty", VisitMaps.WIDTH)
                                .heat(empty.scanners(), most, "scanners")
                                .scanners(rig)
                                .picture(),
                        new PlanPicture(site, "Under the crowd", VisitMaps.WIDTH)
                                .heat(crowded.scanners(), most, "scanners")
                                .scanners(rig)
                                .picture()));
    }
}
